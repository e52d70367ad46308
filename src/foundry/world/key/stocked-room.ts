import { hoardIn } from "../../../stocking/animal-treasure.js";
import type { Key } from "../../records/key/key.js";
import type { KeyedRoom } from "../../records/key/room.js";
import { findKey, roomOn } from "./keys.js";
import { titleOf } from "./room-names.js";
import { stampOn } from "./stamps.js";

/** A room's treasure has one `stashId` on every copy of its scene, and so is paid once. */
function spoilsOf(key: Key, room: KeyedRoom) {
  return {
    keyId: key.id,
    pageId: room.pageId,
    title: titleOf(room, key),
    stashId: room.stashId,
    hoard: hoardIn(room),
    cache: room.cache,
    tokenIds: room.tokens.map(({ id }) => id),
  };
}

export function stockedRoomAt(keyId: string, pageId: string) {
  const key = findKey(keyId);
  const room = key && roomOn(key, pageId);
  return key && room ? spoilsOf(key, room) : null;
}

/** The room in which stocking placed a token, unless that has been restocked since. */
export function stockedRoomOf(token: TokenDocument) {
  const stamp = stampOn(token);
  const room = stamp?.pageId ? stockedRoomAt(stamp.owner, stamp.pageId) : null;
  return room?.tokenIds.includes(token.id ?? "") ? room : null;
}
