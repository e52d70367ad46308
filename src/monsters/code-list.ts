// The GM's table of codes as text: rows from a spreadsheet, a CSV file or a forum post.
import { csvFormatRows } from "d3-dsv";
import { type CodeColumn, codeIn, columnsGuessed, columnsHeaded, type ListRow, rowsIn } from "./code-columns.js";
import { codesInLine, type NamedCode } from "./code-line.js";
import { LONGEST_NAME, nameKey, type OwnCodes } from "./codes.js";

export interface UnreadRow extends Pick<ListRow, "line" | "text"> {
  problem: "unreadable" | "repeated";
}

interface CodeList {
  codes: OwnCodes;
  unread: UnreadRow[];
  /** Where several columns could be the code, nothing is read until one of these is chosen. */
  choices?: { column: number; samples: string[] }[];
}

const LONGEST_LINE = 1_000;
const MARKUP = /\[\/?(?:[biu*]|t[rh]|table|list|code)\]|<\/?\w+>|[*`]|^\s*(?:[-•>]|\d+[.)])\s/gi;
const HEADING = /^\P{L}*(?:(?:monster|creature|name|type|treasure|code|letter|note|hd|d|sep)s?(?!\p{L})\P{L}*)*$/iu;
const COMMENT = /^\s*(?:#(?!\d)|\/\/)/;

const shareName = (columns: CodeColumn[]) => new Set(columns.map(({ name }) => name)).size < columns.length;

/** Rows that cannot be read are listed, and the rest are kept. Blank rows, titles and comments are passed over. */
export function parseCodeList(list: string, column?: number): CodeList {
  const plain = list.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const rows = rowsIn(plain).filter(({ text, cells }) => !COMMENT.test(text) || columnsHeaded(cells).length > 0);
  const heading = rows.find(({ cells }) => columnsHeaded(cells).length > 0);
  const possible = heading ? columnsHeaded(heading.cells) : columnsGuessed(rows.map(({ cells }) => cells));
  // Rows pasted from several lists put their codes in several columns. Each row is then guessed by itself.
  const hasRivals = ({ cells }: ListRow) => shareName(columnsGuessed([cells]));
  const ragged = !heading && shareName(possible) && !rows.some(hasRivals);
  const rivals = shareName(possible) && !ragged;
  const columns = rivals ? possible.filter(({ code }) => code === column) : possible;
  if (rivals && columns.length === 0) {
    const samples = (at: number) => rows.flatMap(({ cells }) => cells[at]?.trim() || []).slice(0, 3);
    return { codes: {}, unread: [], choices: possible.map(({ code }) => ({ column: code, samples: samples(code) })) };
  }

  const found = new Map<string, NamedCode>();
  const unread: UnreadRow[] = [];
  for (const row of rows) {
    const { line, text, cells } = row;
    const inCells = codesInCells(cells, ragged ? columnsGuessed([cells]) : columns, !!heading);
    const words = text
      .slice(0, LONGEST_LINE)
      .replace(/\[\/?td\]/gi, "|")
      .replace(MARKUP, "");
    if (columnsHeaded(cells).length > 0 || (!inCells?.length && HEADING.test(words))) continue;
    const entries = inCells ?? (text.length > LONGEST_LINE ? [] : codesInLine(words));
    if (heading && line < heading.line && entries.length === 0) continue;
    const readable =
      entries.length > 0 && entries.every(([name]) => /\p{L}/u.test(nameKey(name)) && name.length <= LONGEST_NAME);
    const clashes = entries.some(([name, code]) => (found.get(nameKey(name))?.[1] ?? code) !== code);
    if (!readable || clashes) unread.push({ line, text, problem: readable ? "repeated" : "unreadable" });
    else for (const entry of entries) found.set(nameKey(entry[0]), entry);
  }
  return { codes: Object.fromEntries(found.values()), unread };
}

/** Null for a row that does not keep to the columns, which is then read as running text. */
function codesInCells(cells: string[], columns: CodeColumn[], headed: boolean): NamedCode[] | null {
  const filled = columns.filter(({ code }) => cells[code]?.trim());
  // "Dragon, White,BFJKKS" has a comma in its name.
  const runsOn = ({ name, code }: CodeColumn) =>
    name + 1 < cells.length - 1 &&
    /^ \p{L}.*\S$/u.test(cells[name + 1] ?? "") &&
    !codeIn(cells[name + 1]) &&
    (code === name + 1 || !headed) &&
    cells[name]?.trimEnd() === cells[name];
  if (cells.length < 2 || columns.length === 0 || columns.some(runsOn)) return null;
  const entries = filled.flatMap(({ name, code }): NamedCode[] => {
    const letters = codeIn(cells[code]?.replace(MARKUP, ""));
    return letters ? [[nameIn(cells[name] ?? ""), letters]] : [];
  });
  if (entries.length > 0 && entries.length === filled.length) return entries;
  const mistyped = filled.some(({ code }) => /^\s*\w{4,8}\s*$/.test(cells[code] ?? ""));
  return headed || mistyped ? [] : null;
}

function nameIn(cell: string): string {
  return cell
    .trim()
    .replace(/^(\*+|")(.+)\1$/, (whole, _mark, name: string) => (/^\S[^"*]*\S$/.test(name) ? name : whole))
    .replace(/^'(?=[=+@-])/, "")
    .replace(/\s+/g, " ");
}

/** As CSV. A spreadsheet would run a name that starts like a formula, so that gets a leading apostrophe. */
export function formatCodeList(codes: OwnCodes): string {
  const rows = Object.entries(codes).map(([name, code]) => [name.replace(/^[=+@-]/, "'$&"), code]);
  return `${csvFormatRows([["Monster", "Code"], ...rows.sort()])}\n`;
}
