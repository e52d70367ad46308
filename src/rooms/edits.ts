import * as v from "valibot";
import { check, listOf, numberIn } from "../input.js";
import { type Area, type Point, pointSchema } from "./area.js";
import { along, contains, lengthOf } from "./geometry.js";
import { halvingLine } from "./halve.js";
import { type Layout, readLayoutInSteps } from "./layout.js";
import { isKeyed, numberRooms } from "./numbering.js";
import { mergeAreas, splitArea } from "./reshape.js";
import { HIGHEST_ROOM_NUMBER } from "./room-number.js";
import type { SceneData } from "./scene.js";
import type { Steps } from "./steps.js";

const MOST_EDITS = 10_000;

/** An edit names its area by a point inside it, which outlasts a change of walls or detail as no id could. */
export const roomEditSchema = v.variant("type", [
  v.object({ type: v.picklist(["drop", "include", "room", "corridor", "halve"]), at: pointSchema }),
  v.object({ type: v.literal("merge"), at: pointSchema, with: pointSchema }),
  v.object({ type: v.literal("split"), from: pointSchema, to: pointSchema }),
  v.object({ type: v.literal("rename"), at: pointSchema, name: v.string() }),
  v.object({ type: v.literal("renumber"), at: pointSchema, number: numberIn(1, HIGHEST_ROOM_NUMBER + 1) }),
]);
export type RoomEdit = v.InferOutput<typeof roomEditSchema>;

const editsSchema = v.object({ edits: listOf(roomEditSchema, 0, MOST_EDITS) });

/** The areas after the GM's edits, in order. An edit that no longer applies is skipped; dropped areas stay listed. */
export function* applyEditsInSteps(
  found: readonly Area[],
  edits: readonly RoomEdit[],
  scene: SceneData,
): Steps<Area[]> {
  let areas = found.map((area): Area => ({
    ...area,
    neighbours: area.neighbours.map((neighbour) => ({ ...neighbour })),
  }));
  let layout: Layout | undefined;
  const areaAt = (point: Point) => areas.find((area) => contains(area, point));
  const numbers = new Map<string, number>();

  for (const edit of check(editsSchema, { edits }).edits) {
    yield;
    if (edit.type === "split") {
      const whole = areaAt(along(edit, 0.5));
      if (whole && lengthOf(edit)) areas = splitArea(areas, whole, edit, (layout ??= yield* readLayoutInSteps(scene)));
      continue;
    }
    const area = areaAt(edit.at);
    if (!area) continue;
    if (edit.type === "merge") {
      const other = areaAt(edit.with);
      if (other && other !== area) areas = mergeAreas(areas, area, other, (layout ??= yield* readLayoutInSteps(scene)));
    } else if (edit.type === "halve") {
      layout ??= yield* readLayoutInSteps(scene);
      areas = splitArea(areas, area, halvingLine(area, layout), layout);
    } else if (edit.type === "renumber") {
      if (!isKeyed(area)) continue;
      for (const [id, number] of numbers) if (number === edit.number) numbers.delete(id);
      numbers.set(area.id, edit.number);
    } else if (edit.type === "rename") {
      if (edit.name.trim()) area.name = edit.name.trim();
      else delete area.name;
    } else if (edit.type === "drop") area.dropped = true;
    else if (edit.type === "include") delete area.dropped;
    else Object.assign(area, { kind: edit.type, doubt: 0 });
  }
  return numberRooms(areas, numbers);
}
