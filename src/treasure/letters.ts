import * as v from "valibot";

/** What each letter of a monster's code stands for, and what a share of it is worth. Unpriced kinds have no factor. */
export const LETTERS = {
  A: { kind: "art", factor: 1 },
  B: { kind: "gems", factor: 1, precious: true },
  C: { kind: "copper", factor: 1 / 4 },
  D: { kind: "documents", factor: 1, precious: true },
  E: { kind: "estate", factor: 1 / 4 },
  F: { kind: "furs", factor: 1 },
  G: { kind: "gold", factor: 1 },
  H: { kind: "hardware", factor: 1 / 4 },
  I: { kind: "ingredients", factor: 1 },
  J: { kind: "jewellery", factor: 1, precious: true },
  K: { kind: "coins", factor: 1 },
  L: { kind: "livestock", factor: 1 / 4 },
  M: { kind: "instruments", factor: 1 },
  N: { kind: "niceties", factor: 1 },
  O: { kind: "ore", factor: 1 / 4 },
  P: { kind: "plants", factor: 1 / 4 },
  Q: { kind: "curiosities", factor: null },
  R: { kind: "rations", factor: 1 / 4 },
  S: { kind: "silver", factor: 1 },
  T: { kind: "textiles", factor: 1 / 4 },
  U: { kind: "utensils", factor: 1 },
  V: { kind: "victims", factor: null },
  W: { kind: "weaponry", factor: 1 / 4 },
  X: { kind: "elixirs", factor: 1 / 4 },
  Y: { kind: "young", factor: null },
} as const;

type Letter = keyof typeof LETTERS;

/** `loot` is the Savage Worlds mixture of coin, gems, chalices and carpets. */
export type Kind = (typeof LETTERS)[Letter]["kind"] | "loot";

export const KINDS: Kind[] = [...Object.values(LETTERS).map(({ kind }) => kind), "loot"];

export function isUnpriced(kind: string): boolean {
  return Object.values(LETTERS).some((meaning) => meaning.kind === kind && meaning.factor === null);
}

/** Z, zilch, is an empty share. */
export function meaningOfLetter(letter: string): { kind: Kind; factor: number | null; precious?: boolean } | undefined {
  return Object.hasOwn(LETTERS, letter) ? LETTERS[letter as Letter] : undefined;
}

/** Six capitals from a code typed in any case, with spaces, commas or hyphens between its letters. */
export function parseCode(text: string): string | null {
  const letters = text.replace(/[\s,\p{Pd}]/gu, "");
  return /^[a-z]{6}$/i.test(letters) ? letters.toUpperCase() : null;
}

const SIX_LETTERS = "six letters, such as HKORWZ";

export const codeSchema = v.pipe(
  v.string(SIX_LETTERS),
  v.check((code) => parseCode(code) !== null, SIX_LETTERS),
  v.transform((code) => parseCode(code) ?? code),
);
