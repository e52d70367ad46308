import type { Stash } from "../../loot/stash.js";
import { defineButton } from "../markers.js";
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

const markers = new Map(
  Object.entries(ICONS).map(([name, icon]) => [name, defineButton(`loot-${name}`, icon, (text) => press(name, text))]),
);

/** A button for a card or a page. `targets` are actors' UUIDs, or a room's id. */
export function lootButton({ id, revision }: Stash, name: keyof typeof ICONS, label: string, targets: string[] = []) {
  return markers.get(name)?.([id, revision, ...targets].map(encodeURIComponent).join(","), label);
}

async function press(name: string, argument: string): Promise<unknown> {
  const [id = "", revision, ...to] = argument.split(",").map(decodeURIComponent);
  const action: LootRequest["action"] | undefined = ACTIONS.find((known) => known === name);
  if (action) return requestLoot({ action, id, revision: Number(revision), to });

  const stash = stashFor({ id });
  if (name === "show" || name === "journal") return saveCopy(stash, name);
  const room = stash.encounter?.rooms.find((other) => other.id === to[0]);
  if (room?.cache) return resolveCache({ ...room, ...room.cache });
  return room?.hoard ? openHandOut({ ...room, hoard: room.hoard }) : openStash(id);
}
