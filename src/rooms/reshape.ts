import type { Area } from "./area.js";
import { along, contains, distance, least, type Segment } from "./geometry.js";
import type { Layout } from "./layout.js";
import { addNeighbour, linkAreas } from "./neighbours.js";
import { Stencil } from "./stencil.js";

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
  }
  return rest;
}

/** Cuts the area under the middle of a line. The line need not reach the walls: it is drawn on until it does. */
export function splitAreas(areas: Area[], line: Segment, layout: Layout): Area[] {
  const whole = areas.find((area) => contains(area, along(line, 0.5)));
  if (!whole || !distance(line.from, line.to)) return areas;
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
    id: index ? `${piece.id}_${areas.length}` : whole.id,
    kind: whole.kind,
    entrance: whole.entrance && !index,
  }));
  const result = areas.flatMap((area) => (area === whole ? parts : area));
  for (const area of result) area.neighbours = area.neighbours.filter(({ id }) => id !== whole.id);
  linkAreas(result, layout, parts);
  // Rooms that the GM outlined can be neighbours by way of floor that is in no area.
  for (const { id, via } of whole.neighbours) {
    const other = result.find((area) => area.id === id);
    if (!other || parts.some(({ neighbours }) => neighbours.some((neighbour) => neighbour.id === id))) continue;
    const nearest = least(parts, ({ center }) => distance(center, other.center)) ?? whole;
    addNeighbour(nearest, id, via);
    addNeighbour(other, nearest.id, via);
  }
  return result;
}

function drawnOn(line: Segment, area: Area, pace: number) {
  const stride = pace / 4 / distance(line.from, line.to);
  let share = 1;
  while (contains(area, along(line, share))) share += stride;
  return along(line, share + stride);
}
