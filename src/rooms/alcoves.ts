import { least } from "./geometry.js";
import { PACES, RATIOS } from "./measures.js";
import type { Zone } from "./zones.js";

/**
 * Gives corners, alcoves and thresholds to the zone they open on: whatever is tiny, or no deeper than `deepest` times
 * the width of its opening. That doubles for one that leads nowhere, and again for the wing of an L-shaped room.
 */
export function absorbAlcoves(zones: Zone[], deepest: number): Zone[] {
  for (const zone of zones.slice(1).sort((a, b) => a.floor - b.floor)) {
    const { floor, width } = zone;
    const sliver = width < PACES.squeeze;
    const hosts = sliver ? [...zone.borders.keys()].filter((other) => zone.borderWith(other).open) : zone.openings();
    const hasNoNeck = (other: Zone) => zone.borderWith(other).gap > RATIOS.neck * width;
    // The first steps of a passage belong to the rest of it, not to the room that it leaves.
    const host =
      hosts.find((other) => !sliver && hasNoNeck(other) && other.floor > floor && other.width < 1.5 * width) ??
      least(hosts, (other) => -zone.borderWith(other).open);
    if (!host) continue;
    const { gap } = zone.borderWith(host);
    const isWing = hosts.length === 1 && hasNoNeck(host) && gap > RATIOS.mouth * host.width;
    const shallow = floor / gap ** 2 < deepest * (zone.isBlind() ? 2 : 1) * (isWing ? 2 : 1) && floor < host.floor;
    if (shallow || sliver || floor < PACES.closetFloor) host.absorb(zone);
  }
  return zones.filter(({ pieces }) => pieces.length);
}
