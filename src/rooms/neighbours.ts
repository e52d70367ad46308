import { WAYS, type Area, type Doorway, type Point, type Via } from "./area.js";
import { Buckets } from "./buckets.js";
import { along, beside, bordersOf, boxAround, contains, crosses, distance, nearestOn, pointsOf } from "./geometry.js";
import type { Segment } from "./geometry.js";
import type { Layout } from "./layout.js";
import { PACES } from "./measures.js";
import { eachInSteps, type Steps } from "./steps.js";

/** How far to look on each side of a door or an opening, in paces. The longer looks get past a thick door frame. */
const LOOKS = [0.3, 0.6, 1];

function easier(a: Via, b: Via): Via {
  return WAYS.indexOf(a) <= WAYS.indexOf(b) ? a : b;
}

/** Records a way from an area to another, unless there is an easier one. */
export function addNeighbour(area: Area, id: string, via: Via): void {
  const known = area.neighbours.find((neighbour) => neighbour.id === id);
  if (known) known.via = easier(known.via, via);
  else if (id !== area.id) area.neighbours.push({ id, via });
}

/** Records where a way out is. The leaves of a double door are one doorway, as is all the open floor towards one area. */
export function addDoorway(area: Area, { id, via, at }: Doorway, pace: number): void {
  const known = area.doorways ?? [];
  const isSame = (other: Doorway) =>
    other.id === id && other.via === via && (via === "opening" || distance(other.at, at) < PACES.doubleDoor * pace);
  if (id === area.id || known.some(isSame)) return;
  area.doorways = [...known, { id, via, at: { x: Math.round(at.x), y: Math.round(at.y) } }];
}

/** Finds the doors and openings of the `changed` areas. Where areas overlap, the earlier one counts. */
export function* linkAreas(areas: Area[], layout: Layout, changed = areas, openings = true): Steps {
  const { pace, nearby, barriers } = layout;
  const boxes = areas.map((area) => ({ area, box: boxAround(pointsOf(area.outline)) }));
  const located = new Buckets<Area>(
    boxes.reduce((size, { box }) => Math.max(size, (box.right - box.left) / 50, (box.bottom - box.top) / 50), 4 * pace),
  );
  for (const { area, box } of boxes) located.add(area, box);
  const wanted = new Set(changed);

  /** The area on one side of a spot, unless a wall comes first. */
  function areaBeside(line: Segment, spot: Point, side: number): Area | undefined {
    for (const look of LOOKS) {
      const sight = { from: spot, to: beside(line, spot, side * look * pace) };
      if (nearby.near(boxAround([spot, sight.to])).some((wall) => !wall.via && !wall.oneWay && crosses(wall, sight)))
        return undefined;
      const area = located.near(boxAround([sight.to])).find((candidate) => contains(candidate, sight.to));
      if (area) return area;
    }
    return undefined;
  }

  function lookThrough(line: Segment, spot: Point, via: Via) {
    const [front, back] = [areaBeside(line, spot, 1), areaBeside(line, spot, -1)];
    if (![front, back].some((area) => area && wanted.has(area))) return;
    for (const [area, other] of [
      [front, back],
      [back, front],
    ]) {
      if (area && other) addNeighbour(area, other.id, via);
      if (area && (other || via !== "opening")) addDoorway(area, { id: other?.id ?? null, via, at: spot }, pace);
    }
  }

  yield* eachInSteps(barriers, (door) => door.via && lookThrough(door, along(door, 0.5), door.via));
  if (!openings) return;

  const elbowRoom = (PACES.squeeze / 2) * pace;
  const isClear = (spot: Point) =>
    nearby
      .near(boxAround([spot], elbowRoom))
      .every((wall) => wall.oneWay || distance(nearestOn(wall, spot), spot) >= elbowRoom);
  yield* eachInSteps(changed.flatMap(bordersOf), (edge) => {
    const spots = Math.min(99, Math.ceil(distance(edge.from, edge.to) / pace / 2) * 2 - 1);
    for (let i = 0; i < spots; i++) {
      // From the middle on, so that the middle is where the opening is said to be.
      const spot = along(edge, (0.5 + i / spots) % 1);
      if (isClear(spot)) lookThrough(edge, spot, "opening");
    }
  });
}
