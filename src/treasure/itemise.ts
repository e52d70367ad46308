import type { Roller } from "../dice/roller.js";
import { type Coinage, priceUnit } from "../money/coinage.js";
import { coinItem, coinItems, isMetal, METAL_COINS, worthOfMetal } from "../money/coins.js";
import { roundDown } from "../money/rounding.js";
import { sum, sumOf } from "../sum.js";
import { drawUnpriced, goodsWorth, MOST_LINES, piecesWorth, type Shop } from "./goods.js";
import type { HoardItem, Lot } from "./hoard.js";
import type { Kind } from "./letters.js";
import { lotOf, valueOfItems } from "./lots.js";
import { ownSkins, ownYoung } from "./own-kind.js";
import { type Owner, suitedTo } from "./owner.js";
import { type Portion, worthOf } from "./portion.js";

/** Copper, silver and gold pieces in a heap of mixed coin, by count. */
export const COIN_MIX = { copper: 3, silver: 2, gold: 1 } as const;

const METALWORK_CHANCE = 1 / 3;
const METALWORK_LINES = 2;

/** Turns a portion into things that players can pick up, and that add up to its value exactly. */
export function itemise(portion: Portion, coinage: Coinage, roller: Roller, owner?: Owner): Lot {
  const { kind } = portion;
  const things = thingsIn(portion, coinage, roller, owner).map((thing) => asCoin(thing, coinage));
  const largestCoin = isMetal(kind) ? worthOfMetal(kind, coinage) : Infinity;
  const coins = coinItems(worthOf(portion) - valueOfItems(things), coinage, largestCoin);
  const coinLeads = kind === "loot" || (isMetal(kind) && !things[0]?.coin);
  return lotOf(kind, coinLeads ? coins.concat(things) : things.concat(coins));
}

/** A GM's row of coins goes into purses only where the coinage has that coin, at that worth. */
function asCoin(item: HoardItem, coinage: Coinage): HoardItem {
  const { coin, name, quantity, unitValue, weight } = item;
  if (!coin) return item;
  return coinage[coin] === unitValue ? coinItem(coin, quantity, coinage) : { name, quantity, unitValue, weight };
}

/** Whatever these leave of the portion's value is paid in coin. */
function thingsIn(portion: Portion, coinage: Coinage, roller: Roller, owner?: Owner): HoardItem[] {
  if ("unpriced" in portion) {
    // Many shares come as several of each thing.
    const lines = Math.min(portion.unpriced, MOST_LINES);
    const quantities = Array.from({ length: lines }, (_, line) => Math.ceil((portion.unpriced - line) / lines));
    return unpricedThings(portion.kind, quantities, coinage, roller, portion.owner ?? owner).flat();
  }
  const { kind } = portion;
  if (kind === "coins") return mixedCoins(worthOf(portion), coinage);
  if (kind === "electrum" || kind === "platinum") {
    const quantity = Math.floor(worthOf(portion) / worthOfMetal(kind, coinage));
    return quantity > 0 ? [coinItem(METAL_COINS[kind], quantity, coinage)] : [];
  }

  const { random } = roller;
  const shop = shopFor(kind, coinage, roller, owner);
  if ("pieces" in portion) return piecesWorth(portion.pieces, shop);

  const somePart = (least: number, most: number) => roundDown((portion.value * random.between(least, most)) / 100);
  if (kind === "loot") return goodsWorth(somePart(40, 80), shop);
  if (portion.carcasses && !roller.tables["goods-furs"]) {
    const skins = ownSkins(portion.carcasses, portion.value, shop.gold);
    return [...skins, ...goodsWorth(portion.value - valueOfItems(skins), shop)];
  }
  if (!isMetal(kind)) return goodsWorth(portion.value, shop);
  return !portion.onlyCoin && random.chance(METALWORK_CHANCE)
    ? goodsWorth(somePart(15, 45), shop, METALWORK_LINES)
    : [];
}

/** The things of each line, for the GM to price. A GM's own table of young stands, whoever the owner is. */
export function unpricedThings(kind: Kind, quantities: number[], coinage: Coinage, roller: Roller, owner?: Owner) {
  const young = kind === "young" && !roller.tables["goods-young"] && ownYoung(owner, roller.random);
  const litter = Math.min(owner?.nature === "beast" ? 12 : 4, sum(quantities));
  if (young) return [[{ ...young, quantity: litter }]];
  return kind === "coins" ? [] : drawUnpriced(quantities, shopFor(kind, coinage, roller, owner));
}

function shopFor(kind: Exclude<Kind, "coins">, coinage: Coinage, roller: Roller, owner?: Owner): Shop {
  return { rows: suitedTo(roller.table(`goods-${kind}`), owner), gold: priceUnit(coinage), random: roller.random };
}

function mixedCoins(value: number, coinage: Coinage): HoardItem[] {
  const metals = (["gold", "silver", "copper"] as const).filter((metal) => METAL_COINS[metal] in coinage);
  const oneMix = sumOf(metals, (metal) => COIN_MIX[metal] * worthOfMetal(metal, coinage));
  const mixes = oneMix && Math.floor(value / oneMix);
  const mixed = mixes ? metals.map((metal) => coinItem(METAL_COINS[metal], COIN_MIX[metal] * mixes, coinage)) : [];
  return [...mixed, ...coinItems(value - mixes * oneMix, coinage, worthOfMetal("silver", coinage))];
}
