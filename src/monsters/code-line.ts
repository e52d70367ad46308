// Codes in running text, as a forum post has them: "Orcs: H, K, O, R, W, Z".
import { parseCode } from "../treasure/letters.js";
import { creatureNamed } from "./names.js";

export type NamedCode = [name: string, code: string];

/** Six letters together, or a run of single letters, which is a code only if there are six. */
const CANDIDATE = /(?<![\p{L}\d'’])(?:[a-z]{6}|[a-z](?:[\s,;|\p{Pd}]+[a-z]){5,})(?![\p{L}\d'’])/giu;

/** A forum's table may have several monsters to a line. */
export function codesInLine(line: string): NamedCode[] {
  const mixedCase = line !== line.toUpperCase();
  const candidates = [...line.matchAll(CANDIDATE)].filter((match) => !isWord(match, line));
  const capitals = mixedCase ? candidates.filter(([code]) => code === code.toUpperCase()) : [];
  const entries: NamedCode[] = [];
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
  return readsAsWord(letters);
}

export function readsAsWord(letters: string): boolean {
  if (letters === letters.toUpperCase()) return creatureNamed(letters) !== undefined;
  // Most codes run in alphabetical order or end in Z, and few words do.
  const lower = letters.toLowerCase();
  return [...lower].sort().join("") !== lower && !lower.endsWith("z");
}

/** The first cell with words in it, without the quotes and leaders round it. */
function nameIn(text: string): string {
  const cell = text.split(/[\t|;]|,(?=\d)/).find((each) => /\p{L}/u.test(each)) ?? "";
  return cell.replace(/^[\s,:")\]\p{Pd}]+|[\s,.…:=>"([\p{Pd}]+$/gu, "").replace(/\s+/g, " ");
}
