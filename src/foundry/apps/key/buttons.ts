// A page's buttons name their key and room, and read the rest from the record when they are pressed.
import { hoardIn } from "../../../stocking/animal-treasure.js";
import { guarded, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { openHandOut } from "../loot/hand-out.js";
import { type DrawMarker, drawnAsButton } from "../button.js";
import { drawPlan } from "../plan/draw-plan.js";
import { resolveCache } from "../../commands/treasure/cache.js";
import { wanderingCheck } from "../../commands/wandering/check.js";
import { markRoom } from "../../commands/key/cleared.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { openKey } from "./open.js";
import { findStocking, reread, sceneOf } from "../../records/key/record.js";
import { restock } from "../../commands/key/restock.js";
import { labelOf, titleOf } from "../../world/key/room-view.js";
import { askToUndo } from "./undo.js";

function addressIn(argument: string) {
  const [id = "", sceneId, pageId] = argument.split("-");
  return { id, sceneId: sceneId || null, pageId };
}

function roomAt(argument: string) {
  const address = addressIn(argument);
  const stocking = findStocking(address);
  const room = stocking?.rooms.find(({ pageId }) => pageId === address.pageId);
  return stocking && room && { stocking, room };
}

export const KEY_MARKERS: Record<string, DrawMarker> = {
  "room-treasure": drawnAsButton("fa-coins", (argument) => {
    const { stocking, room } = roomAt(argument) ?? {};
    if (!stocking || !room) throw new UserError(t("Key.Gone"));
    const stash = { id: room.stashId, title: titleOf(room, stocking) };
    const hoard = hoardIn(room);
    // Players see a cache's title, so it leaves out the room's name.
    const title = t("Key.Cache.Found", { room: labelOf(room, stocking) });
    if (room.cache) return resolveCache({ ...stash, ...room.cache, title });
    if (!hoard) throw new UserError(t("Key.NoTreasure"));
    return openHandOut({ ...stash, hoard });
  }),

  wander: drawnAsButton("fa-paw", (argument) => {
    const stocking = reread(addressIn(argument));
    return wanderingCheck(sceneOf(stocking), stocking);
  }),

  cleared: (element, argument) => {
    const { stocking, room } = roomAt(argument) ?? {};
    if (!stocking || !room) return element.replaceChildren();
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: room.cleared });
    const label = document.createElement("label");
    label.append(box, element.textContent);
    element.replaceChildren(label);
    box.addEventListener("change", async (event) => {
      // The journal's sheet is a form, which would take this for an edit.
      event.stopPropagation();
      await guarded(markRoom)(stocking, room.id, box.checked);
      box.checked = !!roomAt(argument)?.room.cleared;
    });
  },

  restock: drawnAsButton("fa-dice", (argument) => restock(addressIn(argument))),

  undo: drawnAsButton("fa-rotate-left", (argument) => askToUndo(reread(addressIn(argument)))),

  plan: (element, argument) => {
    const stocking = findStocking(addressIn(argument));
    if (!stocking) return element.replaceChildren();
    const scene = sceneOf(stocking);
    element.replaceChildren(drawPlan({ ...stocking, walls: scene && sceneDataOf(scene, stocking.levelId).walls }));
    element.onclick = guarded(({ target }: MouseEvent) => {
      const roomId = target instanceof Element && target.closest("[data-room-id]")?.getAttribute("data-room-id");
      return roomId && openKey(stocking, roomId);
    });
  },
};
