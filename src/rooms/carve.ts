import { findBasins } from "./basins.js";
import { discCentres } from "./distance.js";
import { M } from "./measures.js";
import type { Sheet } from "./sheet.js";

/** Cuts the sheet into numbered pieces: the wide body of each basin, and each stretch of narrower floor. */
export function carve(clearance: Int32Array, sheet: Sheet, pace: number, neck: number): Int32Array {
  const peaks = findBasins(clearance, sheet, neck);
  const centres = discCentres(clearance, sheet);
  const widestPassage = ((M.widest * pace) / sheet.cell / 2) ** 2;
  const parts = sheet.layer();
  for (let cell = 0; cell < sheet.length; cell++) {
    if (!clearance[cell]) continue;
    const centre = centres[cell] ?? 0;
    const peak = peaks[centre] ?? 0;
    const body = Math.min(widestPassage, peak ? M.body ** 2 * (clearance[peak] ?? 0) : Infinity);
    parts[cell] = (clearance[centre] ?? 0) > body ? peak + 1 : M.joinC ? -1 - peak : -1;
  }
  const pieces = sheet.numberPieces(parts);
  shareOutWalls(pieces, sheet);
  return pieces;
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
