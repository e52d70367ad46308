import type { Chance } from "../dice/roller.js";
import type { LevelPlan, LevelRequest, StockedRoom } from "./plan.js";
import { stockLevel } from "./stock-level.js";

export interface Restocked extends LevelPlan {
  /** Rooms that were not rolled, but spoke of hoards moved to or from one that was. Their treasure is the same. */
  amended: StockedRoom[];
}

/**
 * Rolls `request.rooms` again, on a level whose rooms are `standing`. Each keeps its name, number and note unless the
 * request gives others. No treasure goes to a room that is not rolled, since the party may have emptied it already.
 */
export function restockRooms(request: LevelRequest, standing: readonly StockedRoom[], chance?: Chance): Restocked {
  const before = new Map(standing.map((room) => [room.id, room]));
  const rooms = request.rooms.map((room) => {
    const { name, number, note } = before.get(room.id) ?? {};
    return { ...room, name: room.name ?? name, number: room.number ?? number, note: room.note ?? note };
  });
  const plan = stockLevel({ ...request, rooms }, chance);

  // A hoard with none of the new ones to join stays where it was rolled.
  const stranded = new Set(plan.rooms.filter(({ sent }) => sent && !sent.to && !sent.spread).map(({ id }) => id));
  const kept = rooms.map((room) => ({ ...room, keepsTreasure: stranded.has(room.id) }));
  const fresh = stranded.size > 0 ? stockLevel({ ...request, rooms: kept }, { ...chance, seed: plan.seed }) : plan;

  return { ...fresh, amended: amendedBy(rooms, standing) };
}

/** The standing rooms that would tell of the old monsters of a room rolled again, put right. */
export function amendedBy(rolledAgain: readonly { id: string }[], standing: readonly StockedRoom[]): StockedRoom[] {
  const rolled = new Set<string | null>(rolledAgain.map(({ id }) => id));
  return standing
    .filter(
      ({ id, sent, moved }) =>
        !rolled.has(id) && (rolled.has(sent?.to ?? null) || moved.some(({ from }) => rolled.has(from))),
    )
    .map(({ sent, ...room }) => ({
      ...room,
      ...(sent && !rolled.has(sent.to) && { sent }),
      moved: room.moved.map((line) => (rolled.has(line.from) ? { ...line, from: null, earlier: true } : line)),
    }));
}
