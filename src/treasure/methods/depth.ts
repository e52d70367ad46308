// The depth table: Talysman's revision, and the 1974 figures that it revises.
import * as v from "valibot";
import { rollDice } from "../../dice/formula.js";
import type { Random } from "../../dice/random.js";
import type { Roller } from "../../dice/roller.js";
import { LIMITS, oneOf, wholeNumber } from "../../input.js";
import { COINAGES, goldWorth } from "../../money/coinage.js";
import { bandFor, type Bands, meanOfBands } from "../../tables/bands.js";
import type { MagicItem } from "../hoard.js";
import { commonFields, type Method } from "../method.js";
import type { Portion } from "../portion.js";

/** So many coins times a die of so many sides. */
type Coins = [times: number, sides: number];
type Column = { silver: Coins; gold: Coins };

/** By dungeon level. `precious` is the percent chance of gems, and again of jewellery; `pieces` is their die. */
// prettier-ignore
export const DEPTHS: Bands<{ uniform: Column; classic: Column; precious: number; pieces: number; magic: number }> = [
  { upTo: 1,        uniform: { silver: [200, 6],   gold: [40, 6] },   classic: { silver: [100, 6],   gold: [10, 6] },   precious: 5,  pieces: 6,  magic: 5 },
  { upTo: 3,        uniform: { silver: [500, 6],   gold: [100, 6] },  classic: { silver: [100, 12],  gold: [100, 6] },  precious: 10, pieces: 6,  magic: 5 },
  { upTo: 5,        uniform: { silver: [1000, 6],  gold: [200, 6] },  classic: { silver: [1000, 6],  gold: [200, 6] },  precious: 20, pieces: 6,  magic: 10 },
  { upTo: 7,        uniform: { silver: [2000, 6],  gold: [400, 6] },  classic: { silver: [2000, 6],  gold: [500, 6] },  precious: 30, pieces: 6,  magic: 15 },
  { upTo: 9,        uniform: { silver: [5000, 6],  gold: [1000, 6] }, classic: { silver: [5000, 6],  gold: [1000, 6] }, precious: 40, pieces: 12, magic: 20 },
  { upTo: 12,       uniform: { silver: [10000, 6], gold: [2000, 6] }, classic: { silver: [5000, 6],  gold: [2000, 6] }, precious: 50, pieces: 12, magic: 25 },
  { upTo: Infinity, uniform: { silver: [20000, 6], gold: [4000, 6] }, classic: { silver: [10000, 6], gold: [5000, 6] }, precious: 50, pieces: 12, magic: 30 },
];

export const GOLD_PERCENT = 50;
export const MAP_PERCENT = 25;

/** By d100, in gold pieces. One gem in six is worth its `stepped` value. */
export const GEM_VALUES: Bands<{ value: number; stepped: number }> = [
  { upTo: 10, value: 10, stepped: 50 },
  { upTo: 25, value: 50, stepped: 100 },
  { upTo: 75, value: 100, stepped: 500 },
  { upTo: 90, value: 500, stepped: 1000 },
  { upTo: 100, value: 1000, stepped: 5000 },
];

/** By d100, in gold pieces. */
export const JEWELLERY_VALUES: Bands<{ dice: number; sides: number; times: number }> = [
  { upTo: 20, dice: 3, sides: 6, times: 100 },
  { upTo: 80, dice: 1, sides: 6, times: 1000 },
  { upTo: 100, dice: 1, sides: 10, times: 1000 },
];

const MEAN_GEM = meanOfBands(GEM_VALUES, ({ value, stepped }) => (5 * value + stepped) / 6);
const MEAN_JEWEL = meanOfBands(JEWELLERY_VALUES, ({ dice, sides, times }) => (dice * (sides + 1) * times) / 2);

/** By d100. */
export const MAPS: Bands<{ name: string }> = [
  { upTo: 60, name: "Map to a treasure" },
  { upTo: 90, name: "Map to a magic item" },
  { upTo: 100, name: "Map to a treasure and a magic item" },
];

const schema = v.object({
  method: v.literal("depth"),
  level: wholeNumber(1, LIMITS.level),
  table: v.optional(oneOf(["uniform", "classic"]), "uniform"),
  ...commonFields,
});

export type DepthRequest = v.InferInput<typeof schema>;

export const depth: Method<v.InferOutput<typeof schema>> = {
  schema,
  coinage: () => COINAGES.standard,
  roll({ level, table, magic }, coinage, roller) {
    const { random } = roller;
    const row = bandFor(DEPTHS, level);
    const gp = goldWorth(coinage);
    const comesUp = (percent: number) => random.roll(100) <= percent;
    const coins = (kind: "silver" | "gold", worth: number): Portion => {
      const [times, sides] = row[table][kind];
      return { kind, value: times * random.roll(sides) * worth, onlyCoin: true };
    };
    const pieces = (kind: "gems" | "jewellery", rollValue: (random: Random) => number): Portion => {
      return { kind, pieces: Array.from({ length: random.roll(row.pieces) }, () => rollValue(random) * gp) };
    };

    const portions = [coins("silver", coinage.sp ?? gp / 10)];
    if (comesUp(GOLD_PERCENT)) portions.push(coins("gold", gp));
    if (comesUp(row.precious)) portions.push(pieces("gems", rollGem));
    if (comesUp(row.precious)) portions.push(pieces("jewellery", rollJewellery));
    if (!magic || !comesUp(row.magic)) return { portions };
    return comesUp(MAP_PERCENT) ? { portions, magic: [rollMap(roller)] } : { portions, finds: [{ depth: level }] };
  },
  odds({ level, table }, coinage) {
    const { precious, pieces, [table]: column } = bandFor(DEPTHS, level);
    const gp = goldWorth(coinage);
    const coins = ([times, sides]: Coins) => (times * (sides + 1)) / 2;
    const stones = (precious / 100) * ((pieces + 1) / 2) * (MEAN_GEM + MEAN_JEWEL);
    const gold = (GOLD_PERCENT / 100) * coins(column.gold) + stones;
    return { mean: coins(column.silver) * (coinage.sp ?? gp / 10) + gold * gp, empty: 0 };
  },
};

function rollGem(random: Random): number {
  const { value, stepped } = bandFor(GEM_VALUES, random.roll(100));
  return random.roll(6) === 1 ? stepped : value;
}

function rollJewellery(random: Random): number {
  const { dice, sides, times } = bandFor(JEWELLERY_VALUES, random.roll(100));
  return rollDice(dice, sides, random) * times;
}

function rollMap({ random }: Roller): MagicItem {
  const looks = `a map ${random.pick(["inked on linen", "burnt into hide", "scratched on slate", "in a bone case"])}`;
  return { name: bandFor(MAPS, random.roll(100)).name, quantity: 1, category: "map", looks };
}
