// Treasure types as monsters' sheets write them: `U`, `(P) D`, `Hx2, I`, `E + 5000gp`, `Q, R each; D in lair`.
import { meanOfFormula } from "../../dice/formula.js";
import { remembered } from "../../remembered.js";

/** A letter so many times over, or dice of gold pieces that are added in the lair. */
type Term = { letter: string; times: number } | { gold: string };

const LONGEST = 100;
const MOST_TIMES = 100;
const MOST_GOLD = 1e9;

/** The letter itself says who has a treasure, so these words add nothing. */
const ASIDES = /\b(?:each|in|lair|plus|and|or|special|nil|none|types?|per \d+)\b|[\s,;:+&()[\]*.]/g;
const TERM = /((?:\d*d)?\d+(?: ?x ?\d+)?) ?gp\b|(?<![a-z\d])([a-v])(?: ?x ?(\d+))?(?![a-z\d])/g;
const ALL_OVER = /\( ?x ?(\d+) ?\)$/;

/** Nothing for text that holds no type, or anything that is not one. */
export const parseTreasureType = remembered((typed: string): Term[] => {
  if (typed.length > LONGEST) return [];
  const text = typed
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ")
    .replace(/×|\*(?= ?\d)/g, "x")
    .replace(/(?<=\d),(?=\d{3})/g, "");
  const allOver = Number(ALL_OVER.exec(text)?.[1] ?? 1);
  const terms: Term[] = [];
  const rest = text.replace(ALL_OVER, "").replace(TERM, (_, gold?: string, letter = "", times = "1") => {
    terms.push(gold ? { gold } : { letter: letter.toUpperCase(), times: Number(times) * allOver });
    return " ";
  });
  const isSound = (term: Term) =>
    "gold" in term ? (meanOfFormula(term.gold) ?? Infinity) <= MOST_GOLD : term.times >= 1 && term.times <= MOST_TIMES;
  return terms.every(isSound) && !rest.replace(ASIDES, "") ? terms : [];
});

const write = (term: Term) =>
  "gold" in term ? `${term.gold} gp` : term.times > 1 ? `${term.letter}×${term.times}` : term.letter;

/** A sheet's text as the method takes it, or undefined for `Nil`, `Special` and the like. */
export function readTreasureType(text: unknown): string | undefined {
  return typeof text === "string" ? parseTreasureType(text).map(write).join(", ") || undefined : undefined;
}

/** A to O are found in a lair only. */
export function isInLair(term: Term): boolean {
  return "gold" in term || term.letter <= "O";
}

export function hasLairTreasure(text = ""): boolean {
  return parseTreasureType(text).some(isInLair);
}

/** Only the letters that are found in the lair. */
export function lairTypeOf(text = ""): string {
  return parseTreasureType(text).filter(isInLair).map(write).join(", ");
}
