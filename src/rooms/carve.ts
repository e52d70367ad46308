import { findBasins } from "./basins.js";
import { discCentres } from "./distance.js";
import { PACES, RATIOS } from "./measures.js";
import { CELLS_PER_PACE, type Sheet } from "./sheet.js";

/** Cuts the sheet into numbered pieces: the wide body of each basin, and each stretch of narrower floor. */
export function carve(clearance: Int32Array, sheet: Sheet, pace: number, neck: number): Int32Array {
  const peaks = findBasins(clearance, sheet, neck);
  const centres = discCentres(clearance, sheet);
  const widestPassage = ((PACES.passage * pace) / sheet.cell / 2) ** 2;
  // A basin's body takes its number, and its narrows the negative.
  const parts = sheet.layer();
  const narrows = sheet.layer();
  const discs = sheet.layer();
  for (let cell = 0; cell < parts.length; cell++) {
    if (!clearance[cell]) continue;
    const centre = centres[cell] ?? 0;
    const peak = peaks[centre] ?? 0;
    const disc = (discs[cell] = clearance[centre] ?? 0);
    const isBody = disc > (peak ? neck * neck * (clearance[peak] ?? 0) : widestPassage);
    parts[cell] = isBody ? peak + 1 : (narrows[cell] = -peak - 1);
  }
  sheet.eachPiece(narrows, (cells) => returnFunnel(cells, parts, discs, sheet.columns));
  const pieces = sheet.numberPieces(parts);
  shareOutWalls(pieces, sheet);
  return pieces;
}

/** A passage that leaves by a room's corner would take the corner with it: floor much wider than the rest goes back. */
function returnFunnel(cells: Int32Array, parts: Int32Array, discs: Int32Array, columns: number): void {
  const steps = [-1, 1, -columns, columns];
  const part = parts[cells[0] ?? 0] ?? 0;
  // Most pieces are crumbs in the corners of rooms.
  if (cells.length < CELLS_PER_PACE ** 2 / 2) return cells.forEach((cell) => (parts[cell] = -part));
  // The passage's width is the median once a corner's worth of the widest floor is set aside.
  const sizes = cells.map((cell) => discs[cell] ?? 0).sort();
  const usual = sizes[Math.max(cells.length >> 2, (cells.length - 2 * (sizes.at(-1) ?? 0)) >> 1)] ?? 0;
  const widest = usual / RATIOS.neck ** 2;
  const isWide = (cell: number) => (discs[cell] ?? 0) > widest && parts[cell] === part;
  for (let i = 0; i < cells.length; i++) {
    const first = cells[i] ?? 0;
    if (!isWide(first) || steps.every((step) => parts[first + step] !== -part)) continue;
    const funnel = [];
    let sum = 0;
    for (const waiting = [first]; waiting.length;) {
      const cell = waiting.pop() ?? 0;
      if (!isWide(cell)) continue;
      sum += discs[cell] ?? 0;
      parts[cell] = -part;
      funnel.push(cell);
      for (const step of steps) waiting.push(cell + step);
    }
    // A corner is not much longer than it is wide. Anything longer is a broad passage, with a funnel of its own.
    const width = 2 * Math.sqrt(sum / funnel.length);
    if (funnel.length < RATIOS.longAndThrough * width ** 2) continue;
    for (const cell of funnel) parts[cell] = part;
    returnFunnel(Int32Array.from(funnel), parts, discs, columns);
    for (const cell of funnel) discs[cell] = 0;
  }
}

/** Gives each wall cell to a piece beside it, so that pieces meet and a free-standing wall leaves no slit. */
function shareOutWalls(pieces: Int32Array, { columns, length }: Sheet): void {
  let waiting: number[] = [];
  for (let cell = 0; cell < length; cell++) if (!pieces[cell]) waiting.push(cell);
  while (waiting.length) {
    const owners = waiting.map(
      (at) => pieces[at - 1] || pieces[at - columns] || pieces[at + 1] || pieces[at + columns],
    );
    waiting = waiting.filter((cell, index) => !(pieces[cell] = owners[index] ?? 0));
  }
}
