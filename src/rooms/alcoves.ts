import { least } from "./geometry.js";
import { PACES } from "./measures.js";
import type { Zone } from "./zones.js";

/**
 * Gives corners, alcoves and thresholds to the zone they open on: whatever is tiny, or no deeper than its opening
 * is wide. One that leads nowhere may be twice as deep.
 */
export function absorbAlcoves(zones: Zone[]): Zone[] {
  for (const zone of zones.slice(1).sort((a, b) => a.floor - b.floor)) {
    const sliver = zone.width < PACES.squeeze;
    const hosts = sliver ? [...zone.borders.keys()].filter((other) => zone.borderWith(other).open) : zone.openings();
    const host = least(hosts, (other) => -zone.borderWith(other).open);
    if (!host) continue;
    const depth = zone.floor / zone.borderWith(host).gap ** 2;
    const shallow = depth < (zone.isBlind() ? 2 : 1) && zone.floor < host.floor;
    if (shallow || sliver || zone.floor < PACES.closetFloor) host.absorb(zone);
  }
  return zones.filter(({ pieces }) => pieces.length);
}
