import type { Stash } from "../../../loot/stash.js";
import { markerWriter } from "../../common/marker.js";

const marker = markerWriter("loot");

/** A button for a card or a page. `targets` are actors' UUIDs, or a room's id. */
export function lootButton({ id, revision }: Stash, name: string, label: string, targets: string[] = []) {
  return marker([name, id, revision, ...targets].map(encodeURIComponent).join(","), label);
}
