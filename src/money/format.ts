import { type Coinage, mainCoin } from "./coinage.js";
import { coinItems } from "./coins.js";

const numbers = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return numbers.format(count);
}

export function formatCoins(count: number, coin: string): string {
  return /^\p{Sc}$/u.test(coin) ? `${coin}${formatCount(count)}` : `${formatCount(count)} ${coin}`;
}

/** "1,250 gp", "12 gp 5 sp", "$70". On a silver standard, pass the worth of a silver piece as `largest`. */
export function formatMoney(value: number, coinage: Coinage, largest = Infinity): string {
  const coins = coinItems(Math.round(value), coinage, largest);
  return (
    coins.map(({ quantity, coin = "" }) => formatCoins(quantity, coin)).join(" ") || formatCoins(0, mainCoin(coinage))
  );
}
