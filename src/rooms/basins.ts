import { PACES, RATIOS } from "./measures.js";
import type { Sheet } from "./sheet.js";
import { inBatches, type Steps } from "./steps.js";

interface Basins {
  /** A layer for `peakOf`. */
  peaks: Int32Array;
  /** In reading order, the cells midway between walls. Any other cell's disc lies all but inside its neighbour's. */
  ridges: number[];
}

/** Floor that widens by 0.85 cells from one cell to the next is a slope, and no ridge. As it shows in squares. */
const STEEP = (2 * 0.85) ** 2;

/**
 * A watershed on the distance to the nearest wall. Basins grow from the widest spots, and two that meet become one
 * unless they meet at a neck: a place narrower than `neck` times the smaller one's width.
 */
export function* findBasins(
  clearance: Int32Array,
  sheet: Sheet,
  pace: number,
  neck: number,
  pins: number[],
): Steps<Basins> {
  const { columns, length } = sheet;
  const peaks = sheet.layer();
  const ridges: number[] = [];
  yield* sheet.inBands((first, end) => pointUphill({ peaks, ridges }, clearance, columns, first, end));
  yield* sheet.inBands((first, end) => climb(peaks, first, end));
  const found: number[] = [];
  yield* sheet.inBands((first, end) => findPasses(peaks, clearance, columns, first, end, found));

  // A pass is one number that sorts the widest first: its width, its cell, and whether it leads down or right.
  const passes = Float64Array.from(found).sort();
  const pinned = new Set(pins.map((cell) => peakOf(peaks, cell)));
  const broad = ((PACES.broad * pace) / sheet.cell / 2) ** 2;
  const heightOf = (peak: number) => (peak ? (clearance[peak] ?? 0) : Infinity);
  yield* inBatches(passes.length, 50_000, (first, end) => {
    for (const pass of passes.subarray(first, end)) {
      const height = -Math.floor(pass / (2 * length));
      const place = pass + height * 2 * length;
      const own = peakOf(peaks, place >> 1);
      const other = peakOf(peaks, (place >> 1) + (place & 1 ? columns : 1));
      const lower = Math.min(heightOf(own), heightOf(other));
      const usual = own && other && lower > broad ? Math.min(neck + RATIOS.broadNeck, RATIOS.pinnedNeck) : neck;
      const narrowing = pinned.has(own) && pinned.has(other) ? RATIOS.pinnedNeck : usual;
      if (height < narrowing ** 2 * lower) continue;
      const wider = heightOf(other) > heightOf(own) ? other : own;
      peaks[own] = peaks[other] = wider;
      if (pinned.has(own) || pinned.has(other)) pinned.add(wider);
    }
  });
  return { peaks, ridges };
}

/** The widest cell of a cell's basin. For the open ground around the map that is cell 0. */
export function peakOf(peaks: Int32Array, cell: number): number {
  let peak = cell;
  while (peaks[peak] !== peak) peak = peaks[peak] ?? 0;
  for (let at = cell, next; (next = peaks[at] ?? 0) !== peak; at = next) peaks[at] = peak;
  return peak;
}

/** Points each cell at its widest neighbour; on the level, at one that is read before it. The sheet's rim stays 0. */
function pointUphill({ peaks, ridges }: Basins, clearance: Int32Array, columns: number, first: number, end: number) {
  for (let row = Math.max(first, columns); row < Math.min(end, peaks.length - columns); row += columns) {
    const isByRim = row === columns || row === peaks.length - 2 * columns;
    for (let cell = row + 1, last = row + columns - 2; cell <= last; cell++) {
      const own = clearance[cell] ?? 0;
      peaks[cell] = cell;
      if (!own) continue;
      const up = clearance[cell - columns] ?? 0;
      const left = clearance[cell - 1] ?? 0;
      const right = clearance[cell + 1] ?? 0;
      const down = clearance[cell + columns] ?? 0;
      const widest = Math.max(up, left, right, down, own);
      if (up === widest) peaks[cell] = cell - columns;
      else if (left === widest) peaks[cell] = cell - 1;
      else if (own < widest) peaks[cell] = cell + (right === widest ? 1 : columns);
      const rise = widest - own - 1;
      if (rise * rise <= STEEP * own || isByRim || cell === row + 1 || cell === last) ridges.push(cell);
    }
  }
}

function climb(peaks: Int32Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    const uphill = peaks[cell] ?? 0;
    // A cell read earlier already points at its peak.
    peaks[cell] = uphill <= cell ? (peaks[uphill] ?? 0) : peakOf(peaks, cell);
  }
}

/** Where two basins meet, leaving out most places that have a wider one right beside them. */
function findPasses(
  peaks: Int32Array,
  clearance: Int32Array,
  columns: number,
  first: number,
  end: number,
  passes: number[],
) {
  function note(cell: number, across: number, aside: number) {
    const height = Math.min(clearance[cell] ?? 0, clearance[cell + across] ?? 0);
    if (!height || isWider(cell, cell - aside, across, height - 1) || isWider(cell, cell + aside, across, height))
      return;
    passes.push(2 * cell + Number(across > 1) - height * 2 * peaks.length);
  }
  const isWider = (cell: number, next: number, across: number, height: number) =>
    peaks[next] === peaks[cell] &&
    peaks[next + across] === peaks[cell + across] &&
    Math.min(clearance[next] ?? 0, clearance[next + across] ?? 0) > height;
  for (let cell = Math.max(first, 1), last = Math.min(end, peaks.length - columns - 1); cell < last; cell++) {
    const peak = peaks[cell];
    if (peaks[cell + 1] !== peak) note(cell, 1, columns);
    if (peaks[cell + columns] !== peak) note(cell, columns, 1);
  }
}
