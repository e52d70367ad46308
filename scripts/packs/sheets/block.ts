import { tableUuid } from "../ids.js";
import type { Outcome, Table } from "../table.js";
import { span } from "../words.js";

export interface Sheet {
  key: string;
  title: string;
  blocks: Block[];
}

/** A heading with a few words under it, a table, or both. */
export interface Block {
  title: string;
  text?: string;
  head?: string[];
  rows?: (string | number)[][];
}

/** A compendium table as the sheets print it. */
export function blockOf(table: Table, cells = (outcome: Outcome) => [outcome.name]): Block {
  const rows = table.results.map((result) => [span(...result.range), ...cells(result)]);
  return { title: `${table.name}, ${table.formula.replace(/^1/, "")}`, rows };
}

/** A table and the further dice that it calls for, each indented under its row. */
export function nestedRows(table: Table | undefined, family: Table[], depth = 0): string[][] {
  return (table?.results ?? []).flatMap(({ range, name, documentUuid }) => {
    const inner = family.find(({ key }) => tableUuid(key) === documentUuid);
    const label = inner ? `${name.split(": ").at(-1)}; roll again:` : name.toLowerCase();
    return [[`${"\u2003".repeat(depth * 2)}${span(...range)}\u2002${label}`], ...nestedRows(inner, family, depth + 1)];
  });
}

/** Two columns of a long list, side by side. */
export function inPairs<Cell>(rows: Cell[][]): Cell[][] {
  const half = Math.ceil(rows.length / 2);
  return rows.slice(0, half).map((row, index) => [...row, ...(rows[half + index] ?? [])]);
}
