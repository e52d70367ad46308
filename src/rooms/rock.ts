import { sumOf } from "../sum.js";
import { PACES, RATIOS } from "./measures.js";
import { isOutdoors } from "./outdoors.js";
import { isFloor, type Zone } from "./zones.js";

/** Zones that one can walk around without opening a door. */
type Space = Zone[];

/** A space with a way in is floor. A sealed one is solid rock, unless it stands apart as a cave or a storey does. */
export function markRock(zones: Zone[]): void {
  const sealed = new Map<Zone, Space>();
  for (const space of spacesOf(zones)) {
    const wayIn = space.some((zone) => zone.total("doors") || zone.openings().some(isOutdoors));
    // Nobody puts a window in rock.
    const isLit = space.some((zone) => zone.total("window") > PACES.squeeze / 2 && zone.width >= PACES.lit);
    // A pin in rambling rock is a label for the room beside it.
    const isPinned = space.length === 1 && space.some(({ pinned, width }) => pinned && width >= 1);
    const roomy = isLit || isPinned || space.some(({ width }) => width >= (wayIn ? PACES.squeeze : PACES.chamber));
    for (const zone of space) {
      if (!roomy) zone.use = "rock";
      else if (wayIn || isLit || isPinned) zone.use = "room";
      else sealed.set(zone, space);
    }
  }

  const knownFloor = sumOf(zones.filter(isFloor), ({ floor }) => floor);
  // From the outside in, since each space is judged by those around it.
  const reached = new Set(zones.filter(isOutdoors));
  for (const zone of reached) {
    for (const next of zone.borders.keys()) reached.add(next);
    const space = sealed.get(zone);
    if (!space || zone.use) continue;
    const use = standsApart(space, knownFloor) ? "room" : "rock";
    for (const part of space) part.use = use;
  }
}

function standsApart(space: Space, knownFloor: number): boolean {
  const walls = (behind?: (other: Zone) => boolean) => sumOf(space, (zone) => zone.total("wall", behind));
  if (walls(isFloor) > walls() / 4) return false;
  const floor = sumOf(space, (zone) => zone.floor);
  // Trees and boulders are rings of terrain wall.
  if (sumOf(space, (zone) => zone.total("terrain")) > walls() / 2 && floor < Math.max(PACES.coverFloor, knownFloor))
    return false;
  // Rock rambles between the rooms; a plain box is a vault whose door was left as a wall.
  const isBox = walls() ** 2 < RATIOS.compact * floor;
  if (space.length === 1 && knownFloor) return floor < PACES.coverFloor && (isBox || walls(isOutdoors) > 0.9 * walls());
  const own = new Set(space);
  const outerWalls = walls((other) => !own.has(other));
  return walls(isOutdoors) > outerWalls / 2 || floor > knownFloor / 2;
}

function spacesOf(zones: Zone[]): Space[] {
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

/** A pit, a pool or a cage that is railed off inside a room is part of that room. */
export function joinPits(zones: Zone[]): void {
  for (const pit of zones.filter((zone) => isFloor(zone) && !zone.pinned && !zone.ways().length)) {
    const around = [...pit.borders].filter(([zone, { window }]) => isFloor(zone) && window > pit.total("wall") / 2);
    around[0]?.[0].absorb(pit);
  }
}
