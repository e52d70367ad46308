import { leastBy } from "../least.js";
import type { Area, Point } from "./area.js";
import { along, contains, distance, inRing, lengthOf, type Segment } from "./geometry.js";
import type { Layout } from "./layout.js";
import { addDoorway, addNeighbour, linkAreas } from "./neighbours.js";
import { Stencil } from "./stencil.js";
import { finishAtOnce } from "./steps.js";

/** Joins two areas that touch, or have only a wall between them. The first keeps its id, name and place. */
export function mergeAreas(areas: Area[], kept: Area, other: Area, layout: Layout): Area[] {
  const stencil = new Stencil([kept, other], layout);
  stencil.paint(kept);
  stencil.paint(other, () => 2);
  stencil.fillCracks();
  const joined = stencil.areas().find((area) => contains(area, kept.center) && contains(area, other.center));
  if (!joined) return areas;

  const name = kept.name ?? other.name;
  const merged: Area = {
    ...joined,
    id: kept.id,
    kind: kept.kind === "room" ? "room" : other.kind,
    entrance: kept.entrance || other.entrance,
    ...(name && { name }),
    ...(kept.dropped && other.dropped && { dropped: true }),
  };
  const rest = areas.filter((area) => area !== other).map((area) => (area === kept ? merged : area));
  for (const area of rest) {
    const known = area === merged ? [...kept.neighbours, ...other.neighbours] : area.neighbours.splice(0);
    for (const { id, via } of known) addNeighbour(area, id === other.id ? kept.id : id, via);
    const doorways = (area === merged ? [kept, other] : [area]).flatMap((one) => one.doorways ?? []);
    delete area.doorways;
    for (const way of doorways) addDoorway(area, way.id === other.id ? { ...way, id: kept.id } : way, layout.pace);
  }
  return rest;
}

/** Cuts an area along a line whose middle is inside it. The line need not reach the walls: it is drawn on until it does. */
export function splitArea(areas: Area[], whole: Area, line: Segment, layout: Layout): Area[] {
  const stencil = new Stencil([whole], layout);
  stencil.paint(whole);
  stencil.cut({
    from: drawnOn({ from: line.to, to: line.from }, whole, layout.pace),
    to: drawnOn(line, whole, layout.pace),
  });
  const square = (layout.pace * (layout.grid.distance || 1)) / layout.grid.size;
  const pieces = stencil.areas().filter(({ size }) => size.floor >= square ** 2 / 2);
  if (pieces.length < 2) return areas;

  // The largest piece is still the room that it was.
  const parts = pieces.map((piece, index): Area => ({
    ...(index ? { ...(whole.dropped && { dropped: true }) } : whole),
    ...piece,
    doubt: 0,
    id: index ? `${piece.id}_${areas.length}` : whole.id,
    kind: whole.kind,
    entrance: whole.entrance && !index,
    // Linking finds the others again.
    doorways: whole.doorways?.filter(
      ({ id, via, at }) => !id && via === "opening" && leastBy(pieces, ({ center }) => distance(center, at)) === piece,
    ),
  }));
  const result = areas.flatMap((area) => (area === whole ? parts : area));
  for (const area of result) {
    area.neighbours = area.neighbours.filter(({ id }) => id !== whole.id);
    area.doorways &&= area.doorways.filter(({ id }) => id !== whole.id);
  }
  finishAtOnce(linkAreas(result, layout, parts));
  // Rooms that the GM outlined can be neighbours by way of floor that is in no area.
  for (const { id, via } of whole.neighbours) {
    const other = result.find((area) => area.id === id);
    if (!other || parts.some(({ neighbours }) => neighbours.some((neighbour) => neighbour.id === id))) continue;
    const nearest = leastBy(parts, ({ center }) => distance(center, other.center)) ?? whole;
    addNeighbour(nearest, id, via);
    addNeighbour(other, nearest.id, via);
  }
  return result;
}

/** Where the line leaves the area's outline: the last time before its end, or else the first time after. */
function drawnOn(line: Segment, { outline }: Area, pace: number): Point {
  const isInside = (share: number) => inRing(outline, along(line, share));
  let stride = pace / 4 / lengthOf(line);
  let share = 1;
  while (share > 0.5 && !isInside(share)) share = Math.max(0.5, share - stride);
  while (isInside(share + stride)) share += stride;
  while ((stride /= 2) * lengthOf(line) > 0.05) if (isInside(share + stride)) share += stride;
  return along(line, share);
}
