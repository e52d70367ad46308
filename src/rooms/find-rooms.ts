import * as v from "valibot";
import { check, InputError, numberIn } from "../input.js";
import { absorbAlcoves } from "./alcoves.js";
import type { Area } from "./area.js";
import { carve } from "./carve.js";
import { markCorridors } from "./corridors.js";
import { toClearance } from "./distance.js";
import { drawWalls } from "./draw-walls.js";
import { readLayout, type Layout } from "./layout.js";
import { PACES, RATIOS } from "./measures.js";
import { addDoorway, addNeighbour, linkAreas } from "./neighbours.js";
import { inWalkingOrder, numberRooms } from "./numbering.js";
import { isEntrance, isOutdoors, markOutdoors } from "./outdoors.js";
import { areasOn } from "./read-sheet.js";
import { markRock } from "./rock.js";
import type { SceneData } from "./scene.js";
import { surveyZones, type Zone } from "./zones.js";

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
  const drawing = drawWalls(layout);
  if (!drawing) return [];
  const { sheet, walls } = drawing;
  const clearance = toClearance(walls, sheet);
  // The ratio has less room to rise than to fall.
  const neck = RATIOS.neck + (detail - 0.5) * (detail < 0.5 ? 0.9 : 0.3);
  const pieces = carve(clearance, sheet, layout.pace, neck);
  const zones = absorbAlcoves(surveyZones(pieces, clearance, sheet, layout), 1.5 - detail);
  if (zones[0]) markOutdoors(zones[0]);
  markRock(zones);
  markCorridors(zones);

  const isFloor = ({ use }: Zone) => use === "room" || use === "corridor";
  const shown = zones.slice(1).filter((zone) => isFloor(zone) || (withDropped && zone.width >= PACES.passage / 2));
  const labelOf = new Int32Array(zones.reduce((count, zone) => count + zone.pieces.length, 1));
  shown.forEach((zone, index) => zone.pieces.forEach((piece) => (labelOf[piece] = index + 1)));
  for (let cell = 0; cell < pieces.length; cell++) pieces[cell] = labelOf[pieces[cell] ?? 0] ?? 0;

  const found = areasOn(sheet, pieces, layout.nearby, layout);
  const areas = [...found].map(([label, area]): Area => {
    const zone = shown[label - 1];
    for (const other of zone?.openings() ?? []) {
      const id = found.get(labelOf[other.pieces[0] ?? 0] ?? 0)?.id ?? null;
      if (id) addNeighbour(area, id, "opening");
      const at = sheet.centreOf(zone?.borderWith(other).gapAt ?? 0);
      if (id || isOutdoors(other)) addDoorway(area, { id, via: "opening", at }, layout.pace);
    }
    if (!zone || !isFloor(zone)) return { ...area, dropped: true };
    return { ...area, kind: zone.use === "room" ? "room" : "corridor", entrance: isEntrance(zone) };
  });
  linkAreas(areas, layout, areas, false);
  return numberRooms(inWalkingOrder(areas));
}
