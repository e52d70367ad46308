import type { Area } from "../rooms/area.js";
import { exitsOf } from "../rooms/exits.js";
import { isKeyed } from "../rooms/numbering.js";

interface Suggestion {
  area: Area;
  reason: "secret" | "largest" | "deadEnd";
}

const OF_EACH_KIND = 2;

/** Rooms that suit a set piece: behind secret doors, the largest, and dead ends. No way in is among them. */
export function suggestRooms(areas: readonly Area[]): Suggestion[] {
  const rooms = areas
    .filter((area) => isKeyed(area) && !area.entrance && area.size.floor > 0)
    .sort((a, b) => b.size.floor - a.size.floor);
  const isSecret = (area: Area) => {
    const exits = exitsOf(area, areas);
    return exits.length > 0 && exits.every(({ via }) => via === "secret");
  };
  const suggested = new Map<Area, Suggestion["reason"]>();
  const suggest = (reason: Suggestion["reason"], count: number, suits: (area: Area) => boolean) => {
    for (const area of rooms.filter((room) => !suggested.has(room) && suits(room)).slice(0, count)) {
      suggested.set(area, reason);
    }
  };
  suggest("largest", 1, () => true);
  suggest("secret", OF_EACH_KIND, isSecret);
  suggest("deadEnd", OF_EACH_KIND, ({ neighbours }) => neighbours.length === 1);
  return [...suggested].map(([area, reason]) => ({ area, reason }));
}
