import { leastBy } from "../least.js";
import { isCorridor } from "./corridors.js";
import { PACES, RATIOS } from "./measures.js";
import { eachInSteps, type Steps } from "./steps.js";
import type { Zone } from "./zones.js";

/**
 * Gives corners, alcoves and thresholds to the zone they open on: whatever is tiny, or no deeper than `deepest` times
 * the width of its opening. One that leads nowhere may be deeper, and so may the wing of an L-shaped room.
 * The porch between a hall and its door is a place of its own unless it is very shallow.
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
      leastBy(hosts, (other) => -zone.borderWith(other).open);
    if (!host) return;
    if (sliver || floor < PACES.closetFloor) return host.absorb(zone);
    const { gap } = zone.borderWith(host);
    const isWing = hosts.length === 1 && gap > Math.max(neck, RATIOS.neck) * width && gap > RATIOS.mouth * host.width;
    const isPorch = zone.total("doors") > 0 && host.width >= PACES.hall && floor >= PACES.porchFloor;
    const allowance = (zone.isBlind() ? 1.4 : 1) * (isWing ? 2 : 1) * (isPorch ? RATIOS.porch : 1);
    const shallow = floor / gap ** 2 < deepest * allowance && floor < host.floor;
    if (shallow && !(zone.pinned && host.pinned)) host.absorb(zone);
  });
  return zones.filter(({ pieces }) => pieces.length);
}

/** A doorless bay that lies wide open to a much larger hall, such as the floor behind a boulder, is part of that hall. */
export function joinBays(zones: Zone[]): void {
  const bays = zones.filter((zone) => zone.use === "room" && !zone.pinned && !zone.total("doors"));
  for (const bay of bays.sort((a, b) => a.floor - b.floor)) {
    const isHost = (hall: Zone) =>
      hall.use === "room" &&
      hall.floor > 2 * bay.floor &&
      hall.width >= Math.max(bay.width, PACES.hall) &&
      bay.borderWith(hall).open > RATIOS.bay * bay.total("wall");
    if (!isCorridor(bay)) bay.openings().find(isHost)?.absorb(bay);
  }
}
