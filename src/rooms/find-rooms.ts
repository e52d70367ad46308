import * as v from "valibot";
import { check, InputError, LIMITS, listOf, numberIn } from "../input.js";
import { absorbAlcoves, joinBays } from "./alcoves.js";
import { type Area, pointSchema } from "./area.js";
import { carve } from "./carve.js";
import { joinCells } from "./cells.js";
import { markCorridors } from "./corridors.js";
import { toClearance } from "./distance.js";
import { doubtOf } from "./doubt.js";
import { drawWalls } from "./draw-walls.js";
import { inBox } from "./geometry.js";
import { type Layout, readLayoutInSteps } from "./layout.js";
import { PACES, RATIOS } from "./measures.js";
import { addDoorway, addNeighbour, linkAreas } from "./neighbours.js";
import { inWalkingOrder, numberRooms } from "./numbering.js";
import { isEntrance, isOutdoors, markOutdoors, markYards, openFrame } from "./outdoors.js";
import { areasOn } from "./read-sheet.js";
import { joinPits, markRock } from "./rock.js";
import type { SceneData } from "./scene.js";
import { finishAtOnce, type Steps } from "./steps.js";
import { isFloor, surveyZones } from "./zones.js";

const optionsSchema = v.object({
  /** From 0, which splits open floor only at tight necks, to 1, which splits it at slight ones. */
  detail: v.optional(numberIn(0, 1), 0.5),
  /** Also returns, marked `dropped`, what was taken for rock or open ground. */
  withDropped: v.optional(v.boolean(), false),
  /** The GM's own pins. Floor that holds one is likelier to be a room, and to be kept apart from the next. */
  hints: v.optional(listOf(pointSchema, 0, LIMITS.rooms), []),
});
export type RoomOptions = v.InferInput<typeof optionsSchema>;

/** The rooms and corridors that a scene's walls enclose, in walking order. */
export function findRooms(scene: SceneData, options: RoomOptions = {}): Area[] {
  return finishAtOnce(findRoomsInSteps(scene, options));
}

/** The same search, for a caller that must not block its window. */
export function* findRoomsInSteps(scene: SceneData, options: RoomOptions = {}): Steps<Area[]> {
  const layout = yield* readLayoutInSteps(scene);
  if (!layout.barriers.length) {
    throw new InputError("walls", "takes walls that block movement, but the scene has none");
  }
  return yield* findAreas(layout, options);
}

export function* findAreas(layout: Layout, options: RoomOptions = {}): Steps<Area[]> {
  const { detail, withDropped, hints } = check(optionsSchema, options, "options");
  const drawing = yield* drawWalls(layout);
  if (!drawing) return [];
  const { sheet, walls, frame } = drawing;
  const clearance = yield* toClearance(walls, sheet);
  // The ratio has less room to rise than to fall.
  const neck = RATIOS.neck + (detail - 0.5) * (detail < 0.5 ? 0.9 : 0.3);
  const pins = hints.filter((hint) => inBox(sheet.box, hint)).map((hint) => sheet.indexOf(hint));
  const pieces = yield* carve(clearance, sheet, layout.pace, neck, pins);
  const surveyed = yield* surveyZones(pieces, clearance, sheet, layout, frame);
  for (const zone of pins.flatMap((cell) => surveyed[(pieces[cell] ?? 0) - 1] ?? [])) zone.pinned = true;
  const zones = yield* absorbAlcoves(surveyed, 1.5 - detail, neck);
  for (const judge of [openFrame, markOutdoors, markRock, markYards, joinPits, joinBays, markCorridors, joinCells]) {
    yield judge(zones);
  }

  const shown = zones.slice(1).filter((zone) => isFloor(zone) || (withDropped && zone.width >= PACES.passage / 2));
  const labelOf = new Int32Array(zones.reduce((count, zone) => count + zone.pieces.length, 1));
  shown.forEach((zone, index) => zone.pieces.forEach((piece) => (labelOf[piece] = index + 1)));
  yield* sheet.inBands((first, end) => relabel(pieces, labelOf, first, end));

  const found = yield* areasOn(sheet, pieces, layout.nearby, layout);
  yield;
  const areas = [...found].map(([label, area]): Area => {
    const zone = shown[label - 1];
    for (const other of zone?.openings() ?? []) {
      const id = found.get(labelOf[other.pieces[0] ?? 0] ?? 0)?.id ?? null;
      if (id) addNeighbour(area, id, "opening");
      const at = sheet.centreOf(zone?.borderWith(other).gapAt ?? 0);
      if (id || isOutdoors(other)) addDoorway(area, { id, via: "opening", at }, layout.pace);
    }
    if (!zone || !isFloor(zone)) return { ...area, dropped: true };
    return {
      ...area,
      kind: zone.use === "room" ? "room" : "corridor",
      entrance: isEntrance(zone),
      doubt: doubtOf(zone),
    };
  });
  yield* linkAreas(areas, layout, areas, false);
  return numberRooms(inWalkingOrder(areas));
}

function relabel(pieces: Int32Array, labelOf: Int32Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) pieces[cell] = labelOf[pieces[cell] ?? 0] ?? 0;
}
