import type { Point } from "./area.js";
import type { Sheet } from "./sheet.js";
import type { Steps } from "./steps.js";

/**
 * The rings around each non-zero label: outlines clockwise, holes anticlockwise.
 * They join the middles of the cells' sides, so no ring touches itself or another of its label.
 * A border's own cells belong to the label on its left or above it, so the rings are moved half a cell that way.
 */
export function* traceRings(labels: Int32Array, sheet: Sheet): Steps<Map<number, Point[][]>> {
  const { columns } = sheet;
  const traced = new Uint8Array(sheet.length);
  const rings = new Map<number, Point[][]>();
  yield* sheet.inBands((first, end) => {
    for (let start = Math.max(first, columns); start < end; start++) {
      const label = labels[start];
      if (!label || labels[start - columns] === label || traced[start]) continue;
      rings.set(label, [...(rings.get(label) ?? []), ringFrom(start, labels, traced, sheet)]);
    }
  });
  return rings;
}

function ringFrom(start: number, labels: Int32Array, traced: Uint8Array, sheet: Sheet): Point[] {
  const steps = [1, sheet.columns, -1, -sheet.columns];
  const label = labels[start];
  const ring = [];
  let cell = start;
  let heading = 0;
  let cameStraight = false;
  do {
    if (!heading) traced[cell] = 1;
    const ahead = steps[heading] ?? 0;
    const left = steps[(heading + 3) % 4] ?? 0;
    const turnsRight = labels[cell + ahead] !== label;
    const goesStraight = !turnsRight && labels[cell + ahead + left] !== label;
    if (!cameStraight || !goesStraight) {
      const inside = sheet.centreOf(cell);
      const outside = sheet.centreOf(cell + left);
      ring.push({ x: (inside.x + outside.x - sheet.cell) / 2, y: (inside.y + outside.y - sheet.cell) / 2 });
    }
    cameStraight = goesStraight;
    if (turnsRight) heading = (heading + 1) % 4;
    else if (goesStraight) cell += ahead;
    else {
      cell += ahead + left;
      heading = (heading + 3) % 4;
    }
  } while (cell !== start || heading);
  return ring;
}
