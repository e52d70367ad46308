// How monsters take to the party, and whether they stand their ground. Both are whispered to the GMs.
import { renderStored } from "../../common/html.js";
import { requireKey, requireRoom } from "../../world/key/keys.js";
import { moraleInWords, reactionInWords } from "../../world/key/meeting.js";
import { titleOf } from "../../world/key/room-names.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";
import { roomAddressSchema } from "./address.js";

export const rollReaction = defineCommand({
  from: "gm",
  input: roomAddressSchema,
  async run({ keyId, pageId }) {
    const key = requireKey(keyId);
    await whisperTemper(titleOf(requireRoom(key, pageId), key), [await reactionInWords()]);
  },
});

export const rollMorale = defineCommand({
  from: "gm",
  input: roomAddressSchema,
  async run({ keyId, pageId }) {
    const key = requireKey(keyId);
    const room = requireRoom(key, pageId);
    await whisperTemper(titleOf(room, key), await moraleInWords(room.monsters));
  },
});

export async function whisperTemper(title: string, lines: string[]): Promise<void> {
  await postCard({ content: await renderStored("key/temper", { title, lines }) });
}
