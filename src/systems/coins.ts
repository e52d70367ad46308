// Coins and prices, as the game systems keep them.
import { COINAGES } from "../money/coinage.js";
import { sumOf } from "../sum.js";
import { amountAt } from "./data.js";
import type { ItemData } from "./system.js";

export const METAL_NAMES: Record<string, string> = { cp: "Copper", sp: "Silver", gp: "Gold" };

export function purseOf(pathOf: (coin: string) => string): Record<string, string> {
  return Object.fromEntries(Object.keys(METAL_NAMES).map((coin) => [coin, pathOf(coin)]));
}

export function copperInCoin(coin: string): number {
  return amountAt(COINAGES.standard, coin);
}

export function coinWorthCopper(copper: number): string | undefined {
  return Object.keys(METAL_NAMES).find((coin) => copperInCoin(coin) === copper);
}

/** Knows "GP", "Gold Coins", "Gold Piece" and "[01.00] Gold (gp)", unless priced as something else. */
export function coinNamed({ name, system }: ItemData): string | undefined {
  const word = name
    .replace(/\[.*\]|\(.p\)|\b(coin|piece)s?\b/gi, "")
    .trim()
    .toLowerCase();
  const [coin] =
    Object.entries(METAL_NAMES).find(([coin, metal]) => word === coin || word === metal.toLowerCase()) ?? [];
  return coin && [0, copperInCoin(coin) / 100].includes(amountAt(system, "cost")) ? coin : undefined;
}

/** A price in copper, as whole coins of each metal. */
export function inCoins(price: number): { gp: number; sp: number; cp: number } {
  const copper = Math.round(price);
  return { gp: Math.floor(copper / 100), sp: Math.floor(copper / 10) % 10, cp: copper % 10 };
}

/** A price in copper, as a whole number of the largest coin that allows one. */
export function inOneCoin(price: number): { value: number; denomination: string } {
  const denomination = Object.keys(METAL_NAMES).findLast((coin) => price % copperInCoin(coin) === 0) ?? "cp";
  return { value: Math.round(price / copperInCoin(denomination)), denomination };
}

/** A price such as `{ gp: 3, sp: 5 }`, in copper. */
export function copperIn(price: unknown, otherCoins: Record<string, number> = { pp: 1000 }): number {
  const coins = Object.entries({ ...COINAGES.standard, ...otherCoins });
  return sumOf(coins, ([coin, worth]) => amountAt(price, coin) * worth);
}
