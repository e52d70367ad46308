import { M } from "./measures.js";
import type { Zone } from "./zones.js";

export function markCorridors(zones: Zone[]): void {
  for (const zone of zones) if (zone.use === "room" && isCorridor(zone)) zone.use = "corridor";
}

function isCorridor(zone: Zone): boolean {
  const { floor, width } = zone;
  if (width >= M.hall) return false;
  const length = floor / width ** 2;
  const exits = [...zone.borders.values()].filter(({ gap, doors }) => doors || gap >= M.squeeze).length;
  const open = zone.total("open");
  const junction = exits > 1 && open > M.junction * (open + zone.total("wall"));
  const passage = exits > 1 && width <= M.passWide && length > M.passLong;
  return floor < M.closet || length > M.long || junction || passage;
}
