import { least } from "./geometry.js";
import { PACES, RATIOS } from "./measures.js";
import type { Zone } from "./zones.js";

/** Tells corridors from rooms, then joins each short stretch to the next. */
export function markCorridors(zones: Zone[]): void {
  const corridors = zones.filter((zone) => zone.use === "room" && isCorridor(zone));
  for (const zone of corridors) zone.use = "corridor";
  for (const zone of corridors.sort((a, b) => a.floor - b.floor)) {
    if (zone.floor > PACES.stretch * zone.width) continue;
    least(zone.openings(), ({ use, floor }) => (use === "corridor" ? floor : Infinity))?.absorb(zone);
  }
}

function isCorridor(zone: Zone): boolean {
  const { floor, width } = zone;
  // A gallery is shut off by doors, and wider than any passage.
  if (width >= PACES.hall || (width > PACES.passage && !zone.openings().length)) return false;
  const length = floor / width ** 2;
  if (floor < PACES.closetFloor || length > RATIOS.long) return true;

  const doors = [...zone.borders.values()].filter((border) => border.doors).length;
  const ways = zone.openings().filter((other) => !other.isBlind() || other.floor > floor);
  if (!doors && ways.length && width < PACES.chamber) return true;

  // A junction or a bend is hardly wider than the passages that meet there.
  const mouth = Math.max(0, ...ways.map((other) => zone.borderWith(other).gap));
  if (mouth > (doors && ways.length < 2 ? RATIOS.onlyMouth : RATIOS.mouth) * width) return true;
  const narrow = width <= PACES.passage && length > RATIOS.longAndThrough;
  return doors + ways.length > 1 && (narrow || floor < PACES.lobbyFloor);
}
