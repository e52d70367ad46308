import { PACES, RATIOS } from "./measures.js";
import { isOutdoors } from "./outdoors.js";
import type { Zone } from "./zones.js";

/** From 0 to 1. From 0.5 up are the kinds of floor that maps' authors most often key otherwise than we do. */
export function doubtOf(zone: Zone): number {
  const { floor, width } = zone;
  const [doors, walls, ways] = [zone.total("doors"), zone.total("wall"), zone.ways().length];
  if (zone.pinned) return 0;
  if (zone.use === "corridor") return !doors ? 0.1 : width > PACES.passage || floor > 60 ? 0.5 : 0.2;
  if (!ways || (ways === 1 && floor < PACES.lobbyFloor - 1)) return 0.6;
  const isUnwalled = zone.total("window") + zone.total("open", isOutdoors) > walls / 4;
  if (isUnwalled || (!doors && floor < 30) || floor > RATIOS.long * width ** 2) return 0.5;
  return doors ? 0.1 : 0.2;
}
