import { M } from "./measures.js";
import type { Zone } from "./zones.js";

/**
 * Tells floor from solid rock, for each space that one could walk around without opening a door.
 * A space with a way in is floor. A sealed one is rock if floor lies behind its walls, as between two corridors,
 * and floor if it stands alone, as a cave or an upper storey does.
 */
export function markRock(zones: Zone[]): void {
  const sealed = new Map<Zone, Zone[]>();
  for (const space of spacesOf(zones)) {
    const wayIn = space.some((zone) => zone.total("doors") || zone.openings().some(({ use }) => use === "outdoors"));
    const roomy = space.some(({ width }) => width >= (wayIn ? M.squeeze : 1.5));
    for (const zone of space) {
      if (!roomy) zone.use = "rock";
      else if (wayIn) zone.use = "room";
      else sealed.set(zone, space);
    }
  }

  // From the outside in, since each space is judged by those around it.
  const reached = new Set(zones.filter(({ use }) => use === "outdoors"));
  for (const zone of reached) {
    for (const next of zone.borders.keys()) reached.add(next);
    const space = sealed.get(zone);
    if (!space || zone.use) continue;
    const walls = (counts?: (other: Zone) => boolean) =>
      space.reduce((sum, part) => sum + part.total("wall", counts), 0);
    const use = walls((other) => other.use === "room") > M.rockShare * walls() ? "rock" : "room";
    for (const part of space) part.use = use;
  }
}

function spacesOf(zones: Zone[]): Zone[][] {
  const left = new Set(zones.filter(({ use }) => !use));
  const spaces = [];
  for (const first of left) {
    left.delete(first);
    const space = [first];
    for (const zone of space) space.push(...zone.openings().filter((next) => left.delete(next)));
    spaces.push(space);
  }
  return spaces;
}
