import { remembered } from "../remembered.js";

/** A name's words, each reduced to a stem that its plural and its other spelling share. */
export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stem);
}

export function wordsOf(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/\p{M}|['’]s\b/gu, "");
  return bare.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

export const stem = remembered((word) =>
  word
    .replace(/men$/, "man")
    .replace(/(?<=l|ar|ie)ves$/, "f")
    .replace(/ies?$/, "y")
    .replace(/(?<=....)us(es)?$|(?<=...)[eis]+$/, "")
    .replace(/er$/, "r")
    .replace(/ou(?=ld|r$)/, "o")
    .replace("grey", "gray")
    .replace("dopple", "doppel"),
);

const PLURALS: [RegExp, string][] = [
  [/(folk|fish|deer|sheep|moose|bison|drow|duergar|sahuagin|swine|spawn|dead|men|oni|[^aiosu]s|[^a-z])$/i, "$1"],
  [/(djinn|efreet)i$/i, "$1"],
  [/(?<!hu|sha|cai)man$/i, "men"],
  [/(el|wol|dwar|thie)f$/i, "$1ves"],
  [/(fung|cub)us$/i, "$1i"],
  [/([^aeiou])y$/i, "$1ies"],
  [/([sxz]|[cs]h)$/i, "$1es"],
];

export function pluralOf(noun: string): string {
  const [ending, plural] = PLURALS.find(([ending]) => ending.test(noun)) ?? [/$/, "s"];
  return noun.replace(ending, plural);
}
