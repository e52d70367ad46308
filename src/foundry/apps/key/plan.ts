import { guarded } from "../../common/errors.js";
import type { Key } from "../../records/key/key.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { readLevel, sceneOf } from "../../world/key/keys.js";
import { scenePicture } from "../../world/scene-picture.js";
import { drawPlan } from "../plan/draw-plan.js";
import { openKey } from "./open.js";

/** The level as it now stands. */
export function keyPlanOf(key: Key): SVGSVGElement {
  const scene = sceneOf(key);
  const map = scene && { walls: sceneDataOf(scene, key.levelId).walls, picture: scenePicture(scene, key.levelId) };
  return drawPlan({ ...readLevel(key), ...map });
}

/** A click on a room opens its page. */
export function drawKeyPlan(element: HTMLElement, key?: Key): void {
  if (!key) return element.replaceChildren();
  element.replaceChildren(keyPlanOf(key));
  for (const floor of element.querySelectorAll<SVGElement>("[data-room-id]")) {
    floor.onclick = guarded(() => openKey(key, floor.dataset.roomId));
  }
}
