import * as v from "valibot";
import { check, InputError, numberIn } from "../input.js";
import { absorbAlcoves } from "./alcoves.js";
import type { Area } from "./area.js";
import { carve } from "./carve.js";
import { markCorridors } from "./corridors.js";
import { clearanceFrom } from "./distance.js";
import { drawWalls, sheetFor } from "./draw-walls.js";
import { readLayout, type Layout } from "./layout.js";
import { M } from "./measures.js";
import { linkAreas } from "./neighbours.js";
import { inWalkingOrder, numberRooms } from "./numbering.js";
import { markOutdoors } from "./outdoors.js";
import { areasOn } from "./read-sheet.js";
import { markRock } from "./rock.js";
import type { SceneData } from "./scene.js";
import { surveyZones } from "./zones.js";

const optionsSchema = v.object({
  /** From 0, which splits open floor only at tight necks, to 1, which splits it at slight ones. */
  detail: v.optional(numberIn(0, 1), 0.5),
  /** Also returns, marked `dropped`, what was taken for rock or open ground. */
  withDropped: v.optional(v.boolean(), false),
});
export type RoomOptions = v.InferInput<typeof optionsSchema>;

/** The rooms and corridors that a scene's walls enclose, in walking order. */
export function findRooms(scene: SceneData, options: RoomOptions = {}): Area[] {
  const layout = readLayout(scene);
  if (!layout.barriers.length) {
    throw new InputError("walls", "takes walls that block movement, but the scene has none");
  }
  return findAreas(layout, options);
}

export function findAreas(layout: Layout, options: RoomOptions = {}): Area[] {
  const { detail, withDropped } = check(optionsSchema, options, "options");
  const sheet = sheetFor(layout);
  if (!sheet) return [];
  const clearance = clearanceFrom(drawWalls(layout, sheet), sheet);
  const pieces = carve(clearance, sheet, layout.pace, M.neck + (detail - 0.5) * 0.4);
  const zones = absorbAlcoves(surveyZones(pieces, clearance, sheet, layout));
  if (zones[0]) markOutdoors(zones[0]);
  markRock(zones);
  markCorridors(zones);

  const isFloor = (use?: string) => use === "room" || use === "corridor";
  const shown = zones.slice(1).filter(({ use, width }) => isFloor(use) || (withDropped && width >= 1.5));
  const labelOf: number[] = [];
  shown.forEach((zone, index) => zone.pieces.forEach((piece) => (labelOf[piece] = index + 1)));
  const labels = pieces.map((piece) => labelOf[piece] ?? 0);
  const areas = [...areasOn(sheet, labels, layout.nearby, layout)].map(([label, area]): Area => {
    const use = shown[label - 1]?.use;
    return { ...area, kind: use === "corridor" ? use : "room", ...(!isFloor(use) && { dropped: true }) };
  });
  linkAreas(areas, layout);
  return numberRooms(inWalkingOrder(areas));
}
