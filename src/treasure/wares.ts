// A goods table's rows, with their prices worked out in the smallest coin. `gold` is what a price of 1 is worth in it.
import type { Random } from "../dice/random.js";
import { roundDown } from "../money/rounding.js";
import { flatten, oddsOf } from "../tables/draw.js";
import type { Row } from "../tables/rows.js";

export interface Ware {
  row: Row;
  odds: number;
  /** A row without a price can take any. */
  cheapest: number;
  dearest: number;
  /** How many are believable in one line. A GM's row does not say. */
  most: number | undefined;
  /** What that many come to at the dearest. */
  fullest: number;
}

export function wareOf(row: Row, gold: number): Ware {
  // A row that leads to others costs what they do, so that it is passed over when none of them can be paid for.
  const leaves = (row.table ?? row.all) ? flatten([{ ...row, odds: 1 }]) : [];
  const listed = (leaves.length > 0 ? leaves : [row]).flatMap(({ price }) => price ?? [0, Infinity]);
  const prices = listed.map((price) => Math.max(1, Math.round(price * gold))).sort((a, b) => a - b);
  const [cheapest = 1, dearest = Infinity] = [prices[0], prices.at(-1)];
  return { row, odds: oddsOf(row), cheapest, dearest, most: row.most, fullest: dearest * (row.most ?? Infinity) };
}

const known = new WeakMap<Row[], { gold: number; wares: Ware[] }>();

export function waresOf(rows: Row[], gold: number): Ware[] {
  let entry = known.get(rows);
  if (entry?.gold !== gold) known.set(rows, (entry = { gold, wares: rows.map((row) => wareOf(row, gold)) }));
  return entry.wares;
}

/** Unit prices at which a believable number of a ware costs exactly `budget`. Several of a thing cost a round sum. */
export function exactPrices({ cheapest, dearest, most = 1 }: Ware, budget: number, gold: number): number[] {
  const prices = [];
  const mostOfThem = Math.min(most, budget / cheapest, 1000);
  for (let quantity = Math.max(1, Math.ceil(budget / dearest)); quantity <= mostOfThem; quantity++) {
    const price = budget / quantity;
    if (!Number.isInteger(price)) continue;
    if (quantity === 1 || Number.isInteger(price / gold) || (price < gold && price === roundDown(price)))
      prices.push(price);
  }
  return prices;
}

/** A round price in the ware's range, high enough that `quantity` of them come near to `budget`. */
export function roundPrice(ware: Ware, budget: number, quantity: number, gold: number, random: Random): number {
  const highest = Math.min(ware.dearest, budget);
  const lowest = Math.min(highest, Math.max(ware.cheapest, budget / quantity));
  const price = lowest + (highest - lowest) * random.fraction();
  return Math.max(ware.cheapest, price >= gold ? roundDown(price / gold) * gold : roundDown(price));
}

/** How well a ware would fill a line of `budget`, from 0, unaffordable, to 5. */
export function suitability({ cheapest, fullest, odds }: Ware, budget: number, gold: number): number {
  if (cheapest > budget || odds === 0) return 0;
  // A GM's row keeps its odds wherever it can be paid for.
  if (fullest >= budget) return 5;
  return fullest >= budget / 4 ? 4 : fullest >= 2000 * gold ? 3 : 2;
}

/** The last line should come out exactly; an earlier one at a broken price would leave one for every line after. */
export function isTidy(ware: Ware, budget: number, last: boolean, gold: number): boolean {
  return ware.most === undefined || (last ? exactPrices(ware, budget, gold).length > 0 : ware.cheapest % gold === 0);
}
