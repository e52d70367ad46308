import type { Sheet } from "./sheet.js";

/**
 * A watershed on the distance to the nearest wall. Basins grow from the widest spots, and two that meet become one
 * unless they meet at a neck: a place narrower than `neck` times the smaller one's width.
 * Returns for each floor cell the widest cell of its basin; for the open ground around the map that is cell 0.
 */
export function findBasins(clearance: Int32Array, sheet: Sheet, neck: number): Int32Array {
  const { columns, length } = sheet;
  const peaks = sheet.layer().fill(-1);
  const heightOf = (peak: number) => (peak ? (clearance[peak] ?? 0) : Infinity);
  function peakOf(cell: number): number {
    let peak = cell;
    while (peaks[peak] !== peak) peak = peaks[peak] = peaks[peaks[peak] ?? 0] ?? 0;
    return peak;
  }

  for (let cell = 0; cell < columns; cell++) peaks[cell] = peaks[length - 1 - cell] = 0;
  for (let cell = columns; cell < length; cell += columns) peaks[cell] = peaks[cell - 1] = 0;

  const steps = [-columns, -1, 1, columns];
  const order = widestFirst(clearance);
  for (let place = 0; place < length; place++) {
    const cell = order[place] ?? 0;
    const height = clearance[cell] ?? 0;
    if (!height || !peaks[cell]) continue;
    let uphill = cell;
    let steepest = 0;
    for (let side = 0; side < 4; side++) {
      const next = cell + (steps[side] ?? 0);
      const rise = clearance[next] ?? 0;
      if (peaks[next] === -1 || rise <= steepest) continue;
      steepest = rise;
      uphill = next;
    }
    let own = (peaks[cell] = steepest ? peakOf(uphill) : cell);
    for (let side = 0; side < 4; side++) {
      const next = peaks[cell + (steps[side] ?? 0)] ?? -1;
      if (next === -1 || next === own) continue;
      const other = peakOf(next);
      if (height < neck * neck * Math.min(heightOf(own), heightOf(other))) continue;
      if (heightOf(other) > heightOf(own)) own = peaks[own] = other;
      else peaks[other] = own;
    }
  }
  for (let cell = 0; cell < length; cell++) if (clearance[cell]) peaks[cell] = peakOf(cell);
  return peaks;
}

/** A counting sort, which keeps equal cells in reading order. */
function widestFirst(clearance: Int32Array): Int32Array {
  const ranks = 2 ** 17;
  const rankOf = (cell: number) => Math.max(0, ranks - 1 - (clearance[cell] ?? 0));
  const starts = new Int32Array(ranks + 1);
  for (let cell = 0; cell < clearance.length; cell++) {
    const next = rankOf(cell) + 1;
    starts[next] = (starts[next] ?? 0) + 1;
  }
  for (let rank = 1; rank < ranks; rank++) starts[rank] = (starts[rank] ?? 0) + (starts[rank - 1] ?? 0);
  const order = new Int32Array(clearance.length);
  for (let cell = 0; cell < clearance.length; cell++) {
    const rank = rankOf(cell);
    const place = starts[rank] ?? 0;
    order[place] = cell;
    starts[rank] = place + 1;
  }
  return order;
}
