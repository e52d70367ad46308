// How a room's monsters take to the party, and whether they stand their ground. Both are whispered to the GMs.
import { countOf } from "../../../monsters/names.js";
import { holdsOn, moraleCheckOf } from "../../../systems/play/index.js";
import { UserError } from "../../common/errors.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import type { Key } from "../../records/key/key.js";
import type { KeyedRoom } from "../../records/key/room.js";
import { loadActors } from "../../world/key/actors.js";
import { requireKey, requireRoom } from "../../world/key/keys.js";
import { reactionInWords, secretRoll } from "../../world/key/meeting.js";
import { titleOf } from "../../world/key/room-names.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";
import { roomAddressSchema } from "./cleared.js";

export const rollReaction = defineCommand({
  from: "gm",
  input: roomAddressSchema,
  async run({ keyId, pageId }) {
    const key = requireKey(keyId);
    await whisper(key, requireRoom(key, pageId), [await reactionInWords()]);
  },
});

export const rollMorale = defineCommand({
  from: "gm",
  input: roomAddressSchema,
  async run({ keyId, pageId }) {
    const key = requireKey(keyId);
    const room = requireRoom(key, pageId);
    const actors = await loadActors(room.monsters);
    const lines = [];
    for (const { name, count, uuid = "" } of room.monsters) {
      const actor = actors.get(uuid);
      const check = actor && moraleCheckOf(game.system.id, actor);
      if (!check) continue;
      const total = await secretRoll(check.formula);
      const roll = { who: countOf(name, count), total, dice: check.formula, against: check.against };
      lines.push(t(holdsOn(check, total) ? "Key.Morale.Holds" : "Key.Morale.Breaks", roll));
    }
    if (lines.length === 0) throw new UserError(t("Key.Morale.None"));
    await whisper(key, room, lines);
  },
});

async function whisper(key: Key, room: KeyedRoom, lines: string[]): Promise<void> {
  await postCard({ content: await renderStored("key/temper", { title: titleOf(room, key), lines }) });
}
