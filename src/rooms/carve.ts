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
  sheet.eachPiece(narrows, (cells) => returnFunnel(cells, parts, discs, sheet));
  const pieces = sheet.numberPieces(parts);
  shareOutWalls(pieces, sheet);
  return pieces;
}

/** A passage that leaves by a room's corner would take the corner with it: floor much wider than the rest goes back. */
function returnFunnel(cells: Int32Array, parts: Int32Array, discs: Int32Array, { columns }: Sheet): void {
  const steps = [-1, 1, -columns, columns];
  const part = parts[cells[0] ?? 0] ?? 0;
  // Most pieces are crumbs in the corners of rooms.
  if (cells.length < CELLS_PER_PACE ** 2 / 2) return cells.forEach((cell) => (parts[cell] = -part));
  // The passage's width is the median once a corner's worth of the widest floor is set aside.
  const sizes = cells.map((cell) => discs[cell] ?? 0).sort();
  const largest = sizes.at(-1) ?? 0;
  const usual = sizes[Math.max(cells.length >> 2, (cells.length - 2 * largest) >> 1)] ?? 0;
  const widest = usual / RATIOS.neck ** 2;
  const isWide = (cell: number) => (discs[cell] ?? 0) > widest && parts[cell] === part;
  let front = [];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] ?? 0;
    if (isWide(cell) && steps.some((step) => parts[cell + step] === -part)) front.push(cell);
  }
  // A corner is no deeper than it is wide. What goes on from there is a broad passage.
  for (let depth = 2 * Math.sqrt(largest); depth > 0; depth--) {
    const next = [];
    for (const cell of front) {
      if (!isWide(cell)) continue;
      parts[cell] = -part;
      for (const step of steps) next.push(cell + step);
    }
    front = next;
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
