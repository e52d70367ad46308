import * as v from "valibot";
import { hoardSchema } from "../../../treasure/schema.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import { flagRecord } from "../../records/record.js";
import { hoardView } from "../../world/treasure/hoard-view.js";

export const stashSchema = v.object({ id: v.string(), title: v.string(), hoard: hoardSchema });

export type Stash = v.InferOutput<typeof stashSchema>;

export const stashFlag = flagRecord({ key: "hoard", version: 1, schema: stashSchema });

const handOutButton = markerWriter("saved-hoard");

/** The GM's copy of a hoard, for the page or card whose id will be `id`. */
export async function storedHoard(stash: Stash, id: string, title?: string) {
  const hoard = hoardView(stash.hoard, { links: true });
  const button = !hoard.empty && handOutButton(id, t("Treasure.HandOut"));
  return { content: await renderStored("treasure/saved", { title, hoard, button }), flags: stashFlag.flags(stash) };
}
