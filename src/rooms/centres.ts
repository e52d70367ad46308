import type { Point } from "./area.js";
import { toClearance } from "./distance.js";
import type { Segment } from "./geometry.js";
import { CELLS_PER_PACE, type Sheet } from "./sheet.js";

/** A spot this many paces off the middle needs twice the clearance to be chosen. */
const FAR_OFF = 4;

/** For each non-zero label, a spot near its middle that is well clear of its edges and of every wall and pillar. */
export function findCentres(labels: Int32Array, sheet: Sheet, walls: Iterable<Segment>): Map<number, Point> {
  const { columns, length } = sheet;
  const edges = sheet.layer();
  const floor = sheet.layer();
  for (const wall of walls) sheet.draw(edges, wall);
  for (let cell = 0; cell < length - columns; cell++) {
    const label = labels[cell] ?? 0;
    if (!label || labels[cell + 1] !== label || labels[cell + columns] !== label) edges[cell] = 1;
    if (!edges[cell]) floor[cell] = label;
  }

  const clearance = toClearance(edges, sheet);
  const centres = new Map<number, Point>();
  const largest: number[] = [];
  sheet.eachPiece(floor, (cells) => {
    let [best = 0] = cells;
    const label = labels[best] ?? 0;
    // The smaller pieces are the insides of pillars.
    if (cells.length <= (largest[label] ?? 0)) return;
    largest[label] = cells.length;
    let [across, down, highest] = [0, 0, 0];
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i] ?? 0;
      across += cell % columns;
      down += Math.floor(cell / columns);
    }
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i] ?? 0;
      const clear = Math.sqrt(clearance[cell] ?? 0);
      if (clear <= highest) continue;
      // Whole numbers until the last step, so that a tie falls the same way wherever the sheet begins.
      const x = (cell % columns) * cells.length - across;
      const y = Math.floor(cell / columns) * cells.length - down;
      const off = Math.sqrt(x * x + y * y) / cells.length / CELLS_PER_PACE;
      const score = clear / (1 + off / FAR_OFF);
      if (score <= highest) continue;
      highest = score;
      best = cell;
    }
    const { x, y } = sheet.centreOf(best);
    centres.set(label, { x: Math.round(x + 1e-6), y: Math.round(y + 1e-6) });
  });
  return centres;
}
