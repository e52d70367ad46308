import { least } from "./geometry.js";
import { PACES, RATIOS } from "./measures.js";
import { eachInSteps, type Steps } from "./steps.js";
import type { Zone } from "./zones.js";

/**
 * Gives corners, alcoves and thresholds to the zone they open on: whatever is tiny, or no deeper than `deepest` times
 * the width of its opening. One that leads nowhere may be deeper, and so may the wing of an L-shaped room.
 */
export function* absorbAlcoves(zones: Zone[], deepest: number, neck: number): Steps<Zone[]> {
  const smallestFirst = zones.slice(1).sort((a, b) => a.floor - b.floor);
  yield* eachInSteps(smallestFirst, (zone) => {
    const { floor, width } = zone;
    const sliver = width < PACES.squeeze;
    const hosts = sliver ? [...zone.borders.keys()].filter((other) => zone.borderWith(other).open) : zone.openings();
    const hasNoNeck = (other: Zone) => zone.borderWith(other).gap > RATIOS.neck * width;
    // The first steps of a passage belong to the rest of it, not to the room that it leaves.
    const host =
      hosts.find((other) => !sliver && hasNoNeck(other) && other.floor > floor && other.width < 1.5 * width) ??
      least(hosts, (other) => -zone.borderWith(other).open);
    if (!host) return;
    const { gap } = zone.borderWith(host);
    const isWing = hosts.length === 1 && gap > Math.max(neck, RATIOS.neck) * width && gap > RATIOS.mouth * host.width;
    const shallow = floor / gap ** 2 < deepest * (zone.isBlind() ? 1.4 : 1) * (isWing ? 2 : 1) && floor < host.floor;
    if ((shallow && !(zone.pinned && host.pinned)) || sliver || floor < PACES.closetFloor) host.absorb(zone);
  });
  return zones.filter(({ pieces }) => pieces.length);
}
