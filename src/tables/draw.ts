import type { Random } from "../dice/random.js";
import { sumOf } from "../sum.js";
import type { Row, RowKind } from "./rows.js";

/** Overlaps within overlaps could multiply one draw without end. */
export const MOST_AT_ONCE = 100;
const MOST_STEPS = 5_000;

/**
 * One draw: usually one row, several where rows overlap, and none for a row of nothing. `accept` narrows each table on
 * the way to the rows that suit; a table with none is drawn from whole.
 */
export function draw(rows: readonly Row[], random: Random, accept: (row: Row) => boolean = () => true): Row[] {
  const drawn: Row[] = [];
  let steps = 0;

  function take(row: Row): void {
    if (drawn.length >= MOST_AT_ONCE || ++steps > MOST_STEPS) return;
    if (row.table) take(choose(row.table));
    else if (row.all) row.all.forEach(take);
    else if (!row.nothing) drawn.push(row);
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
    const total = sumOf(table, oddsOf);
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

  return [...chancesIn(rows, false)].flatMap(([row, odds]) => (row.nothing ? [] : { ...row, odds }));
}

/**
 * A table whose "Nothing" and "Roll again" rows are plain draws of no rows, or of several, so that whoever picks among
 * its rows need not know of them. A room must have a name and a trap its workings, so prose has no row of nothing.
 */
export function followInstructions(rows: Row[], kind: RowKind): Row[] {
  const table = rows.flatMap((row) => {
    if (row.nothing) return kind === "prose" ? [] : { odds: row.odds, all: [] };
    return row.again ? [] : row;
  });
  const repeats = table.some(oddsOf) ? rows.filter(({ again = 0 }) => again > 1) : [];
  return [...table, ...repeats.map(({ odds, again = 0 }) => ({ odds, all: Array<Row>(again).fill({ table }) }))];
}

export function oddsOf(row: Row): number {
  return row.odds ?? 1;
}
