import { findBasins, peakOf } from "./basins.js";
import { discCentres } from "./distance.js";
import { PACES, RATIOS } from "./measures.js";
import { CELLS_PER_PACE, cellsOf, type Sheet } from "./sheet.js";
import { eachInSteps, type Steps } from "./steps.js";

interface Cuts {
  /** A basin's body has a negative number, and its narrows the positive until they are settled. */
  parts: Int32Array;
  /** Each cell's disc: first its centre, and once divided its size. */
  discs: Int32Array;
  walls: number[];
  /** A cell of every stretch of narrows. */
  narrows: number[];
}

/** Cuts the sheet into numbered pieces: the wide body of each basin, and each stretch of narrower floor. */
export function* carve(
  clearance: Int32Array,
  sheet: Sheet,
  pace: number,
  neck: number,
  pins: number[],
): Steps<Int32Array> {
  const { peaks, ridges } = yield* findBasins(clearance, sheet, pace, neck, pins);
  const discs = yield* discCentres(clearance, ridges, sheet);
  const widestPassage = ((PACES.passage * pace) / sheet.cell / 2) ** 2;
  const cuts: Cuts = { parts: sheet.layer(), discs, walls: [], narrows: [] };
  const { parts, walls, narrows } = cuts;
  yield* sheet.inBands((first, end) => divide(cuts, clearance, peaks, neck, widestPassage, first, end));
  // The sheet's rim is open ground, so that no other piece runs off one row and onto the next.
  parts.fill(-1, 0, sheet.columns).fill(-1, -sheet.columns);
  for (let cell = sheet.columns; cell < sheet.length; cell += sheet.columns) parts[cell] = parts[cell - 1] = -1;
  function settle(start: number) {
    const body = -(parts[start] ?? 0);
    if (body >= 0) return;
    const part = body - sheet.length;
    returnFunnel(cellsOf(sheet.flood(parts, start, part)), body, parts, discs, sheet.columns);
  }
  yield* eachInSteps(narrows, settle, 2_000);
  yield* sheet.numberPieces(parts);
  yield* shareOutWalls(parts, walls, sheet);
  sheet.discard(peaks);
  sheet.discard(discs);
  return parts;
}

function divide(
  { parts, discs, walls, narrows }: Cuts,
  clearance: Int32Array,
  peaks: Int32Array,
  neck: number,
  widestPassage: number,
  first: number,
  end: number,
): void {
  for (let cell = first, centre = -1, disc = 0, part = 0, last = 0; cell < end; cell++) {
    if (!clearance[cell]) {
      walls.push(cell);
      last = 0;
      continue;
    }
    if (discs[cell] !== centre) {
      centre = discs[cell] ?? 0;
      const peak = peakOf(peaks, centre);
      disc = clearance[centre] ?? 0;
      part = disc > (peak ? neck * neck * (clearance[peak] ?? 0) : widestPassage) ? -peak - 1 : peak + 1;
    }
    if (part > 0 && part !== last) narrows.push(cell);
    discs[cell] = disc;
    parts[cell] = last = part;
  }
}

/** A passage that leaves by a room's corner would take the corner with it: floor much wider than the rest goes back. */
function returnFunnel(cells: number[], body: number, parts: Int32Array, discs: Int32Array, columns: number): void {
  const part = parts[cells[0] ?? 0] ?? 0;
  // Most pieces are crumbs in the corners of rooms.
  if (cells.length < CELLS_PER_PACE ** 2 / 2) return cells.forEach((cell) => (parts[cell] = body));
  // The passage's width is the median once a corner's worth of the widest floor is set aside.
  const largest = cells.reduce((most, cell) => Math.max(most, discs[cell] ?? 0), 0);
  const usual = nthSmallest(cells, discs, largest, Math.max(cells.length >> 2, (cells.length - 2 * largest) >> 1));
  const widest = usual / RATIOS.neck ** 2;
  if (largest <= widest) return;
  const steps = [-1, 1, -columns, columns];
  const touchesBody = (cell: number) =>
    parts[cell - 1] === body ||
    parts[cell + 1] === body ||
    parts[cell - columns] === body ||
    parts[cell + columns] === body;
  const isWide = (cell: number) => (discs[cell] ?? 0) > widest && parts[cell] === part;
  for (let i = 0; i < cells.length; i++) {
    const first = cells[i] ?? 0;
    if (!isWide(first) || !touchesBody(first)) continue;
    const funnel = [];
    let sum = 0;
    for (const waiting = [first]; waiting.length;) {
      const cell = waiting.pop() ?? 0;
      if (!isWide(cell)) continue;
      sum += discs[cell] ?? 0;
      parts[cell] = body;
      funnel.push(cell);
      for (const step of steps) waiting.push(cell + step);
    }
    // A corner is not much longer than it is wide. Anything longer is a broad passage, with a funnel of its own.
    const width = 2 * Math.sqrt(sum / funnel.length);
    if (funnel.length < RATIOS.longAndThrough * width ** 2) continue;
    for (const cell of funnel) parts[cell] = part;
    returnFunnel(funnel, body, parts, discs, columns);
    for (const cell of funnel) discs[cell] = 0;
  }
}

/** By counting, which is quicker than sorting so many equal sizes. */
function nthSmallest(cells: number[], discs: Int32Array, largest: number, rank: number): number {
  const counts = Array<number>(largest + 1).fill(0);
  for (const cell of cells) counts[discs[cell] ?? 0] = (counts[discs[cell] ?? 0] ?? 0) + 1;
  let passed = 0;
  return counts.findIndex((count) => (passed += count) > rank);
}

/** Gives each wall cell to a piece beside it, so that pieces meet and a free-standing wall leaves no slit. */
function* shareOutWalls(pieces: Int32Array, walls: number[], { columns }: Sheet): Steps {
  for (let waiting = walls; waiting.length; yield) {
    const owners = waiting.map(
      (at) => pieces[at - 1] || pieces[at - columns] || pieces[at + 1] || pieces[at + columns],
    );
    waiting = waiting.filter((cell, index) => !(pieces[cell] = owners[index] ?? 0));
  }
}
