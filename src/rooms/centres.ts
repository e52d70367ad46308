import type { Point } from "./area.js";
import { clearanceFrom } from "./distance.js";
import type { Segment } from "./geometry.js";
import { CELLS_PER_PACE, type Sheet } from "./sheet.js";

/** A spot this many paces off the middle needs twice the clearance to be chosen. */
const FAR_OFF = 6;

/** For each non-zero label, a spot near its middle that is well clear of its edges and of every wall and pillar. */
export function findCentres(labels: Int32Array, sheet: Sheet, walls: Iterable<Segment>): Map<number, Point> {
  const { columns, length } = sheet;
  const edges = sheet.layer();
  for (const wall of walls) sheet.draw(edges, wall);
  const spots: { x: number; y: number; cells: number; best: number; score: number }[] = [];
  for (let cell = 0; cell < length; cell++) {
    const label = labels[cell];
    if (labels[cell + 1] !== label || labels[cell + columns] !== label) edges[cell] = 1;
    if (!label) continue;
    const spot = (spots[label] ??= { x: 0, y: 0, cells: 0, best: cell, score: -Infinity });
    spot.x += cell % columns;
    spot.y += Math.floor(cell / columns);
    spot.cells++;
  }

  const clearance = clearanceFrom(edges, sheet);
  for (let cell = 0; cell < length; cell++) {
    const spot = spots[labels[cell] ?? 0];
    if (!spot || edges[cell]) continue;
    const across = ((cell % columns) * spot.cells - spot.x) / spot.cells;
    const down = (Math.floor(cell / columns) * spot.cells - spot.y) / spot.cells;
    const clear = Math.sqrt(clearance[cell] ?? 0);
    const score = clear / (1 + Math.sqrt(across * across + down * down) / (FAR_OFF * CELLS_PER_PACE));
    if (score <= spot.score) continue;
    spot.score = score;
    spot.best = cell;
  }

  const centres = new Map<number, Point>();
  spots.forEach(({ best }, label) => {
    const { x, y } = sheet.centreOf(best);
    centres.set(label, { x: Math.round(x + 1e-6), y: Math.round(y + 1e-6) });
  });
  return centres;
}
