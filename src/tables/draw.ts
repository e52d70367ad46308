import type { Random } from "../dice/random.js";
import type { Row } from "./rows.js";

/** Overlaps within overlaps could multiply one draw without end. */
const MOST_AT_ONCE = 100;

/**
 * One draw: usually one row, and several where rows overlap. `accept` narrows each table on the way to the rows that
 * suit; a table with none is drawn from whole.
 */
export function draw(rows: readonly Row[], random: Random, accept: (row: Row) => boolean = () => true): Row[] {
  const drawn: Row[] = [];

  function take(row: Row): void {
    if (drawn.length >= MOST_AT_ONCE) return;
    if (row.table) take(choose(row.table));
    else if (row.all) row.all.forEach(take);
    else drawn.push(row);
  }

  function choose(table: readonly Row[]): Row {
    const suitable = table.filter((row) => oddsOf(row) > 0 && (row.table ?? row.all ?? accept(row)));
    return random.pickWeighted(suitable.length > 0 ? suitable : table, oddsOf);
  }

  take(choose(rows));
  return drawn;
}

/** Every row that can come up, once, with its chance of doing so as its `odds`. */
export function flatten(rows: readonly Row[]): Row[] {
  const known = new Map<readonly Row[], Map<Row, number>>();

  function chancesIn(table: readonly Row[], together: boolean): Map<Row, number> {
    const chances = known.get(table) ?? new Map<Row, number>();
    if (known.has(table)) return chances;
    const total = table.reduce((sum, row) => sum + oddsOf(row), 0);
    for (const row of table) {
      const inner = row.table ?? row.all;
      const share = together ? 1 : oddsOf(row) / total;
      for (const [leaf, chance] of inner ? chancesIn(inner, !row.table) : [[row, 1] as const]) {
        chances.set(leaf, (chances.get(leaf) ?? 0) + share * chance);
      }
    }
    known.set(table, chances);
    return chances;
  }

  return [...chancesIn(rows, false)].map(([row, odds]) => ({ ...row, odds }));
}

export function oddsOf(row: Row): number {
  return row.odds ?? 1;
}
