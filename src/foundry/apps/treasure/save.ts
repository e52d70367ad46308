import * as v from "valibot";
import { check } from "../../../input.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { send } from "../../commands/send.js";
import { requireGM, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { destinationSchema } from "../../world/treasure/destination.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";

const optionsSchema = v.object({ ...destinationSchema.entries, name: v.optional(v.string()) });

export type SaveOptions = v.InferInput<typeof optionsSchema>;
export type Saved = JournalEntry.Implementation | RollTable.Implementation | ChatMessage.Implementation;

/** Copies saved with the same `id` are one hoard, which takes its `tallyPoints`, and is handed out, only once. */
export async function saveHoardTo(
  hoard: Hoard,
  options: SaveOptions,
  id?: string,
  tallyPoints?: number,
): Promise<Saved> {
  requireGM();
  const { name, ...where } = check(optionsSchema, options, "options");
  const title = name?.trim() || t("Treasure.Untitled");
  // The hook is called here, where the macro that listens for it runs, and not in the tab that writes.
  const named = {
    id: id ?? foundry.utils.randomID(),
    title,
    hoard: beforeWriting(hoard, { to: where.to, name: title }),
  };
  const saved = await fromUuid(await send("saveHoard", { named, where, tallyPoints }));
  if (saved instanceof JournalEntry || saved instanceof RollTable || saved instanceof ChatMessage) return saved;
  throw new UserError(t("Treasure.Errors.Gone"));
}
