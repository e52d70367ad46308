// The locked and secret doors that a thread will open, and where their keys may lie.
import { waysOut } from "../rooms/ways-out.js";
import { isOpen, type Place, type Step, walk } from "./floor-plan.js";
import type { Roles } from "./set-pieces.js";
import type { Telling } from "./setting.js";

export interface Door {
  via: "locked" | "secret";
  room: Place;
  between: [string, string];
  /** "the locked north door", as its own room's page calls it. */
  called: string;
  /** Where its key can be had first: with no hard door passed if that is possible, and else with none of ours. */
  zones: Pick<Set<string>, "has">[];
}

/**
 * Each door's key lies where it can be reached with that door, and all chosen before it, shut. So the last can always
 * be opened, and then the one before it.
 */
export function chooseDoors({ plan, dealer }: Telling, roles: Roles, most: number): Door[] {
  const { areas, places, steps, entrances } = plan;
  const random = dealer.random("doors");
  const unbarred = walk(plan, entrances, isOpen);
  const hard = places.flatMap((room) =>
    (steps.get(room.id) ?? []).flatMap(({ id, via }) => {
      if (via !== "locked" && via !== "secret") return [];
      const guards = Number(room.words.has(via)) * 2 + Number(unbarred.has(id) && !unbarred.has(room.id));
      return {
        room,
        via,
        id,
        merit: guards * (roles.has(room.id) ? 2 : 1) + Number(via === "locked") + 2 * random.fraction(),
      };
    }),
  );

  const doors: Door[] = [];
  for (const { room, via, id } of hard.sort((a, b) => b.merit - a.merit).slice(0, 4 * most)) {
    const area = areas?.find((each) => each.id === room.id);
    const isTaken = doors.some(({ between }) => between.includes(room.id));
    if (!areas || !area || isTaken || doors.length >= most) continue;
    const shut = [...doors.map(({ between }) => between), [room.id, id]];
    const isPassable = (step: Step, from: string) =>
      !shut.some((pair) => pair.includes(from) && pair.includes(step.id));
    const before = walk(plan, entrances, isPassable);
    if (!places.some((place) => place !== room && before.has(place.id))) continue;
    const side = waysOut(area, areas).find((way) => way.into === id && way.via === via)?.direction;
    const called = ["the", via, side, "door"].filter(Boolean).join(" ");
    doors.push({ via, room, between: [room.id, id], called, zones: [unbarred, before] });
  }
  return doors;
}
