import * as v from "valibot";
import { hoardSchema } from "../../treasure/schema.js";
import { UserError } from "../errors.js";
import { renderStored } from "../html.js";
import { t } from "../i18n.js";
import { openHandOut } from "../loot/hand-out.js";
import { defineButton } from "../markers.js";
import { storedFlag } from "../stored.js";
import { hoardView } from "./hoard-view.js";

export const stashSchema = v.object({ id: v.string(), title: v.string(), hoard: hoardSchema });

export type Stash = v.InferOutput<typeof stashSchema>;

export const stashFlag = storedFlag("hoard", stashSchema);

const handOutButton = defineButton("saved-hoard", "fa-hand-holding-dollar", (id) => {
  // A page keeps its id, but not its UUID, when its entry is duplicated or imported.
  const holder = game.messages.get(id) ?? game.journal.find((entry) => entry.pages.has(id))?.pages.get(id);
  const stash = holder && stashFlag.read(holder);
  if (!stash) throw new UserError(t("Treasure.Errors.Gone"));
  return openHandOut(stash);
});

/** The GM's copy of a hoard, for the page or card whose id will be `id`. */
export async function storedHoard(stash: Stash, id: string, title?: string) {
  const hoard = hoardView(stash.hoard, { links: true });
  const button = !hoard.empty && handOutButton(id, t("Treasure.HandOut"));
  return { content: await renderStored("treasure/saved", { title, hoard, button }), flags: stashFlag.flags(stash) };
}
