import { least } from "./geometry.js";
import type { Zone } from "./zones.js";

/** A zone is indoors when its doors are this well sheltered: its opening is under this share of its walls. */
const SHELTERED = 0.25;

export const isOutdoors = ({ use }: Zone) => use === "outdoors";

/**
 * Spreads the outdoors into the bays between a dungeon's wings, but not through its entrances.
 * A bay has the dungeon behind its walls; an entrance has the outdoors behind them, or leads to doors.
 */
export function markOutdoors(start: Zone): void {
  start.use = "outdoors";
  const waiting = new Set(start.openings());
  // Widest first, so that the bays on either side of an entrance are known before it is judged.
  for (let zone; (zone = least(waiting, ({ width }) => -width));) {
    waiting.delete(zone);
    const mouth = zone.total("open", isOutdoors);
    const sheltered =
      zone.total("plainDoors") &&
      zone.openings().filter(isOutdoors).length === 1 &&
      mouth < SHELTERED * zone.total("wall");
    if (sheltered || zone.total("wall", isOutdoors) > mouth) continue;
    zone.use = "outdoors";
    for (const next of zone.openings()) if (!next.use) waiting.add(next);
  }
}

/** It has an opening or a door in plain sight to the outdoors. */
export function isEntrance(zone: Zone): boolean {
  return zone.total("plainDoors", isOutdoors) > 0 || zone.openings().some(isOutdoors);
}
