import * as v from "valibot";
import { holdsNothing } from "../../../treasure/describe.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { type NamedHoard, namedHoardSchema } from "../../records/treasure/saved-hoard.js";
import { type Destination, destinationSchema } from "../../world/treasure/destination.js";
import { defineCommand } from "../command.js";
import { appendPages, createEntry, pageFor, showPlayers, whisperHoard } from "./hoard-documents.js";
import { writeTable } from "./search-table.js";
import { payingTally, pointsSchema } from "./tally.js";

/** The hoard has been through `beforeWriting` already. Gives the UUID of its entry, table or card. */
export const saveHoard = defineCommand({
  from: "gm",
  input: v.object({ named: namedHoardSchema, where: destinationSchema, tallyPoints: v.optional(pointsSchema, 0) }),
  run: ({ named, where, tallyPoints }) =>
    payingTally(named, tallyPoints, async () => (await writeHoard(named, where)).uuid),
});

export async function writeHoard(named: NamedHoard, { to, entry: entryId, players }: Destination) {
  if (to === "chat") return players ? showPlayers(named) : whisperHoard(named);
  if (to === "table") {
    if (holdsNothing(named.hoard)) throw new UserError(t("Treasure.Errors.NoRows"));
    return writeTable(named);
  }
  if (!entryId) return createEntry(named.title, [await pageFor(named)]);
  const entry = game.journal.get(entryId);
  if (!entry) throw new UserError(t("Treasure.Errors.NoEntry"));
  return appendPages(entry, [await pageFor(named)]);
}
