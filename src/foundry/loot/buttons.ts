import type { Stash } from "../../loot/stash.js";
import { textAt } from "../../systems/data.js";
import { t } from "../i18n.js";
import { defineMarker, iconButton } from "../markers.js";
import { resolveCache } from "../treasure/cache.js";
import { ACTIONS, type LootRequest, requestLoot, stashFor } from "./actions.js";
import { openHandOut, openStash } from "./hand-out.js";
import { saveCopy } from "./save-copy.js";

const ICONS = {
  give: "fa-hand-holding",
  split: "fa-scale-balanced",
  open: "fa-coins",
  show: "fa-eye",
  journal: "fa-book",
  reroll: "fa-dice",
  discard: "fa-trash",
  undo: "fa-rotate-left",
  finish: "fa-play",
  sack: "fa-wand-sparkles",
  close: "fa-flag-checkered",
  room: "fa-dungeon",
};

const marker = defineMarker("loot", (element, argument) => {
  const [name = "", ...rest] = argument.split(",").map(decodeURIComponent);
  const button = iconButton(textAt(ICONS, name), element.textContent, () => press(name, rest));
  element.replaceChildren(button);
});

/** A button for a card or a page. `targets` are actors' UUIDs, or a room's id. */
export function lootButton({ id, revision }: Stash, name: keyof typeof ICONS, label: string, targets: string[] = []) {
  return marker([name, id, revision, ...targets].map(encodeURIComponent).join(","), label);
}

async function press(name: string, [id = "", revision, ...to]: string[]): Promise<unknown> {
  const action: LootRequest["action"] | undefined = ACTIONS.find((known) => known === name);
  if (action) return requestLoot({ action, id, revision: Number(revision), to });

  const stash = stashFor({ id });
  if (name === "show" || name === "journal") return saveCopy(stash, name);
  const room = stash.encounter?.rooms.find((other) => other.id === to[0]);
  if (room?.cache) {
    // Players see a cache's title, so it keeps only the room's number.
    const title = t("Key.Cache.Found", { room: room.title.replace(/\..*/s, "") });
    return resolveCache({ ...room, ...room.cache, title });
  }
  return room?.hoard ? openHandOut({ ...room, hoard: room.hoard }) : openStash(id);
}
