import { remembered } from "../remembered.js";
import type { HoardItem } from "../treasure/hoard.js";
import { type Coinage, goldWorth } from "./coinage.js";

const COINS_TO_THE_POUND = 50;

export const METAL_COINS = { copper: "cp", silver: "sp", electrum: "ep", gold: "gp", platinum: "pp" } as const;

export type Metal = keyof typeof METAL_COINS;

export function isMetal(kind: string): kind is Metal {
  return Object.hasOwn(METAL_COINS, kind);
}

/** A coinage that lacks the metal pays in its main coin. */
export function worthOfMetal(metal: Metal, coinage: Coinage): number {
  return coinage[METAL_COINS[metal]] ?? goldWorth(coinage);
}

const namesOf = remembered((coin) => {
  const [metal] = Object.entries(METAL_COINS).find(([, key]) => key === coin) ?? [];
  const name = metal ? `${metal} piece` : coin === "$" ? "dollar" : `${coin} coin`;
  return { name, plural: `${name}s` };
});

export function coinItem(coin: string, quantity: number, coinage: Coinage): HoardItem {
  const { name, plural } = namesOf(coin);
  return { name, plural, quantity, unitValue: coinage[coin] ?? 1, weight: 1 / COINS_TO_THE_POUND, coin };
}

/** The coins that hoards are counted in, largest first: no electrum or platinum where there are others. */
function everydayCoins(coinage: Coinage): [coin: string, worth: number][] {
  const coins = Object.entries(coinage).filter(([coin, worth]) => worth === 1 || (coin !== "ep" && coin !== "pp"));
  return coins.sort((a, b) => b[1] - a[1]);
}

/** `value` in as few coins as can be, none worth more than `largest`. */
export function coinItems(value: number, coinage: Coinage, largest = Infinity): HoardItem[] {
  if (value === 0) return [];
  const coins = [];
  for (const [coin, worth] of everydayCoins(coinage)) {
    if (worth <= largest && worth <= value) coins.push(coinItem(coin, Math.floor(value / worth), coinage));
    if (worth <= largest) value %= worth;
  }
  return coins;
}
