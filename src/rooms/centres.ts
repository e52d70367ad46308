import type { Point } from "./area.js";
import type { Segment } from "./geometry.js";
import { CELLS_PER_PACE, type Sheet } from "./sheet.js";
import { eachInSteps, type Steps } from "./steps.js";

/** A spot this many paces off the middle needs twice the clearance to be chosen. */
const FAR_OFF = 4;

/** Clearance is counted in steps from cell to cell, which is close enough here and much quicker than exact. */
const [STRAIGHT, DIAGONAL] = [5, 7];

/** For each non-zero label, a spot near its middle that is well clear of its edges and of every wall and pillar. */
export function* findCentres(labels: Int32Array, sheet: Sheet, walls: readonly Segment[]): Steps<Map<number, Point>> {
  const { columns, length } = sheet;
  const floor = sheet.layer();
  const clearance = sheet.layer();
  yield* eachInSteps(walls, (wall) => sheet.draw(floor, wall));
  yield* sheet.inBands((first, end) => measureDown(floor, clearance, labels, columns, first, end));
  yield* sheet.inBands((first, end) => measureUp(clearance, columns, length - end, length - first));

  const centres = new Map<number, Point>();
  const largest: number[] = [];
  yield* sheet.numberPieces(floor, (runs) => {
    const label = labels[runs[0] ?? 0] ?? 0;
    const { cell, count, off } = middleOf(runs, clearance, columns);
    // The smaller pieces are the insides of pillars.
    if (count <= (largest[label] ?? 0)) return;
    largest[label] = count;
    const { x, y } = sheet.centreOf(cell);
    centres.set(label, { x: Math.round(x + off.x * sheet.cell + 1e-6), y: Math.round(y + off.y * sheet.cell + 1e-6) });
  });
  return centres;
}

/** Also gives the floor inside each label's edges that label's negative. */
function measureDown(
  floor: Int32Array,
  clearance: Int32Array,
  labels: Int32Array,
  columns: number,
  first: number,
  end: number,
) {
  for (
    let cell = Math.max(first, columns + 1), last = Math.min(end, labels.length - columns - 1);
    cell < last;
    cell++
  ) {
    const label = labels[cell];
    if (!label || floor[cell] || labels[cell + 1] !== label || labels[cell + columns] !== label) continue;
    floor[cell] = -label;
    clearance[cell] = stepFrom(clearance, cell, -1, -columns);
  }
}

function measureUp(clearance: Int32Array, columns: number, first: number, end: number): void {
  for (let cell = end - 1; cell >= first; cell--) {
    const clear = clearance[cell];
    if (clear) clearance[cell] = Math.min(clear, stepFrom(clearance, cell, 1, columns));
  }
}

function stepFrom(clearance: Int32Array, cell: number, across: number, down: number): number {
  return Math.min(
    Math.min(clearance[cell + across] ?? 0, clearance[cell + down] ?? 0) + STRAIGHT,
    Math.min(clearance[cell + down - 1] ?? 0, clearance[cell + down + 1] ?? 0) + DIAGONAL,
  );
}

function middleOf(runs: number[], clearance: Int32Array, columns: number) {
  let [count, across, down, highest, best] = [0, 0, 0, 0, 0];
  for (let i = 0; i < runs.length; i += 2) {
    const first = runs[i] ?? 0;
    const cells = (runs[i + 1] ?? 0) - first;
    count += cells;
    across += cells * ((first % columns) + (cells - 1) / 2);
    down += cells * Math.floor(first / columns);
  }
  for (let i = 0; i < runs.length; i += 2) {
    for (let cell = runs[i] ?? 0, end = runs[i + 1] ?? 0; cell < end; cell++) {
      const clear = clearance[cell] ?? 0;
      if (clear + STRAIGHT <= highest) continue;
      // Whole numbers until the last step, so that a tie falls the same way wherever the sheet begins.
      const x = (cell % columns) * count - across;
      const y = Math.floor(cell / columns) * count - down;
      const away = Math.sqrt(x * x + y * y) / count;
      // An opening dents the floor by a cell, which is no reason to leave the very middle.
      const bonus = away < 0.75 && clear > 2 * STRAIGHT ? STRAIGHT : 0;
      const score = (clear + bonus) / (1 + away / CELLS_PER_PACE / FAR_OFF);
      if (score <= highest) continue;
      highest = score;
      best = cell;
    }
  }
  // The very middle of a room is often the line between two cells.
  const towards = (at: number, sum: number) =>
    Math.abs(sum - at * count) === count / 2 && (clearance[best] ?? 0) > 2 * STRAIGHT ? sum / count - at : 0;
  return {
    cell: best,
    count,
    off: { x: towards(best % columns, across), y: towards(Math.floor(best / columns), down) },
  };
}
