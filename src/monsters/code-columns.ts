// Codes in columns, as a spreadsheet or a CSV file has them.
import { dsvFormat } from "d3-dsv";
import { parseCode } from "../treasure/letters.js";
import { readsAsWord } from "./code-line.js";
import { creatureNamed } from "./names.js";

export interface ListRow {
  /** From 1. */
  line: number;
  text: string;
  cells: string[];
}

export interface CodeColumn {
  /** The place of the codes in a row, and of their names, from 0. */
  code: number;
  name: number;
}

const DELIMITERS = ["\t", "|", ";", ","];
const CODE_HEADING = /^(?:\p{L}+[ _-]?)?(?:codes?|letters)\b|^123456$/iu;
const TREASURE_HEADING = /^treasure/i;
const NAME_HEADING = /^(?:monster|creature|name)s?(?:[ _-]?name)?$/i;

export const codeIn = (cell = "") => (/^\s*(?:\S{6}|\S(?:\W+\S){5})\s*$/.test(cell) ? parseCode(cell) : null);

/** The list's rows, split at whichever delimiter parts its headings, or else gives most rows a cell with a code. */
export function rowsIn(list: string): ListRow[] {
  const lines = list.split("\n");
  const withCode = (rows: string[][]) =>
    rows.some((cells) => columnsHeaded(cells).length > 0)
      ? lines.length + 1
      : rows.filter((cells) => cells.length > 1 && cells.some(codeIn)).length;
  const [table = []] = DELIMITERS.map((delimiter) => dsvFormat(delimiter).parseRows(list, closeUp))
    .map((rows) => ({ rows, count: withCode(rows) }))
    .sort((a, b) => b.count - a.count)
    .map(({ rows }) => rows);
  let next = 0;
  return table.map((cells) => {
    const line = next;
    // A quoted cell may hold line breaks.
    next += cells.join().split("\n").length;
    return { line: line + 1, text: lines.slice(line, next).join("\n"), cells };
  });
}

/** A code may have a cell for each letter, under the faces of the die. */
function closeUp(cells: string[]): string[] {
  const shape = cells.map((cell) =>
    /^\s*[a-z]\s*$/i.test(cell) ? "a" : /^\s*[1-6]\s*$/.test(cell) ? cell.trim() : "-",
  );
  const at = shape.join("").search(/(?<!a)a{6}(?!a)|123456/);
  return at < 0
    ? cells
    : cells.toSpliced(
        at,
        6,
        cells
          .slice(at, at + 6)
          .join("")
          .replace(/\s/g, ""),
      );
}

/** The columns that a row of headings names. None, where it is not such a row. */
export function columnsHeaded(row: string[]): CodeColumn[] {
  const cells = row.map((cell) => cell.replace(/^[\s*#"]+|[\s*:"]+$/g, ""));
  const under = (heading: RegExp) => cells.flatMap((cell, at) => (heading.test(cell) ? at : []));
  const names = under(NAME_HEADING);
  const codes = [CODE_HEADING, TREASURE_HEADING].map(under).find(({ length }) => length > 0) ?? [];
  const first = cells.findIndex((cell, at) => /\p{L}/u.test(cell) && !codes.includes(at));
  // "Treasure Golem, AAAAAA" is a monster.
  if (first < 0 || (names.length === 0 && cells.some((cell) => /^[A-Z]{6}$/.test(cell)))) return [];
  return codes.map((code) => ({ code, name: names.findLast((name) => name < code) ?? names[0] ?? first }));
}

/** Without headings: the columns that are about as full of codes as any. */
export function columnsGuessed(rows: string[][]): CodeColumn[] {
  const scores: number[] = [];
  const named: number[] = [];
  const known = new Set<number>();
  for (const cells of rows.filter(({ length }) => length > 1)) {
    const first = cells.findIndex((cell) => /\p{L}/u.test(cell));
    for (const [at, cell] of cells.entries()) {
      const isWord = !codeIn(cell) || (cell.trim().length === 6 && readsAsWord(cell.trim()));
      // Six letters that could be a word still count, where the list has nothing better and they follow a name.
      const doubtful = codeIn(cell) && at > first && !/^ \p{L}?\p{Ll}/u.test(cell) ? 0.01 : 0;
      scores[at] = (scores[at] ?? 0) + (isWord ? doubtful : at === first ? 0.5 : 1);
      named[at] = (named[at] ?? 0) + Number(/\p{L}/u.test(cell));
      if (!known.has(at) && isWord && creatureNamed(cell)) known.add(at);
    }
  }
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const codes = scores.flatMap((score, at) => (score > 0 && score >= 0.8 * best ? at : []));
  const name = named.findIndex((count, at) => count > 0 && !codes.includes(at));
  // Two lists may stand side by side.
  const ownName = (code: number, at: number) => at > 0 && known.has(code - 1) && !codes.includes(code - 1);
  return name < 0 ? [] : codes.map((code, at) => ({ code, name: ownName(code, at) ? code - 1 : name }));
}
