import { t } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import type { KeyedRoom, Stocking } from "../../records/key/record.js";

const treasureButton = markerWriter("room-treasure");
const wanderButton = markerWriter("wander");
const clearedBox = markerWriter("cleared");
const restockButton = markerWriter("restock");
const undoButton = markerWriter("undo");
const planMarker = markerWriter("plan");

const argumentFor = ({ id, sceneId }: Stocking, room?: KeyedRoom) => [id, sceneId, room?.pageId].join("-");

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
