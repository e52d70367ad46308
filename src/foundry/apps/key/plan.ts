import { capitalised } from "../../../capitalised.js";
import { WALL } from "../../../rooms/scene.js";
import { guarded } from "../../common/errors.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import type { Key } from "../../records/key/key.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { readLevel, sceneOf } from "../../world/key/keys.js";
import { scenePicture } from "../../world/scene-picture.js";
import { drawPlan, type Plan } from "../plan/draw-plan.js";
import { legendOf } from "../plan/legend.js";
import { openKey } from "./open.js";

/** The level as it now stands, and its legend. */
export async function keyPlanOf(key: Key): Promise<Element[]> {
  const scene = sceneOf(key);
  const map = scene && { walls: sceneDataOf(scene, key.levelId).walls, picture: scenePicture(scene, key.levelId) };
  const plan: Plan = { ...readLevel(key), ...map };
  if (plan.areas.length === 0) return [];
  const doors = (["door", "secret"] as const)
    .filter((way) => plan.walls?.some(({ door }) => door === WALL[way]))
    .map((way) => ({ door: WALL[way], words: capitalised(t(`Key.Ways.${way}`)) }));
  const innerHTML = await renderStored("plan/legend", { ...legendOf(plan), doors });
  return [drawPlan(plan), ...Object.assign(document.createElement("div"), { innerHTML }).children];
}

/** A click on a room opens its page. */
export async function drawKeyPlan(element: HTMLElement, key?: Key): Promise<void> {
  if (!key) return element.replaceChildren();
  element.replaceChildren(...(await keyPlanOf(key)));
  for (const floor of element.querySelectorAll<SVGElement>("[data-room-id]")) {
    floor.onclick = guarded(() => openKey(key, floor.dataset.roomId));
  }
}
