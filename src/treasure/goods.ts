import { rollFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import { roundDown } from "../money/rounding.js";
import { draw, flatten } from "../tables/draw.js";
import { nameOf } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { HoardItem } from "./hoard.js";
import { canCost, capacityOf, exactPrices, priceRange, roundPrice, suits } from "./prices.js";

/** One kind's table, with what a gold piece is worth in the smallest coin. */
export interface Shop {
  rows: Row[];
  gold: number;
  random: Random;
}

const MOST_LINES = 8;

/** A few lines of goods worth `value`, or less by what nothing in the table is cheap enough to fill. */
export function goodsWorth(value: number, shop: Shop): HoardItem[] {
  const { rows, gold, random } = shop;
  const lines: HoardItem[] = [];
  const used = new Set<Row>();
  const wanted = linesFor(value / gold, random);
  let left = value;

  function buy(row: Row, line: Bought | undefined): void {
    if (!line) return;
    used.add(row);
    lines.push(itemFrom(row, line, random));
    left -= line.quantity * line.unitValue;
  }

  for (let turn = 1; turn <= MOST_LINES && left > 0; turn++) {
    const last = turn >= wanted;
    const budget = last ? left : (left * random.between(35, 75)) / 100;
    const drawn = draw(rows, random, bestOf(rows, shop, used, budget, last));
    drawn.forEach((row, index) => {
      // Overlapping rows share the budget.
      const share = Math.min(left, Math.floor(budget / drawn.length));
      buy(row, fit(row, last && index === drawn.length - 1 ? left : share, last, shop));
    });
    // Rows without prices would turn the last few coppers into further, worthless, rubies.
    if (last && drawn.some((row) => row.price === undefined)) return lines;
  }

  // A lot beyond anything believable: the rest comes as more of the dearest things.
  for (const row of left > 0 ? dearestFirst(shop) : []) {
    const [, unitValue] = priceRange(row, gold);
    if (left >= unitValue) buy(row, { quantity: Math.floor(left / unitValue), unitValue });
  }
  return lines;
}

/** Pieces whose values the dice have fixed, such as the depth table's gems. Equal ones may come as a set. */
export function piecesWorth(values: number[], shop: Shop): HoardItem[] {
  const { gold, random } = shop;
  const rows = flatten(shop.rows);
  const used = new Set<Row>();
  const lines: HoardItem[] = [];
  const left = values.toSorted((a, b) => b - a);
  while (left.length > 0) {
    const [unitValue = 0] = left;
    const fitting = rows.filter((row) => canCost(row, unitValue, gold));
    const [row] = fitting.length > 0 ? draw(fitting, random, (other) => !used.has(other)) : [];
    const equal = left.lastIndexOf(unitValue) + 1;
    const quantity = row ? Math.min(row.most ?? 1, random.between(Math.ceil(equal / 2), equal)) : 1;
    lines.push(...(row ? [itemFrom(row, { quantity, unitValue }, random)] : goodsWorth(unitValue, shop)));
    left.splice(0, quantity);
    if (row?.most) used.add(row);
  }
  return lines;
}

/** A thing for each share, for the GM to price. Many shares come as several of each. */
export function drawUnpriced(shares: number, { rows, random }: Shop): HoardItem[] {
  const used = new Set<Row>();
  const lines = Math.min(shares, MOST_LINES);
  return Array.from({ length: lines }, (_, line) => Math.ceil((shares - line) / lines)).flatMap((times) =>
    draw(rows, random, (row) => !used.has(row) && (times === 1 || row.most !== 1)).map((row) => {
      used.add(row);
      return itemFrom(row, { quantity: times * (rolledQuantity(row, random) ?? 1), unitValue: null }, random);
    }),
  );
}

interface Bought {
  quantity: number;
  unitValue: number;
}

function linesFor(gold: number, random: Random): number {
  if (gold < 15) return 1;
  return gold < 100 ? random.between(1, 2) : gold < 1000 ? random.between(2, 3) : random.between(2, 4);
}

/** The strictest test that some row passes: new and exact, new and suitable, big enough, or merely affordable. */
function bestOf(rows: Row[], { gold }: Shop, used: Set<Row>, budget: number, last: boolean): (row: Row) => boolean {
  const affordable = (row: Row) => priceRange(row, gold)[0] <= budget;
  // A GM's row says nothing of how many are believable, so it keeps its odds wherever it can be paid for.
  const believable = (test: (row: Row) => boolean) => (row: Row) =>
    row.most === undefined ? affordable(row) : !used.has(row) && test(row);
  // An early line at a broken price would leave a broken price for every line after it.
  const tidy = (row: Row) => (last ? exactPrices(row, budget, gold).length > 0 : priceRange(row, gold)[0] % gold === 0);
  const tests = [
    believable((row) => suits(row, budget, gold) && tidy(row)),
    believable((row) => suits(row, budget, gold)),
    believable((row) => affordable(row) && capacityOf(row, gold) >= budget / 4),
    believable((row) => affordable(row) && capacityOf(row, gold) >= 2000 * gold),
  ];
  return tests.find((test) => rows.some((row) => row.table ?? row.all ?? test(row))) ?? affordable;
}

/** How many of a row, and at what price, for at most `budget`; for all of it where the line is the `last`. */
function fit(row: Row, budget: number, last: boolean, { gold, random }: Shop): Bought | undefined {
  const rolled = rolledQuantity(row, random);
  if (row.price === undefined) {
    const quantity = Math.min(rolled ?? 1, budget);
    const unitValue = last && budget % quantity === 0 ? budget / quantity : roundDown(budget / quantity);
    return budget > 0 ? { quantity, unitValue } : undefined;
  }

  const exact = last && rolled === undefined ? exactPrices(row, budget, gold) : [];
  const most = rolled ?? row.most ?? 1;
  const unitValue = exact.length > 0 ? random.pick(exact) : roundPrice(row, budget, most, gold, random);
  const quantity = Math.min(most, Math.floor(budget / unitValue));
  return quantity > 0 ? { quantity, unitValue } : undefined;
}

function dearestFirst({ rows, gold }: Shop): Row[] {
  const plentiful = flatten(rows).filter((row) => row.price !== undefined && row.most !== 1);
  return plentiful.sort((a, b) => priceRange(b, gold)[1] - priceRange(a, gold)[1]);
}

function rolledQuantity({ quantity }: Row, random: Random): number | undefined {
  const rolled = quantity === undefined ? null : rollFormula(quantity, random);
  return rolled === null ? undefined : Math.max(1, rolled);
}

function itemFrom(row: Row, amount: Pick<HoardItem, "quantity" | "unitValue">, random: Random): HoardItem {
  const { weight = 1, uuid, coin } = row;
  return { ...nameOf(row, random), ...amount, weight, ...(uuid && { uuid }), ...(coin && { coin }) };
}
