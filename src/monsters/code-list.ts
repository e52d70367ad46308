// The GM's table of codes as text: rows from a spreadsheet, a CSV file or a forum post.
import { parseCode } from "../treasure/letters.js";
import { nameKey, type OwnCodes } from "./codes.js";
import { identify } from "./names.js";

export const MOST_CODES = 5_000;
export const LONGEST_NAME = 100;

export interface UnreadRow {
  /** From 1. */
  line: number;
  text: string;
  problem: "unreadable" | "repeated";
}

const LONGEST_LINE = 1_000;
const MARKUP = /\[\/?(?:[biu*]|t[rh]|table|list|code)\]|<\/?\w+>|[*`]|^\s*(?:[-•>]|\d+[.)])\s/gi;
const HEADING = /^\P{L}*(?:(?:monster|creature|name|type|treasure|code|letter|note|hd|d6)s?\P{L}*)*$/iu;
const QUOTED = /^\s*"((?:[^"]|"")+)"\s*[,;\t]\s*"?([a-z]{6})\b/i;
/** Six letters together, or a run of single letters, which is a code only if there are six. */
const CANDIDATE = /(?<![\p{L}\d'’])(?:[a-z]{6}|[a-z](?:[\s,;|\p{Pd}]+[a-z]){5,})(?![\p{L}\d'’])/giu;

/** Rows that cannot be read are listed, and the rest are kept. Blank rows and headings are passed over. */
export function parseCodeList(list: string): { codes: OwnCodes; unread: UnreadRow[] } {
  const found = new Map<string, [name: string, code: string]>();
  const unread: UnreadRow[] = [];
  for (const [index, text] of list.split(/\r\n?|\n/).entries()) {
    const refuse = (problem: UnreadRow["problem"]) => unread.push({ line: index + 1, text, problem });
    const entries = text.length > LONGEST_LINE ? null : entriesOf(text);
    const clashes = entries?.some(([name, code]) => (found.get(nameKey(name))?.[1] ?? code) !== code);
    if (!entries || clashes) refuse(clashes ? "repeated" : "unreadable");
    else for (const entry of entries) found.set(nameKey(entry[0]), entry);
  }
  return { codes: Object.fromEntries(found.values()), unread };
}

/** Null where the row cannot be read. */
function entriesOf(row: string): [name: string, code: string][] | null {
  const [, name, code] = QUOTED.exec(row) ?? [];
  const line = row.replace(/\[\/?td\]/gi, "|").replace(MARKUP, "");
  if (!code && HEADING.test(line)) return [];
  const quoted = name?.replaceAll('""', '"').replace(/^'(?=[=+@-])/, "");
  const entries: [string, string][] = quoted && code ? [[quoted.trim(), code.toUpperCase()]] : entriesIn(line);
  return entries.length > 0 && entries.every(([name]) => nameKey(name) && name.length <= LONGEST_NAME) ? entries : null;
}

/** A forum's table may have several monsters to a line. */
function entriesIn(line: string): [name: string, code: string][] {
  const mixedCase = line !== line.toUpperCase();
  const candidates = [...line.matchAll(CANDIDATE)].filter((match) => !isWord(match, line));
  const capitals = mixedCase ? candidates.filter(([code]) => code === code.toUpperCase()) : [];
  const entries: [string, string][] = [];
  let from = 0;
  for (const match of capitals.length > 0 ? capitals : candidates.slice(-1)) {
    const end = match.index + match[0].length;
    const codeFirst = candidates.length === 1 && capitals.length === 1 && !/\p{L}/u.test(line.slice(0, match.index));
    const name = nameIn(codeFirst ? line.slice(end) : line.slice(from, match.index));
    const code = parseCode(match[0].replace(/[;|]/g, ""));
    // In "forest troll" no case tells the code from the name, so a code must end its cell.
    const runsOn = capitals.length === 0 && /^ *\p{L}/u.test(line.slice(end));
    if (!code || runsOn) return [];
    entries.push([name, code]);
    from = end;
  }
  const mistyped = capitals.length > 0 && /\b(?:[A-Z]{5}|[A-Z]{7})\b/.test(line);
  return mistyped ? [] : entries;
}

/** "RED DRAGON" and "orc grunts" end in six letters, but have no code. A cell of its own leaves no doubt. */
function isWord({ 0: letters, index }: RegExpExecArray, line: string): boolean {
  if (letters.length > 6 || /\S.*(?:[\t|;:=] *|,)$/.test(line.slice(0, index))) return false;
  if (letters === letters.toUpperCase()) return identify(letters) !== undefined;
  // Most codes run in alphabetical order or end in Z, and few words do.
  const lower = letters.toLowerCase();
  return [...lower].sort().join("") !== lower && !lower.endsWith("z");
}

/** The first cell with words in it, without the quotes and leaders round it. */
function nameIn(text: string): string {
  const cell = text.split(/[\t|;]|,(?=\d)/).find((each) => /\p{L}/u.test(each)) ?? "";
  return cell.replace(/^[\s,:")\]\p{Pd}]+|[\s,.…:=>"([\p{Pd}]+$/gu, "").replace(/\s+/g, " ");
}

/** As CSV. A spreadsheet would run a name that starts like a formula, so that gets a leading apostrophe. */
export function formatCodeList(codes: OwnCodes): string {
  const cell = (name: string) => `"${name.replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`;
  const rows = Object.entries(codes).map(([name, code]) => `${cell(name)},${code}\r\n`);
  return `Monster,Code\r\n${rows.sort().join("")}`;
}

/** `changes` replace the same names however those were written. A null code removes its name. */
export function withCodes(codes: OwnCodes, changes: Record<string, string | null>): OwnCodes {
  const entries = [...Object.entries(codes), ...Object.entries(changes)];
  const latest = new Map(entries.map((entry) => [nameKey(entry[0]), entry]));
  return Object.fromEntries([...latest.values()].flatMap(([name, code]) => (code ? [[name, code]] : [])));
}
