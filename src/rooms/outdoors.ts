import { M } from "./measures.js";
import type { Zone } from "./zones.js";

const isOutdoors = ({ use }: Zone) => use === "outdoors";

/**
 * Spreads the outdoors into the bays between a dungeon's wings, but not through its entrances.
 * A bay has the dungeon behind its walls; an entrance has the outdoors behind them, or leads to doors.
 */
export function markOutdoors(start: Zone): void {
  start.use = "outdoors";
  const waiting = new Set(start.openings());
  while (waiting.size) {
    // Widest first, so that the bays on either side of an entrance are known before it is judged.
    const zone = [...waiting].reduce((a, b) => (b.width > a.width ? b : a));
    waiting.delete(zone);
    const mouth = zone.total("open", isOutdoors);
    const enclosed = mouth < M.rockShare * zone.total("wall");
    if (zone.total("wall", isOutdoors) > M.bay * mouth || (enclosed && zone.total("doors"))) continue;
    zone.use = "outdoors";
    for (const next of zone.openings()) if (!next.use) waiting.add(next);
  }
}
