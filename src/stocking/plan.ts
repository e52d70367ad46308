import * as v from "valibot";
import { meanOfFormula } from "../dice/formula.js";
import { LIMITS, listOf, numberIn, oneOf, wholeNumber } from "../input.js";
import { monsterSchema } from "../monsters/monster.js";
import { RANKS } from "../treasure/ranks.js";
import { hoardSchema } from "../treasure/schema.js";
import { LARGEST_PARTY, USUAL_PARTY } from "./party.js";

export const ROOM_TABLE_NAMES = ["d6", "d6-traps", "thirds", "bx"] as const;
export const MONSTER_CHOICES = ["matched", "uniform", "classic", "budget"] as const;
export const CONTENTS = [
  "monster-treasure",
  "monster",
  "hidden-treasure",
  "trapped-treasure",
  "trap",
  "hiding",
  "empty",
  "special",
] as const;

/**
 * Why a room does not hold just what was asked. `nearest`: no fight met its budget. `others`: none of the monsters
 * meant for it fits its floor. `cramped`: no monster fits, or its guardians do not all fit.
 */
export const SHORTFALLS = ["nearest", "others", "cramped"] as const;

export const MOST_GUARDIAN_KINDS = 10;

const text = v.optional(v.string());
const flag = v.optional(v.boolean());

const groupSchema = v.object({ ...monsterSchema.entries, count: wholeNumber(1, LIMITS.monsters) });
const checkSchema = v.optional(v.object({ words: v.string(), inline: text }));

const squares = v.pipe(v.number(), v.minValue(0, "a number of squares, 0 or more"));

export const guardianCountSchema = v.union(
  [groupSchema.entries.count, v.pipe(v.string(), v.check(isCountFormula, "dice such as 2d4"))],
  `a whole number from 1 to ${LIMITS.monsters}, or dice such as 2d4`,
);
const guardianSchema = v.object({ ...monsterSchema.entries, count: guardianCountSchema });

function isCountFormula(formula: string): boolean {
  const mean = meanOfFormula(formula) ?? 0;
  return mean >= 1 && mean <= LIMITS.monsters;
}

export const stockedRoomSchema = v.object({
  id: v.string(),
  number: v.number(),
  name: v.string(),
  contents: v.picklist([...CONTENTS, "reserved"]),
  /** A leader comes first. */
  monsters: v.array(groupSchema),
  /** As the game names it, in lower case. */
  difficulty: text,
  instead: v.optional(v.picklist(SHORTFALLS)),
  activity: text,
  lair: flag,
  treasure: v.nullable(hoardSchema),
  /** Treasure that is rolled only when the party finds it. */
  cache: v.optional(v.object({ method: v.picklist(["luck", "tally"]), rank: v.picklist(RANKS) })),
  container: text,
  /** The monster for which the treasure was rolled, where it is not the room's own. */
  proxy: text,
  /** The hoard of monsters that keep none, and the room that holds it: null when it is spread or unplaced. */
  sent: v.optional(v.object({ hoard: hoardSchema, to: v.nullable(v.string()), spread: flag })),
  /** Hoards sent here, each its own line. `from` is null for a share of those spread over the level. */
  moved: v.array(v.object({ from: v.nullable(v.string()), hoard: hoardSchema })),
  trap: v.nullable(
    v.object({
      name: v.string(),
      trigger: text,
      effect: text,
      clue: text,
      find: checkSchema,
      disarm: checkSchema,
      resist: checkSchema,
      /** Its words are also in `effect`. */
      damage: checkSchema,
    }),
  ),
  hiding: v.nullable(v.object({ name: v.string(), clue: text, find: checkSchema })),
  /** Something to experiment with. */
  special: v.optional(v.object({ name: v.string(), clue: text, trigger: text, effect: text })),
  dressing: text,
  note: text,
  /** The faces rolled on the room table; none where the GM chose. */
  dice: v.array(v.number()),
  seed: v.string(),
});

export const roomRequestSchema = v.object({
  id: v.string(),
  /** Its place in the list when absent. */
  number: v.optional(numberIn(-1e9, 1e9)),
  /** The GM's name for it, in place of a rolled one. */
  name: text,
  /** Words such as `cave` and `hall`, which names and dressing must suit. */
  shape: v.optional(v.array(v.string())),
  /** Squares of free floor; or how many tokens fit, of one square a side, of two, and so on. */
  capacity: v.optional(v.union([squares, v.array(squares)], "a number of squares, 0 or more, or a list of them")),
  /** The names of the only monsters that live here, whatever their level. */
  among: v.optional(v.array(v.string())),
  /** The name of a monster, one of which leads those here. */
  leader: text,
  /** The room then has a fight, built to that budget whatever the `choice`. */
  difficulty: text,
  /** It keeps the best of several hoards. */
  richest: flag,
  /** Treasure rolled here stays here, even if its monsters keep none. */
  keepsTreasure: flag,
  entrance: flag,
  lair: flag,
  /** The dice skip it: it holds only its guardian, hoard and note. */
  reserved: flag,
  /** Each value is another roll of this room alone. */
  reroll: v.optional(v.number()),
  /** In place of the room table's result. `empty` clears the room. */
  contents: v.optional(v.picklist(CONTENTS)),
  guardian: v.optional(groupSchema),
  /** Further kinds beside `guardian`, or in place of it. Their numbers may be dice. */
  guardians: v.optional(listOf(guardianSchema, 0, MOST_GUARDIAN_KINDS)),
  hoard: v.optional(hoardSchema),
  note: text,
  /** An earlier result, kept whatever the seed and settings. */
  locked: v.optional(stockedRoomSchema),
});

/** All of a request but its rooms and monsters, which is what a later restock starts from. */
export const levelRulesSchema = v.object({
  level: wholeNumber(1, LIMITS.level),
  table: oneOf(ROOM_TABLE_NAMES),
  method: oneOf(["shares", "xp", "depth", "luck", "tally", "type"]),
  /** A game system's id, for its budgets, XP and checks. */
  system: text,
  /** Whether the game sets how much treasure there is. The method does when this is absent. */
  pace: v.optional(oneOf(["game", "method"])),
  /** Follows the level when absent. */
  rank: v.optional(oneOf(RANKS)),
  partySize: v.optional(wholeNumber(1, LARGEST_PARTY), USUAL_PARTY),
  /** What fights, checks and wealth go by; the dungeon level when absent. */
  partyLevel: v.optional(numberIn(0, LIMITS.level)),
  choice: v.optional(oneOf(MONSTER_CHOICES), "matched"),
  /** `monsters` is the GM's own table: any of them can be met, whatever its HD or habitat. */
  ownTable: flag,
  /** The name of the level's controlling folk. */
  native: text,
  /** Names, or words of names: "dragon" leaves out every dragon. */
  exclude: v.optional(v.array(v.string())),
  /** Every room with monster and treasure is a lair. */
  lairs: flag,
  /** Under `xp`, where the treasure of monsters that keep none goes. */
  animalTreasure: v.optional(oneOf(["one", "spread"]), "one"),
  /** Fields added to every hoard's request, such as `coinage` and `multiplier`. */
  treasure: v.optional(v.record(v.string(), v.unknown())),
});

export const levelRequestSchema = v.object({
  rooms: listOf(roomRequestSchema, 0, LIMITS.rooms),
  ...levelRulesSchema.entries,
  /** One whose Hit Dice are unknown is never drawn. */
  monsters: v.optional(v.array(v.object({ ...monsterSchema.entries, hd: v.nullable(monsterSchema.entries.hd) }))),
});

export type Contents = (typeof CONTENTS)[number];
export type RoomTableName = (typeof ROOM_TABLE_NAMES)[number];
export type MonsterGroup = v.InferOutput<typeof groupSchema>;
export type Guardian = v.InferOutput<typeof guardianSchema>;
export type StockedRoom = v.InferOutput<typeof stockedRoomSchema>;
export type RoomRequest = v.InferOutput<typeof roomRequestSchema>;
export type LevelRules = v.InferOutput<typeof levelRulesSchema>;
export type LevelRequest = v.InferInput<typeof levelRequestSchema>;

/**
 * What the GM should be told of a whole level. `no-budget`: the game has none, and `unrated`: no monster has a rating
 * that it could go by, so monsters were matched to the level. `unmatched`: the `name` to leave out fits no monster.
 */
export type Notice = { kind: "no-budget" | "unrated" } | { kind: "unmatched"; name: string };

export interface LevelPlan {
  seed: string;
  /** The request's rules, with their defaults filled in. */
  rules: LevelRules;
  rooms: StockedRoom[];
  notices?: Notice[];
}
