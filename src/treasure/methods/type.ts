// B/X treasure types: the letters on a monster's sheet, or with no monsters, unguarded treasure by level.
import * as v from "valibot";
import { meanOfFormula, rollFormula } from "../../dice/formula.js";
import type { Roller } from "../../dice/roller.js";
import { InputError, LIMITS, listOf, numberIn, wholeNumber } from "../../input.js";
import { type Coinage, COINAGES, goldWorth } from "../../money/coinage.js";
import { sumOf } from "../../sum.js";
import { bandFor, meanOfBands } from "../../tables/bands.js";
import type { MagicFind } from "../magic/find.js";
import { commonFields, groupFields, type Haul, type Method } from "../method.js";
import type { Portion } from "../portion.js";
import { isInLair, parseTreasureType } from "../types/notation.js";
import {
  CARRIED_BY_EACH,
  type Column,
  COLUMNS,
  GEMS,
  JEWEL,
  LAIR_COINS,
  type TreasureType,
  TYPES,
  UNGUARDED,
} from "../types/tables.js";

const LETTERS = "a treasure type from A to V, such as D or (P) B";

/** Each of these rolls three dice or more. */
const MOST_ROLLS = LIMITS.dice / 2;
const MOST_LAIR_ROLLS = 100;

const MEAN_GEM = meanOfBands(GEMS, ({ value }) => value);
const MEAN_JEWEL = meanOfFormula(JEWEL) ?? 0;

const groupSchema = v.object({
  ...groupFields,
  hd: v.optional(groupFields.hd),
  treasureType: v.pipe(
    v.string(LETTERS),
    v.check((text) => parseTreasureType(text).length > 0, LETTERS),
  ),
  /** How many there are in a usual lair. Fewer have less, in proportion. */
  usualCount: v.optional(numberIn(0, 1e6)),
});

const schema = v.object({
  method: v.literal("type"),
  monsters: v.optional(listOf(groupSchema, 1, LIMITS.monsters)),
  /** The dungeon level, which alone decides unguarded treasure. */
  level: v.optional(wholeNumber(1, LIMITS.level)),
  /** Away from it, there is only what the monsters carry. */
  lair: v.optional(v.boolean(), true),
  ...commonFields,
});

export type TypeRequest = v.InferInput<typeof schema>;
type Request = v.InferOutput<typeof schema>;

/** One type to be rolled so many `times`. Its coins are multiplied by `coins`, and its stones by `stones`. */
interface Entry {
  name: string;
  cells: TreasureType;
  times: number;
  coins: number;
  stones: number;
}

export const type: Method<Request> = {
  schema,
  coinage: () => COINAGES.standard,
  roll: (request, coinage, roller) => rollEntries(entriesOf(request), coinage, roller, request.level),
  odds(request, coinage) {
    const odds = { mean: 0, empty: 1 };
    for (const entry of entriesOf(request)) {
      for (const column of COLUMNS) {
        const [percent, dice] = entry.cells[column] ?? [0, "0"];
        const count = (meanOfFormula(dice) ?? 0) * scaleOf(column, entry);
        odds.mean += ((entry.times * percent) / 100) * count * meanWorth(column, coinage);
        odds.empty *= (1 - percent / 100) ** entry.times;
      }
    }
    return odds;
  },
};

function entriesOf({ monsters, level, lair }: Request): Entry[] {
  if (!monsters) {
    if (!level) throw new InputError("monsters", "takes a list of monsters, unless a level is given");
    return [{ name: "", cells: bandFor(UNGUARDED, level), times: 1, coins: 1, stones: 1 }];
  }
  const entries = monsters.flatMap(({ treasureType, count }, index) => {
    // A chief and his tribe, with one type between them, have one hoard.
    const fellows = monsters.filter((other) => other.treasureType === treasureType);
    const isFirst = fellows[0] === monsters[index];
    const usual = Math.max(1, ...fellows.map(({ usualCount = 0 }) => usualCount));
    const part = Math.min(1, sumOf(fellows, (fellow) => fellow.count) / usual);
    return parseTreasureType(treasureType).flatMap((term): Entry | [] => {
      if (isInLair(term) && !(lair && isFirst)) return [];
      if ("gold" in term) return { name: "", cells: { gp: [100, term.gold] }, times: 1, coins: part, stones: 1 };
      const { letter: name, times } = term;
      const cells = TYPES[name] ?? {};
      if (isInLair(term)) return { name, cells, times, coins: LAIR_COINS * part, stones: part };
      if (CARRIED_BY_EACH.includes(name)) return { name, cells, times: count, coins: times, stones: 1 };
      return isFirst ? { name, cells, times, coins: 1, stones: 1 } : [];
    });
  });
  const rollsOf = (list: Entry[]) => sumOf(list, ({ times }) => times);
  const hoards = entries.filter(({ name }) => !CARRIED_BY_EACH.includes(name));
  if (rollsOf(entries) > MOST_ROLLS || rollsOf(hoards) > MOST_LAIR_ROLLS) {
    throw new InputError("monsters", `takes ${MOST_ROLLS} purses and ${MOST_LAIR_ROLLS} other types at most`);
  }
  return entries;
}

/** The dice go along each type's row, a chance and then an amount. What each stone is worth comes last. */
function rollEntries(entries: Entry[], coinage: Coinage, roller: Roller, depth?: number): Haul {
  const amountOf = (dice: string, purpose: string, whose?: string) =>
    rollFormula(dice, { roll: (sides) => roller.roll(sides, purpose, whose) }) ?? 0;
  const counts = new Map<Column, number>();
  const finds: MagicFind[] = [];
  for (const entry of entries) {
    const { name, cells } = entry;
    const comesUp = (percent: number, purpose: string) => percent === 100 || roller.roll(100, purpose, name) <= percent;
    for (let time = 0; time < entry.times; time++) {
      for (const column of COLUMNS) {
        const cell = cells[column];
        if (!cell || !comesUp(cell[0], `${column}Chance`)) continue;
        const count = Math.max(1, Math.round(amountOf(cell[1], column, name) * scaleOf(column, entry)));
        counts.set(column, (counts.get(column) ?? 0) + count);
      }
      const [percent, ...items] = cells.magic ?? [];
      for (const [dice, categories] of percent && comesUp(percent, "magicChance") ? items : []) {
        finds.push(...Array.from({ length: amountOf(dice, "magic", name) }, () => ({ categories, depth })));
      }
    }
  }

  const gp = goldWorth(coinage);
  const portions = COLUMNS.flatMap((column): Portion | [] => {
    const length = counts.get(column);
    if (!length) return [];
    if (column === "gems" || column === "jewellery") {
      const rollWorth = () =>
        column === "gems" ? bandFor(GEMS, roller.roll(20, "gem")).value : amountOf(JEWEL, "jewel");
      return { kind: column, pieces: Array.from({ length }, () => rollWorth() * gp) };
    }
    return { kind: metalOf(column, coinage), value: length * meanWorth(column, coinage), onlyCoin: true };
  });
  return { portions, finds };
}

function scaleOf(column: Column, { coins, stones }: Entry): number {
  return column === "gems" || column === "jewellery" ? stones : coins;
}

/** Electrum and platinum keep their B/X worth, whatever the coinage makes of them. */
function meanWorth(column: Column, coinage: Coinage): number {
  const inGold = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 5, gems: MEAN_GEM, jewellery: MEAN_JEWEL };
  return (column === "cp" || column === "sp" ? coinage[column] : undefined) ?? inGold[column] * goldWorth(coinage);
}

function metalOf(coin: Exclude<Column, "gems" | "jewellery">, coinage: Coinage) {
  if (coin === "ep") return "ep" in coinage ? "electrum" : "silver";
  if (coin === "pp") return "pp" in coinage ? "platinum" : "gold";
  return ({ cp: "copper", sp: "silver", gp: "gold" } as const)[coin];
}
