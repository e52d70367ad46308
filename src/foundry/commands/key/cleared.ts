import * as v from "valibot";
import { written } from "../../common/documents.js";
import type { Key } from "../../records/key/key.js";
import { clearedRecord } from "../../records/key/room.js";
import { findKey, journalOf, requireKey, requireRoom } from "../../world/key/keys.js";
import { stockedRoomOf } from "../../world/key/stocked-room.js";
import { defineCommand } from "../command.js";
import { roomAddressSchema } from "./address.js";

export const markCleared = defineCommand({
  from: "gm",
  input: v.object({ ...roomAddressSchema.entries, cleared: v.boolean() }),
  run: ({ keyId, pageId, cleared }) => setCleared(requireKey(keyId), pageId, cleared),
});

/** Play on a copy of the key's scene marks nothing. */
export async function clearRoomOf(token: TokenDocument, cleared = true): Promise<void> {
  const room = stockedRoomOf(token);
  const key = room && findKey(room.keyId);
  if (key && key.sceneId === token.parent?.id) await setCleared(key, room.pageId, cleared);
}

async function setCleared(key: Key, pageId: string, cleared: boolean): Promise<void> {
  if (requireRoom(key, pageId).cleared === cleared) return;
  await clearedRecord.write(written(journalOf(key).pages.get(pageId)), cleared);
  written(requireRoom(key, pageId).cleared === cleared);
}
