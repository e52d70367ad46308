// The rooms that the dice skip: a leader's lair, the main treasure, and a special.
import { Random } from "../dice/random.js";
import { leastBy } from "../least.js";
import type { LevelRules, RoomRequest } from "../stocking/plan.js";
import { hasPace } from "../treasure/pace/index.js";
import type { Place } from "./floor-plan.js";
import type { RoomChoice, StoriedRoom } from "./plan.js";

export type Role = NonNullable<StoriedRoom["role"]>;
export type Roles = Map<string, Role>;

const MOST_SET_PIECES = 3;

/** In order of importance. A level has each once it has `from` rooms; `merits` are what a room gains for each word. */
const SET_PIECES: { role: Role; from: number; depth: number; merits: Record<string, number> }[] = [
  { role: "lair", from: 4, depth: 4, merits: { hall: 1.5, closet: -9, secret: -2, "dead-end": 0.5 } },
  { role: "special", from: 7, depth: 0, merits: { round: 2, hub: 1, closet: -4, secret: -1 } },
  { role: "treasure", from: 10, depth: 2, merits: { secret: 3, locked: 2, "dead-end": 2, hall: -1.5 } },
];

const STOCKING: Partial<Record<Role, Partial<RoomRequest>>> = {
  lair: { contents: "monster-treasure", lair: true },
  special: { contents: "special" },
  treasure: { contents: "trapped-treasure", richest: true },
};

/** They go by the map and the dice's own seed, so that another story leaves them where they are. */
export function placeSetPieces(places: Place[], seed: string): Roles {
  const random = new Random(`${seed}/set pieces`);
  const roles: Roles = new Map();
  for (const { role, depth, merits } of SET_PIECES.filter(({ from }) => places.length >= from)) {
    const meritOf = (place: Place) =>
      [...place.words].reduce((sum, word) => sum + (merits[word] ?? 0), depth * place.depth + random.fraction()) +
      (3 * place.company) / places.length -
      (place.words.has("entrance") || place.company === 1 ? 6 : 0);
    const best = leastBy(
      places.filter(({ id }) => !roles.has(id)),
      (place) => -meritOf(place),
    );
    if (best) roles.set(best.id, role);
  }
  return roles;
}

/** The GM's reserved rooms come first, and a room whose contents the GM has decided is no set piece of ours. */
export function yieldToGm(ours: Roles, choices: Map<string, RoomChoice>): Roles {
  const own = [...choices.values()].filter(({ reserved, locked }) => reserved || locked?.contents === "reserved");
  const roles: Roles = new Map(own.map(({ id }) => [id, "own"]));
  for (const [id, role] of ours) {
    const { contents, locked } = choices.get(id) ?? {};
    const kept = locked ? "role" in locked && locked.role === role : !contents || contents === STOCKING[role]?.contents;
    if (kept && !roles.has(id) && roles.size < MOST_SET_PIECES) roles.set(id, role);
  }
  return roles;
}

/** Where the game sets the pace of wealth, the main treasure stands in for the lair's, and is rolled like any other. */
export function stockingOf(role: Role | undefined, roles: Roles, rules: LevelRules): Partial<RoomRequest> {
  const paced = rules.pace === "game" && hasPace(rules.system);
  if (role === "lair" && paced && [...roles.values()].includes("treasure")) return { contents: "monster", lair: true };
  if (role === "treasure" && paced) return { contents: "trapped-treasure" };
  return (role && STOCKING[role]) ?? {};
}
