// A page's buttons name their key and room, and read the rest from the record when they are pressed.
import { hoardIn } from "../../stocking/animal-treasure.js";
import { guarded, UserError } from "../errors.js";
import { t } from "../i18n.js";
import { openHandOut } from "../loot/hand-out.js";
import { defineButton, defineMarker } from "../markers.js";
import { drawPlan } from "../stocking/plan-svg.js";
import { resolveCache } from "../treasure/cache.js";
import { wanderingCheck } from "../wandering/check.js";
import { markRoom } from "./cleared.js";
import { sceneDataOf } from "./floor.js";
import { openKey } from "./open.js";
import { findStocking, type KeyedRoom, reread, sceneOf, type Stocking } from "./record.js";
import { restock } from "./restock.js";
import { labelOf, titleOf } from "./room-view.js";
import { askToUndo } from "./undo.js";

const argumentFor = ({ id, sceneId }: Stocking, room?: KeyedRoom) => [id, sceneId, room?.pageId].join("-");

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

const treasureButton = defineButton("room-treasure", "fa-coins", (argument) => {
  const { stocking, room } = roomAt(argument) ?? {};
  if (!stocking || !room) throw new UserError(t("Key.Gone"));
  const stash = { id: room.stashId, title: titleOf(room, stocking) };
  const hoard = hoardIn(room);
  // Players see a cache's title, so it leaves out the room's name.
  const title = t("Key.Cache.Found", { room: labelOf(room, stocking) });
  if (room.cache) return resolveCache({ ...stash, ...room.cache, title });
  if (!hoard) throw new UserError(t("Key.NoTreasure"));
  return openHandOut({ ...stash, hoard });
});

const wanderButton = defineButton("wander", "fa-paw", (argument) => {
  const stocking = reread(addressIn(argument));
  return wanderingCheck(sceneOf(stocking), stocking);
});

const clearedBox = defineMarker("cleared", (element, argument) => {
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
});

const restockButton = defineButton("restock", "fa-dice", (argument) => restock(addressIn(argument)));

const undoButton = defineButton("undo", "fa-rotate-left", (argument) => askToUndo(reread(addressIn(argument))));

const planMarker = defineMarker("plan", (element, argument) => {
  const stocking = findStocking(addressIn(argument));
  if (!stocking) return element.replaceChildren();
  const scene = sceneOf(stocking);
  element.replaceChildren(drawPlan({ ...stocking, walls: scene && sceneDataOf(scene, stocking.levelId).walls }));
  element.onclick = guarded(({ target }: MouseEvent) => {
    const roomId = target instanceof Element && target.closest("[data-room-id]")?.getAttribute("data-room-id");
    return roomId && openKey(stocking, roomId);
  });
});

export function roomButtons(stocking: Stocking, room: KeyedRoom) {
  const argument = argumentFor(stocking, room);
  const label = t(room.cache ? "Key.Buttons.Cache" : "Key.Buttons.HandOut");
  return [
    ...(room.treasure || room.cache ? [treasureButton(argument, label)] : []),
    wanderButton(argument, t("Key.Buttons.Wander")),
    clearedBox(argument, t("Key.Buttons.Cleared")),
  ];
}

export function keyButtons(stocking: Stocking) {
  const argument = argumentFor(stocking);
  return {
    plan: stocking.areas.length > 0 && planMarker(argument, t("Key.Plan")),
    buttons: [
      wanderButton(argument, t("Key.Buttons.Wander")),
      restockButton(argument, t("Key.Buttons.Restock")),
      undoButton(argument, t("Key.Buttons.Undo")),
    ],
  };
}
