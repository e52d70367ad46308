import type { Chance } from "../dice/roller.js";
import type { LevelPlan, LevelRequest, StockedRoom } from "./plan.js";
import { stockLevel } from "./stock-level.js";

/**
 * Rolls `request.rooms` again, on a level whose rooms are `standing`. Each keeps its name, number and note unless the
 * request gives others. No treasure goes to a room that is not rolled, since the party may have emptied it already.
 */
export function restockRooms(request: LevelRequest, standing: readonly StockedRoom[], chance?: Chance): LevelPlan {
  const before = new Map(standing.map((room) => [room.id, room]));
  const rooms = request.rooms.map((room) => {
    const { name, number, note } = before.get(room.id) ?? {};
    return { ...room, name: room.name ?? name, number: room.number ?? number, note: room.note ?? note };
  });
  const plan = stockLevel({ ...request, rooms }, chance);

  // A hoard with none of the new ones to join stays where it was rolled.
  const stranded = new Set(plan.rooms.filter(({ sent }) => sent && !sent.to && !sent.spread).map(({ id }) => id));
  const kept = rooms.map((room) => ({ ...room, keepsTreasure: stranded.has(room.id) }));
  return stranded.size > 0 ? stockLevel({ ...request, rooms: kept }, { ...chance, seed: plan.seed }) : plan;
}
