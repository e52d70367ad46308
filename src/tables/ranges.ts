import { oddsOfFormula } from "../dice/formula.js";
import { sumOf } from "../sum.js";
import { MOST_AT_ONCE } from "./draw.js";
import type { Row } from "./rows.js";

interface RangedRow {
  /** Absent for a row that is left out. */
  row?: Row;
  range: readonly [number, number];
  weight: number;
}

interface Weighed {
  rows: Row[];
  /** How often the table's dice land on each of the given rows, from 0 to 1. */
  chances: number[];
}

/** A RollTable's rows with the odds that Foundry would draw them at. Where ranges overlap, their rows come together. */
export function rowsByOdds(ranged: RangedRow[], formula: string): Weighed {
  if (formula.trim() === "") return rowsByWeight(ranged);

  const edges = new Map<number, RangedRow[]>();
  for (const each of ranged) {
    for (const edge of [each.range[0], each.range[1] + 1]) {
      if (!edges.get(edge)?.push(each)) edges.set(edge, [each]);
    }
  }
  const sorted = [...edges.keys()].sort((a, b) => a - b);
  const below = chancesBelow(sorted, formula);
  const between = (from: number, until: number) => (below.get(until) ?? 0) - (below.get(from) ?? 0);

  const open = new Set<RangedRow>();
  const rows = sorted.flatMap((from, index) => {
    for (const each of edges.get(from) ?? []) {
      if (each.row && from <= each.range[1]) open.add(each);
      else open.delete(each);
    }
    const together: Row[] = [];
    for (const { row = {} } of open) if (together.push(row) === MOST_AT_ONCE) break;
    const odds = between(from, sorted[index + 1] ?? from);
    if (together.length === 0 || odds === 0) return [];
    return { ...(together.length === 1 ? together[0] : { all: together }), odds };
  });
  return { rows, chances: ranged.map(({ range: [low, high] }) => Math.max(0, between(low, high + 1))) };
}

/** Foundry makes the ranges of a table without a formula from its weights. */
function rowsByWeight(ranged: RangedRow[]): Weighed {
  const total = sumOf(ranged, ({ weight }) => weight);
  return {
    rows: ranged.flatMap(({ row, weight }) => (row ? { ...row, odds: weight } : [])),
    chances: ranged.map(({ weight }) => weight / total),
  };
}

/** The chance of a total under each edge. Under a formula that we cannot work out, all numbers are taken to be alike. */
function chancesBelow(edges: number[], formula: string): Map<number, number> {
  const totals = [...(oddsOfFormula(formula) ?? [])].sort(([a], [b]) => b - a);
  const [first = 0, last = 0] = [edges[0], edges.at(-1)];
  if (totals.length === 0) return new Map(edges.map((edge) => [edge, (edge - first) / (last - first)]));
  let chance = 0;
  return new Map(
    edges.map((edge) => {
      while ((totals.at(-1)?.[0] ?? Infinity) < edge) chance += totals.pop()?.[1] ?? 0;
      return [edge, chance];
    }),
  );
}

/** A table on which each row is rolled for by itself, its weight being its percentage, as in OSE's treasure types. */
export function rowsByPercentage(ranged: RangedRow[]): Weighed {
  const percent = ({ weight }: RangedRow) => Math.min(100, weight);
  const all = ranged.flatMap((each): Row | [] =>
    each.row && !each.row.again
      ? {
          table: [
            { ...each.row, odds: percent(each) },
            { nothing: true, odds: 100 - percent(each) },
          ],
        }
      : [],
  );
  return { rows: all.length > 0 ? [{ all }] : [], chances: ranged.map((each) => percent(each) / 100) };
}

/** Better Rolltables' percentages are ranges on a d1000. One of the rows that cover the roll comes up, or none. */
export function rowsByThousandths(ranged: RangedRow[]): Weighed {
  const chances = ranged.map(() => 0);
  let misses = 0;
  for (let face = 1; face <= 1000; face++) {
    const covering: number[] = [];
    ranged.forEach(({ range }, at) => range[0] <= face && face <= range[1] && covering.push(at));
    for (const at of covering) chances[at] = (chances[at] ?? 0) + 1 / (1000 * covering.length);
    if (covering.length === 0) misses++;
  }
  const rows = ranged.flatMap(({ row }, at): Row | [] => (row && chances[at] ? { ...row, odds: chances[at] } : []));
  return { rows: rows.length > 0 && misses > 0 ? [...rows, { nothing: true, odds: misses / 1000 }] : rows, chances };
}

/** A row that draws on another table as many times as `quantity` rolls. */
export function drawsOn(table: Row[], quantity = "1"): Row {
  if (quantity === "1") return { table };
  const draws = (count: number): Row =>
    count < 1 ? { nothing: true } : { all: Array<Row>(Math.min(MOST_AT_ONCE, count)).fill({ table }) };
  const counts = [...(oddsOfFormula(quantity) ?? [[1, 1]])].slice(0, MOST_AT_ONCE);
  return { table: counts.map(([count, odds]) => ({ ...draws(count), odds })) };
}
