import { leastBy } from "../least.js";
import { PACES, RATIOS } from "./measures.js";
import { isFloor, type Zone } from "./zones.js";

/** A zone is indoors when its doors are this well sheltered: its opening is under this share of its walls. */
const SHELTERED = 0.25;

export const isOutdoors = ({ use }: Zone) => use === "outdoors";

/** A frame keeps each storey's ground apart from the next, and then counts as open. */
export function openFrame(zones: Zone[]): void {
  for (const border of zones.flatMap(({ borders }) => [...borders.values()])) {
    if (!border.frame) continue;
    border.open += border.frame;
    border.wall = Math.max(0, border.wall - border.frame);
    border.gap = Math.max(border.gap, PACES.squeeze);
    border.frame = 0;
  }
}

/**
 * Spreads the outdoors into the bays between a dungeon's wings, but not through its entrances.
 * A bay has the dungeon behind its walls; an entrance has the outdoors behind them, or leads to doors.
 */
export function markOutdoors([start]: Zone[]): void {
  if (!start) return;
  start.use = "outdoors";
  const waiting = new Set(start.openings());
  // Widest first, so that the bays on either side of an entrance are known before it is judged.
  for (let zone; (zone = leastBy(waiting, ({ width }) => -width));) {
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

/** Open ground that a building half surrounds, and has a door onto, is its yard or forecourt. */
export function markYards(zones: Zone[]): void {
  const isYard = (zone: Zone) =>
    isOutdoors(zone) &&
    zone.width >= PACES.chamber &&
    zone.total("plainDoors", isFloor) > 0 &&
    zone.total("wall", isFloor) > RATIOS.yard * zone.total("open");
  for (const yard of zones.slice(1).filter(isYard)) yard.use = "room";
}
