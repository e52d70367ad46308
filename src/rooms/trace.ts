import type { Point } from "./area.js";
import type { Sheet } from "./sheet.js";

/**
 * The rings around each non-zero label: outlines clockwise, holes anticlockwise.
 * They join the middles of the cells' sides, so no ring touches itself or another of its label.
 * A border's own cells belong to the label on its left or above it, so the rings are moved half a cell that way.
 */
export function traceRings(labels: Int32Array, sheet: Sheet): Map<number, Point[][]> {
  const { columns, length } = sheet;
  const steps = [1, columns, -1, -columns];
  const traced = new Uint8Array(length);
  const rings = new Map<number, Point[][]>();
  for (let start = columns; start < length; start++) {
    const label = labels[start];
    if (!label || labels[start - columns] === label || traced[start]) continue;
    const ring = [];
    let cell = start;
    let heading = 0;
    do {
      if (!heading) traced[cell] = 1;
      const ahead = steps[heading] ?? 0;
      const left = steps[(heading + 3) % 4] ?? 0;
      const inside = sheet.centreOf(cell);
      const outside = sheet.centreOf(cell + left);
      ring.push({ x: (inside.x + outside.x - sheet.cell) / 2, y: (inside.y + outside.y - sheet.cell) / 2 });
      if (labels[cell + ahead] !== label) heading = (heading + 1) % 4;
      else if (labels[cell + ahead + left] !== label) cell += ahead;
      else {
        cell += ahead + left;
        heading = (heading + 3) % 4;
      }
    } while (cell !== start || heading);
    rings.set(label, [...(rings.get(label) ?? []), ring]);
  }
  return rings;
}
