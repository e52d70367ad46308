import { textAt } from "../../../systems/data.js";
import { t } from "../../common/i18n.js";
import { send } from "../../commands/send.js";
import { type DrawMarker, iconButton } from "../button.js";
import { resolveCache } from "../treasure/cache.js";
import { ACTIONS, type LootRequest, stashFor } from "../../commands/loot/actions.js";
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

export const LOOT_MARKERS: Record<string, DrawMarker> = {
  loot(element, argument) {
    const [name = "", ...rest] = argument.split(",").map(decodeURIComponent);
    const button = iconButton(textAt(ICONS, name), element.textContent, () => press(name, rest));
    element.replaceChildren(button);
  },
};

async function press(name: string, [id = "", revision, ...to]: string[]): Promise<unknown> {
  const action: LootRequest["action"] | undefined = ACTIONS.find((known) => known === name);
  if (action) return send("changeLoot", { action, id, revision: Number(revision), to });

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
