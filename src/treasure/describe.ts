import type { Coinage } from "../money/coinage.js";
import { formatCoins, formatCount, formatMoney } from "../money/format.js";
import { sumOf } from "../sum.js";
import type { Hoard, HoardItem } from "./hoard.js";

/** "163 gp", "3 wolf pelts", "handcart". */
export function countItem({ name, plural, quantity, coin }: HoardItem): string {
  if (coin) return formatCoins(quantity, coin);
  if (quantity === 1) return name;
  // A GM's own name comes with no plural, unless it is one already.
  return `${formatCount(quantity)} ${plural ?? (/^\S+s( of\b|$)|[^s]s$/.test(name) ? name : `× ${name}`)}`;
}

/** "3 wolf pelts (25 gp each)". `largestCoin` is as for `formatMoney`. */
export function describeItem(item: HoardItem, coinage: Coinage, largestCoin?: number): string {
  if (item.coin || item.unitValue === null) return countItem(item);
  return `${countItem(item)} (${formatMoney(item.unitValue, coinage, largestCoin)}${item.quantity > 1 ? " each" : ""})`;
}

/** In pounds, to one decimal place. */
export function weightOf({ lots, magic = [] }: Pick<Hoard, "lots"> & Partial<Pick<Hoard, "magic">>): number {
  const things = [...lots.flatMap((lot) => lot.items), ...magic];
  return Math.round(sumOf(things, ({ quantity, weight = 0 }) => quantity * weight) * 10) / 10;
}

export function holdsNothing({ lots, magic }: Hoard): boolean {
  return lots.length + magic.length === 0;
}
