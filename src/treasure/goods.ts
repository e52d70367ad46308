import { rollFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import { roundDown } from "../money/rounding.js";
import { draw, flatten } from "../tables/draw.js";
import { nameOf } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { HoardItem } from "./hoard.js";
import { exactPrices, isTidy, roundPrice, suitability, type Ware, wareOf, waresOf } from "./wares.js";

/** One kind's table, with what a gold piece is worth in the smallest coin. */
export interface Shop {
  rows: Row[];
  gold: number;
  random: Random;
}

export const MOST_LINES = 8;
const NAME_TRIES = 10;

/** A few lines of goods worth `value`, or less by what `mostLines`, or the cheapest thing, cannot fill. */
export function goodsWorth(value: number, shop: Shop, mostLines = MOST_LINES): HoardItem[] {
  const { gold, random } = shop;
  const lines: HoardItem[] = [];
  const used: Ware[] = [];
  const wanted = Math.min(mostLines, linesFor(value / gold, random));
  let left = value;

  function buy(ware: Ware, line: Bought | undefined): void {
    if (!line) return;
    if (ware.most) used.push(ware);
    lines.push(itemFrom(ware.row, line, random));
    left -= line.quantity * line.unitValue;
  }

  for (let turn = 1; turn <= mostLines && left > 0; turn++) {
    const last = turn >= wanted;
    const budget = last ? left : Math.floor((left * random.between(35, 75)) / 100);
    const drawn = drawWares(shop, used, budget, last);
    for (const ware of drawn) {
      // Overlapping rows share the budget.
      const share = last && ware === drawn.at(-1) ? left : Math.floor(budget / drawn.length);
      buy(ware, fit(ware, share, last, shop));
    }
    // Rows without prices would turn the last few coppers into further, worthless, rubies.
    if (last && drawn.some(({ row }) => row.price === undefined)) return lines;
  }

  // A lot beyond anything believable: the rest comes as more of the dearest things.
  for (const ware of left > 0 && mostLines === MOST_LINES ? dearestFirst(shop) : []) {
    if (left >= ware.dearest) buy(ware, { quantity: Math.floor(left / ware.dearest), unitValue: ware.dearest });
  }
  return lines;
}

/** Pieces whose values the dice have fixed, such as the depth table's gems. Equal ones may come as a set. */
export function piecesWorth(values: number[], shop: Shop): HoardItem[] {
  const { gold, random } = shop;
  const wares = waresOf(flatten(shop.rows), gold);
  const used = new Set<Row>();
  const lines: HoardItem[] = [];
  const left = values.toSorted((a, b) => b - a);
  while (left.length > 0) {
    const [unitValue = 0] = left;
    const fitting = wares.flatMap(({ row, cheapest, dearest }) =>
      cheapest <= unitValue && unitValue <= dearest ? row : [],
    );
    const equal = left.lastIndexOf(unitValue) + 1;
    let piece: HoardItem | undefined;
    // A long list comes round to the same rows again, but need not come round to the same names.
    for (let tries = 0; fitting.length > 0 && tries < NAME_TRIES; tries++) {
      const [row] = draw(fitting, random, (other) => !used.has(other));
      if (!row) break;
      const quantity = Math.min(row.most ?? 1, random.between(Math.ceil(equal / 2), equal));
      const { name } = (piece = itemFrom(row, { quantity, unitValue }, random));
      if (row.most) used.add(row);
      if (!row.most || !lines.some((line) => line.name === name)) break;
    }
    lines.push(...(piece ? [piece] : goodsWorth(unitValue, shop)));
    left.splice(0, piece?.quantity ?? 1);
  }
  return lines;
}

/** Things for the GM to price: for each of `quantities`, a different draw of so many. */
export function drawUnpriced(quantities: number[], { rows, random }: Shop): HoardItem[][] {
  const used = new Set<Row>();
  return quantities.map((times) =>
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

const oddsOfWare = ({ odds }: Ware) => odds;

/** One draw among the wares that suit best. What is `used` already is the last resort. */
function drawWares({ rows, gold, random }: Shop, used: Ware[], budget: number, last: boolean): Ware[] {
  let best: Ware[] = [];
  let bestFit = 1;
  for (const ware of waresOf(rows, gold)) {
    const suits = suitability(ware, budget, gold);
    if (suits < bestFit) continue;
    const fit = used.includes(ware) ? 1 : suits;
    if (fit === bestFit) best.push(ware);
    else if (fit > bestFit) {
      best = [ware];
      bestFit = fit;
    }
  }
  if (best.length === 0) return [];
  let ware = random.pickWeighted(best, oddsOfWare);
  while (best.length > 1 && !isTidy(ware, budget, last, gold)) {
    best.splice(best.indexOf(ware), 1);
    ware = random.pickWeighted(best, oddsOfWare);
  }
  if (!ware.row.table && !ware.row.all) return [ware];
  return draw([ware.row], random, (row) => wareOf(row, gold).cheapest <= budget).map((row) => wareOf(row, gold));
}

/** How many of a ware, and at what price, for at most `budget`; for all of it where the line is the `last`. */
function fit(ware: Ware, budget: number, last: boolean, { gold, random }: Shop): Bought | undefined {
  const { row } = ware;
  const rolled = rolledQuantity(row, random);
  if (row.price === undefined) {
    const quantity = Math.min(rolled ?? 1, budget);
    const unitValue = last && budget % quantity === 0 ? budget / quantity : roundDown(budget / quantity);
    return budget > 0 ? { quantity, unitValue } : undefined;
  }

  const exact = last && rolled === undefined ? exactPrices(ware, budget, gold) : [];
  const most = rolled ?? row.most ?? 1;
  const unitValue = exact.length > 0 ? random.pick(exact) : roundPrice(ware, budget, most, gold, random);
  const quantity = Math.min(most, Math.floor(budget / unitValue));
  return quantity > 0 ? { quantity, unitValue } : undefined;
}

function dearestFirst({ rows, gold }: Shop): Ware[] {
  const plentiful = waresOf(flatten(rows), gold).filter(({ row }) => row.price !== undefined && row.most !== 1);
  return plentiful.sort((a, b) => b.dearest - a.dearest);
}

function rolledQuantity({ quantity }: Row, random: Random): number | undefined {
  const rolled = quantity === undefined ? null : rollFormula(quantity, random);
  return rolled === null ? undefined : Math.max(1, rolled);
}

function itemFrom(
  row: Row,
  { quantity, unitValue }: Pick<HoardItem, "quantity" | "unitValue">,
  random: Random,
): HoardItem {
  const { name, plural } = nameOf(row, random);
  const item: HoardItem = { name, quantity, unitValue, weight: row.weight ?? 1 };
  if (plural) item.plural = plural;
  if (row.uuid) item.uuid = row.uuid;
  if (row.coin) item.coin = row.coin;
  return item;
}
