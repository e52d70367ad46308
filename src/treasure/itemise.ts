import type { Roller } from "../dice/roller.js";
import { type Coinage, priceUnit } from "../money/coinage.js";
import { coinItem, coinItems, METAL_COINS, worthOfMetal } from "../money/coins.js";
import { roundDown } from "../money/rounding.js";
import { drawUnpriced, goodsWorth, piecesWorth } from "./goods.js";
import type { HoardItem, Lot } from "./hoard.js";
import { lotOf, valueOf } from "./lots.js";
import { type Portion, worthOf } from "./method.js";

/** Copper, silver and gold pieces in a heap of mixed coin, by count. */
export const COIN_MIX = { copper: 3, silver: 2, gold: 1 } as const;

const METALWORK_CHANCE = 1 / 3;
const METALWORK_LINES = 2;

/** Turns a portion into things that players can pick up, and that add up to its value exactly. */
export function itemise(portion: Portion, coinage: Coinage, roller: Roller): Lot {
  const { kind } = portion;
  const things = thingsIn(portion, coinage, roller).map((thing) => asCoin(thing, coinage));
  const largestCoin = isMetal(kind) ? worthOfMetal(kind, coinage) : Infinity;
  const coins = coinItems(worthOf(portion) - valueOf(things), coinage, largestCoin);
  return lotOf(kind, isMetal(kind) || kind === "loot" ? [...coins, ...things] : [...things, ...coins]);
}

/** A GM's row of coins goes into purses only where the coinage has that coin, at that worth. */
function asCoin(item: HoardItem, coinage: Coinage): HoardItem {
  const { coin, name, quantity, unitValue, weight } = item;
  if (!coin) return item;
  return coinage[coin] === unitValue ? coinItem(coin, quantity, coinage) : { name, quantity, unitValue, weight };
}

/** Whatever these leave of the portion's value is paid in coin. */
function thingsIn(portion: Portion, coinage: Coinage, roller: Roller): HoardItem[] {
  const { kind } = portion;
  if (kind === "coins") return mixedCoins(worthOf(portion), coinage);

  const { random } = roller;
  const shop = { rows: roller.table(`goods-${kind}`), gold: priceUnit(coinage), random };
  if ("unpriced" in portion) return drawUnpriced(portion.unpriced, shop);
  if ("pieces" in portion) return piecesWorth(portion.pieces, shop);

  const somePart = (least: number, most: number) => roundDown((portion.value * random.between(least, most)) / 100);
  if (kind === "loot") return goodsWorth(somePart(40, 80), shop);
  if (!isMetal(kind)) return goodsWorth(portion.value, shop);
  return !portion.onlyCoin && random.chance(METALWORK_CHANCE)
    ? goodsWorth(somePart(15, 45), shop, METALWORK_LINES)
    : [];
}

function mixedCoins(value: number, coinage: Coinage): HoardItem[] {
  const metals = (["gold", "silver", "copper"] as const).filter((metal) => METAL_COINS[metal] in coinage);
  const oneMix = metals.reduce((sum, metal) => sum + COIN_MIX[metal] * worthOfMetal(metal, coinage), 0);
  const mixes = oneMix && Math.floor(value / oneMix);
  const mixed = mixes ? metals.map((metal) => coinItem(METAL_COINS[metal], COIN_MIX[metal] * mixes, coinage)) : [];
  return [...mixed, ...coinItems(value - mixes * oneMix, coinage, worthOfMetal("silver", coinage))];
}

function isMetal(kind: string): kind is keyof typeof METAL_COINS {
  return Object.hasOwn(METAL_COINS, kind);
}
