import type { Area } from "./area.js";
import { distance } from "./geometry.js";

export const isKeyed = ({ kind, dropped }: Area) => kind === "room" && !dropped;

/**
 * Sorts areas as a party would explore them: in by an entrance, the nearest way first, each branch to its end,
 * and what lies behind secret doors after the rest. Parts that are not joined follow from the top left.
 */
export function inWalkingOrder(areas: readonly Area[]): Area[] {
  const byId = new Map(areas.map((area) => [area.id, area]));
  const fromCorner = ({ center }: Area) => center.x + 2 * center.y;
  const starts = areas.toSorted((a, b) => Number(b.entrance) - Number(a.entrance) || fromCorner(a) - fromCorner(b));
  const walked = new Set<Area>();
  for (const start of starts) {
    const ahead = [start];
    const hidden: Area[] = [];
    for (let area; (area = ahead.pop() ?? hidden.shift());) {
      if (walked.has(area) || area.dropped) continue;
      walked.add(area);
      const { center } = area;
      const open = [];
      for (const { id, via } of area.neighbours) {
        const next = byId.get(id);
        if (next && via === "secret") hidden.push(next);
        else if (next) open.push(next);
      }
      // A room off a corridor comes before the corridor's next stretch, and a dead end before a way on.
      const leadsOn = ({ neighbours }: Area) => Number(neighbours.length > 1);
      ahead.push(
        ...open.sort((a, b) => leadsOn(b) - leadsOn(a) || distance(b.center, center) - distance(a.center, center)),
      );
    }
  }
  return [...walked, ...areas.filter(({ dropped }) => dropped)];
}

/** Numbers the rooms from 1 in the list's order, passing over the numbers that some have been given. */
export function numberRooms(areas: readonly Area[], given = new Map<string, number>()): Area[] {
  const taken = new Set(areas.filter(isKeyed).map(({ id }) => given.get(id)));
  let last = 0;
  const next = () => {
    do last++;
    while (taken.has(last));
    return last;
  };
  return areas.map((area) => ({ ...area, number: isKeyed(area) ? (given.get(area.id) ?? next()) : null }));
}
