import { leastBy } from "../least.js";
import { PACES, RATIOS } from "./measures.js";
import { isFloor, type Zone } from "./zones.js";

/** Tells corridors from rooms, then joins each short stretch to the next. */
export function markCorridors(zones: Zone[]): void {
  const corridors = zones.filter((zone) => zone.use === "room" && isCorridor(zone));
  for (const zone of corridors) zone.use = "corridor";
  for (const zone of corridors.sort((a, b) => a.floor - b.floor)) {
    // A dead end, or a stretch with a door, is a place that a GM may want to key.
    const isLink = !zone.total("doors") && !zone.isBlind();
    if (zone.floor > (isLink ? PACES.stretch : PACES.stub) * zone.width) continue;
    leastBy(zone.openings(), ({ use, floor }) => (use === "corridor" ? floor : Infinity))?.absorb(zone);
  }
}

export function isCorridor(zone: Zone): boolean {
  const { floor, width } = zone;
  const length = floor / width ** 2;
  if (length > RATIOS.endless) return true;
  if (zone.pinned) return false;

  const openings = zone.openings();
  const doors = [...zone.borders.values()].filter((border) => border.doors).length;
  const gapTo = (other: Zone) => zone.borderWith(other).gap;
  // What can be seen over railings from the floor around it, but not walked into, is a well or a chasm.
  if (!zone.ways().length && zone.total("window", isFloor) > zone.total("wall") / 4) return true;
  // Where broad passages cross or turn, the floor is as wide as a hall.
  const broad = openings.filter((other) => gapTo(other) > RATIOS.crossingMouth * width);
  if (broad.length > 1 && width < PACES.crossing) return true;
  // A gallery is shut off by doors, and wider than any passage.
  if (width >= PACES.hall || (width > PACES.passage && !openings.length)) return false;
  if (floor < PACES.closetFloor || length > RATIOS.long) return true;

  const ways = openings.filter((other) => !other.isBlind() || other.floor > floor);
  if (!doors && ways.length && width < PACES.chamber) return true;

  // A junction or a bend is hardly wider than the passages that meet there.
  const mouth = Math.max(0, ...ways.map(gapTo));
  if (mouth > (doors && ways.length < 2 ? RATIOS.onlyMouth : RATIOS.mouth) * width) return true;
  const narrow = width <= PACES.passage && length > RATIOS.longAndThrough;
  return doors + ways.length > 1 && (narrow || floor < PACES.lobbyFloor);
}
