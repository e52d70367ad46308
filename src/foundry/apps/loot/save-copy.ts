import type { Stash } from "../../../loot/stash.js";
import { notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { saveHoard } from "../treasure/save.js";

/** Begins the id of a copy that was saved from a stash. */
export const COPY = "copy of ";

/** Shows the players what is left, or saves it as a journal entry whose button leads back to the same stash. */
export async function saveCopy({ id, title, left }: Stash, as: "show" | "journal"): Promise<void> {
  // A title can name a monster or a room that the players know nothing of.
  if (as === "show") return void (await saveHoard(left, { to: "chat", players: true, name: t("Loot.Found") }));
  await saveHoard(left, { to: "journal", name: title }, COPY + id);
  notify("info", t("Loot.Saved", { title }));
}
