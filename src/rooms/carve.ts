import { findBasins } from "./basins.js";
import { discCentres } from "./distance.js";
import { PACES, RATIOS } from "./measures.js";
import type { Sheet } from "./sheet.js";

/** Cuts the sheet into numbered pieces: the wide body of each basin, and each stretch of narrower floor. */
export function carve(clearance: Int32Array, sheet: Sheet, pace: number, neck: number): Int32Array {
  const peaks = findBasins(clearance, sheet, neck);
  const centres = discCentres(clearance, sheet);
  const discAt = (cell: number) => clearance[centres[cell] ?? 0] ?? 0;
  const widestPassage = ((PACES.passage * pace) / sheet.cell / 2) ** 2;
  // A basin's body takes its number, and its narrows the negative.
  const parts = sheet.layer();
  for (let cell = 0; cell < sheet.length; cell++) {
    if (!clearance[cell]) continue;
    const peak = peaks[centres[cell] ?? 0] ?? 0;
    const narrowest = peak ? neck ** 2 * (clearance[peak] ?? 0) : widestPassage;
    parts[cell] = discAt(cell) > narrowest ? peak + 1 : -peak - 1;
  }
  returnFunnels(parts, discAt, sheet);
  const pieces = sheet.numberPieces(parts);
  shareOutWalls(pieces, sheet);
  return pieces;
}

/** A passage that leaves by a room's corner would take the corner with it: floor much wider than the rest goes back. */
function returnFunnels(parts: Int32Array, discAt: (cell: number) => number, sheet: Sheet): void {
  const steps = [-1, 1, -sheet.columns, sheet.columns];
  const narrows = sheet.layer();
  for (let cell = 0; cell < sheet.length; cell++) narrows[cell] = Math.min(0, parts[cell] ?? 0);
  sheet.eachPiece(narrows, (cells) => {
    const part = narrows[cells[0] ?? 0] ?? 0;
    // The passage's width is the median once a corner's worth of the widest floor is set aside.
    const discs = cells.map(discAt).sort();
    const usual = discs[Math.max(cells.length >> 2, (cells.length - 2 * (discs.at(-1) ?? 0)) >> 1)] ?? 0;
    const isWide = (cell: number) => parts[cell] === part && discAt(cell) * RATIOS.neck ** 2 > usual;
    const funnel = [...cells.filter((cell) => isWide(cell) && steps.some((step) => parts[cell + step] === -part))];
    for (const cell of funnel) {
      if (!isWide(cell)) continue;
      parts[cell] = -part;
      for (const step of steps) funnel.push(cell + step);
    }
  });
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
