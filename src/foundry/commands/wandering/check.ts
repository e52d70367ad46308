import { written } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { t, tCount } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import { turnsRecord } from "../../records/key/key.js";
import { journalOf, keyName, requireKey } from "../../world/key/keys.js";
import { secretRoll } from "../../world/key/meeting.js";
import { wanderingOptions } from "../../world/wandering/options.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";
import { keyIdSchema } from "../key/address.js";
import { type Meeting, meetWanderers } from "./meet.js";

/** Counts a turn, makes its check, and whispers what comes of it. */
export const wanderingCheck = defineCommand({
  from: "gm",
  input: keyIdSchema,
  async run({ keyId }): Promise<Meeting> {
    const key = requireKey(keyId);
    const { chance, die } = wanderingOptions.read();
    const total = await secretRoll(`1d${die}`);
    const turn = (turnsRecord.read(journalOf(key)) ?? 0) + 1;
    const check = { turn: t("Wandering.Turn", { turn }), rolled: t("Wandering.Rolled", { total, die }) };

    let meeting: Meeting = { groups: [], warnings: [] };
    if (total > die - chance) meeting = await meetWanderers(key, check);
    else {
      const buttons = [
        markerWriter("wander-anyway")(keyId, t("Wandering.RollAnyway")),
        ...(turn > 1 ? [markerWriter("wander-reset")(keyId, t("Wandering.Reset"))] : []),
      ];
      await postCard({ content: await renderStored("wandering/card", { name: keyName(key), ...check, buttons }) });
    }
    // No page shows the count, and the GM may be reading one.
    await journalOf(key).update({ flags: turnsRecord.flags(turn) }, { render: false });
    return meeting;
  },
});

/** Wanderers with no check, and no turn counted. */
export const sendWanderers = defineCommand({
  from: "gm",
  input: keyIdSchema,
  run: ({ keyId }) => meetWanderers(requireKey(keyId)),
});

export const resetTurns = defineCommand({
  from: "gm",
  input: keyIdSchema,
  async run({ keyId }) {
    const journal = journalOf(requireKey(keyId));
    const turns = turnsRecord.read(journal) ?? 0;
    await turnsRecord.erase(journal);
    written(!turnsRecord.isOn(journal));
    return { news: [tCount("Wandering.WasReset", turns)] };
  },
});
