import { COINAGES } from "../money/coinage.js";
import { firstDice } from "../monsters/appearing.js";
import { countDice } from "../monsters/hit-dice.js";
import { hdFromRating } from "../monsters/levels.js";
import { sumOf } from "../sum.js";
import { readTreasureType } from "../treasure/types/notation.js";
import { amountAt, numberAt, textAt, valueAt } from "./data.js";
import type { GameSystem, ItemData, Statistics } from "./system.js";

export const USUAL = {
  coinage: COINAGES.standard,
  methods: { window: "shares", stocking: "shares", fallen: "shares" },
  xpTable: "bx",
  treasureForXp: false,
  characterTypes: ["character"],
} satisfies Partial<GameSystem>;

export const OLD_SCHOOL = {
  ...USUAL,
  methods: { ...USUAL.methods, stocking: "xp" },
  treasureForXp: true,
  hitPoints: "hp.value",
} satisfies Partial<GameSystem>;

export type StatisticPaths = Partial<Record<"hd" | "xp" | "number" | "lairNumber" | "type" | "treasureType", string>>;

/** Reads each statistic from its path. `amend` gives those that take more than that, from the `others` fields. */
export function statisticsAt(
  paths: StatisticPaths,
  amend?: (system: unknown) => Partial<Statistics>,
  others: string[] = [],
): Pick<GameSystem, "fields" | "read"> {
  const { hd = "", xp = "", number = "", lairNumber = "", type = "", treasureType = "" } = paths;
  return {
    fields: [...Object.values(paths), ...others].filter(Boolean),
    read: (system) => ({
      hd: countDice(valueAt(system, hd), 8),
      // A sheet that has not worked out its XP holds 0.
      xp: Math.max(0, amountAt(system, xp)) || undefined,
      number: firstDice(textAt(system, number)),
      lairNumber: firstDice(textAt(system, lairNumber)),
      type: textAt(system, type),
      treasureType: readTreasureType(textAt(system, treasureType)),
      ...amend?.(system),
    }),
  };
}

/** A level as Hit Dice. */
export function levelAt(system: unknown, path: string): number | null {
  const level = numberAt(system, path);
  return level === undefined ? null : hdFromRating(level);
}

export const METALS: Record<string, string> = { cp: "Copper", sp: "Silver", gp: "Gold" };

export function purseOf(pathOf: (coin: string) => string): Record<string, string> {
  return Object.fromEntries(Object.keys(METALS).map((coin) => [coin, pathOf(coin)]));
}

export function copperInCoin(coin: string): number {
  return amountAt(COINAGES.standard, coin);
}

export function coinWorth(copper: number): string | undefined {
  return Object.keys(METALS).find((coin) => copperInCoin(coin) === copper);
}

/** Knows "GP", "Gold Coins", "Gold Piece" and "[01.00] Gold (gp)", unless priced as something else. */
export function coinNamed({ name, system }: ItemData): string | undefined {
  const word = name
    .replace(/\[.*\]|\(.p\)|\b(coin|piece)s?\b/gi, "")
    .trim()
    .toLowerCase();
  const [coin] = Object.entries(METALS).find(([coin, metal]) => word === coin || word === metal.toLowerCase()) ?? [];
  return coin && [0, copperInCoin(coin) / 100].includes(amountAt(system, "cost")) ? coin : undefined;
}

/** A price in copper, as whole coins of each metal. */
export function inCoins(price: number): { gp: number; sp: number; cp: number } {
  const copper = Math.round(price);
  return { gp: Math.floor(copper / 100), sp: Math.floor(copper / 10) % 10, cp: copper % 10 };
}

/** A price in copper, as a whole number of the largest coin that allows one. */
export function inOneCoin(price: number): { value: number; denomination: string } {
  const denomination = Object.keys(METALS).findLast((coin) => price % copperInCoin(coin) === 0) ?? "cp";
  return { value: Math.round(price / copperInCoin(denomination)), denomination };
}

/** A price such as `{ gp: 3, sp: 5 }`, in copper. */
export function copperIn(price: unknown, otherCoins: Record<string, number> = { pp: 1000 }): number {
  const coins = Object.entries({ ...COINAGES.standard, ...otherCoins });
  return sumOf(coins, ([coin, worth]) => amountAt(price, coin) * worth);
}
