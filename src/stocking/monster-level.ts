import * as v from "valibot";
import { type Chance, startRolling } from "../dice/roller.js";
import { check, LIMITS, oneOf, wholeNumber } from "../input.js";

const DEEPEST_MONSTER_LEVEL = 6;

/** What each face of the d6 adds to the base level. */
const UNIFORM_SHIFTS = [-1, 0, 1, 1, 2, 3];

/** The 1974 matrix: the monster level for each face of the d6, from this dungeon level down. */
const CLASSIC_MONSTER_LEVELS = [
  { from: 1, faces: [1, 1, 2, 2, 3, 4] },
  { from: 2, faces: [1, 2, 3, 3, 4, 5] },
  { from: 3, faces: [2, 3, 4, 4, 5, 6] },
  { from: 4, faces: [3, 4, 4, 5, 5, 6] },
  { from: 6, faces: [4, 5, 5, 5, 6, 6] },
  { from: 8, faces: [5, 5, 6, 6, 6, 6] },
  { from: 10, faces: [5, 6, 6, 6, 6, 6] },
  { from: 13, faces: [6, 6, 6, 6, 6, 6] },
];

const requestSchema = v.object({
  level: wholeNumber(1, LIMITS.level),
  table: v.optional(oneOf(["uniform", "classic"]), "uniform"),
});

type MonsterLevelRequest = v.InferInput<typeof requestSchema>;

export function rollMonsterLevel(request: MonsterLevelRequest, chance: Chance = {}): number {
  const { level, table } = check(requestSchema, request);
  return monsterLevelOn(table, level, startRolling(chance).roll(6, "monster level"));
}

/** Whether a level's monsters go by a d6 on one of these tables, rather than by its depth or a budget. */
export function isLevelTable(choice: string): choice is "uniform" | "classic" {
  return choice === "uniform" || choice === "classic";
}

export function monsterLevelOn(table: "uniform" | "classic", level: number, face: number): number {
  if (table === "classic") return CLASSIC_MONSTER_LEVELS.findLast(({ from }) => from <= level)?.faces[face - 1] ?? 1;
  const base = level <= 4 ? level : Math.ceil(level / 2) + 1;
  return Math.min(DEEPEST_MONSTER_LEVEL, Math.max(1, base + (UNIFORM_SHIFTS[face - 1] ?? 0)));
}
