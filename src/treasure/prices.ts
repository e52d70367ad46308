// Prices here are in the smallest coin; `gold` is what a gold piece is worth in it.
import type { Random } from "../dice/random.js";
import { roundDown } from "../money/rounding.js";
import type { Row } from "../tables/rows.js";

/** A row without a price can take any. */
export function priceRange({ price }: Row, gold: number): [least: number, most: number] {
  if (price === undefined) return [1, Infinity];
  const [least, most] = typeof price === "number" ? [price, price] : price;
  const inCoin = (amount: number) => Math.max(1, Math.round(amount * gold));
  return [inCoin(Math.min(least, most)), inCoin(Math.max(least, most))];
}

export function canCost(row: Row, price: number, gold: number): boolean {
  const [least, most] = priceRange(row, gold);
  return least <= price && price <= most;
}

/** The most that one believable line of the row is worth. */
export function capacityOf(row: Row, gold: number): number {
  return priceRange(row, gold)[1] * (row.most ?? 1);
}

export function suits(row: Row, budget: number, gold: number): boolean {
  return priceRange(row, gold)[0] <= budget && budget <= capacityOf(row, gold);
}

/** Unit prices at which a believable number of the row costs exactly `budget`. Several of a thing cost a round sum. */
export function exactPrices(row: Row, budget: number, gold: number): number[] {
  const [least, most] = priceRange(row, gold);
  const mostOfThem = Math.min(row.most ?? 1, budget / least, 1000);
  const prices = [];
  for (let quantity = Math.max(1, Math.ceil(budget / most)); quantity <= mostOfThem; quantity++) {
    const price = budget / quantity;
    const round = quantity === 1 || price % gold === 0 || (price < gold && price === roundDown(price));
    if (Number.isInteger(price) && round) prices.push(price);
  }
  return prices;
}

/** A round price in the row's range, high enough that `quantity` of them come near to `budget`. */
export function roundPrice(row: Row, budget: number, quantity: number, gold: number, random: Random): number {
  const [least, most] = priceRange(row, gold);
  const highest = Math.min(most, budget);
  const lowest = Math.min(highest, Math.max(least, budget / quantity));
  const price = lowest + (highest - lowest) * random.fraction();
  const wholeGold = roundDown(price / gold) * gold;
  return Math.max(least, price >= gold ? wholeGold : roundDown(price));
}
