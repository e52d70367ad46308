import type { RowKind } from "../rows.js";
import { formulaOf } from "./figures.js";
import { ANY_COUNT, BRACKETED_COUNT, CLEAR_COUNT, COUNT_APART, LEADING_NUMBER, TRAILING_DICE } from "./grammar.js";
import { type Phrase, takeTokens, type Token } from "./phrase.js";

const PLURAL = /^\p{L}[\p{L}-]*(?:[^su'’]s|men)$|^(?:teeth|mice|geese|dice|oxen|sheep|deer|fish|children|fungi)$/iu;

/** "One ruby", but not "One Ring". */
const ONE = /^(?:1 |[Oo]ne \p{Ll})/u;

/** Whether the thing named is several: "jade combs", "Potions of Healing", but not "Nine Lives Stealer". */
function isPlural(name: string): boolean {
  const words = (name.split(/ (?:of|with|in|from) |[,;:(]/i)[0] ?? "").trim().split(" ");
  return words.some((word, at) => PLURAL.test(word) && !/^\p{Lu}/u.test(words[at + 1] ?? ""));
}

/** Takes a row's count out of its words. A number that may just as well describe the thing is left in its name. */
export function takeCount([name, ...notes]: [Phrase, ...Phrase[]], kind: RowKind, linked: boolean): string | undefined {
  const words = String(name);
  const counts = kind === "monsters" || isPlural(words);
  const trailing = (rule: RegExp) => (name.isSentence && kind !== "monsters" ? [] : name.find(rule));
  const candidates: Token[][] = [
    ...notes.flatMap((note) => note.find(COUNT_APART)),
    ...name.find(CLEAR_COUNT),
    ...(counts || linked || ONE.test(words) ? name.find(LEADING_NUMBER) : []),
    ...trailing(TRAILING_DICE),
    ...trailing(BRACKETED_COUNT).filter(([figure]) => counts || (figure?.is === "dice" && kind === "goods")),
    ...(kind === "monsters" ? name.find(ANY_COUNT) : []),
  ];
  const count = candidates.find((tokens) => tokens.some(({ text }) => formulaOf(text)));
  return count && formulaOf(takeTokens(count));
}
