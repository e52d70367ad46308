import { sumOf } from "../sum.js";
import { PACES, RATIOS } from "./measures.js";
import { isFloor, type Zone } from "./zones.js";

/** Fewer closets than this off one hall are rooms in their own right. */
const FEWEST_CELLS = 3;

const isCloset = (zone: Zone) =>
  isFloor(zone) && !zone.pinned && zone.floor <= PACES.cellFloor && zone.ways().length === 1;
const areAlike = (a: Zone, b: Zone) => Math.max(a.floor, b.floor) < 1.5 * Math.min(a.floor, b.floor);

/** A key gives one number to a row of cells, stalls or crypts and the aisle that serves them. */
export function joinCells(zones: Zone[]): void {
  for (const aisle of zones.filter(isFloor)) {
    const closets = aisle.ways().filter(isCloset);
    const cells = closets.filter((cell) => closets.filter((other) => areAlike(cell, other)).length >= FEWEST_CELLS);
    if (!cells.length || aisle.floor > RATIOS.aisle * sumOf(cells, ({ floor }) => floor)) continue;
    for (const cell of cells) aisle.absorb(cell);
    aisle.use = "room";
  }
}
