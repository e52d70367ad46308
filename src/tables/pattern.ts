import type { Random } from "../dice/random.js";
import type { Row } from "./rows.js";

const CHOICES = /\{((?:[^{}[\]]|\[[^\]]*\])*)\}/g;
const NUMBER_MARKS = /\[(?:([^\]|]*)\|)?([^\]|]*)\]/g;

/** Splits `wolf|[ox|oxen]` at the bars that are outside brackets. */
const choicesIn = (list: string) => list.split(/\|(?![^[]*\])/);
const singular = (text: string) => text.replace(NUMBER_MARKS, "$1");
const plural = (text: string) => text.replace(NUMBER_MARKS, "$2");

function choose(pattern: string, random: Random): string {
  return pattern.replace(CHOICES, (_, list: string) => random.pick(choicesIn(list)));
}

/** One variant of a pattern: `{wolf|fox} pelt[s]` gives "fox pelt". */
export function spell(pattern: string, random: Random): string {
  return singular(choose(pattern, random));
}

export function nameOf(row: Row, random: Random): { name: string; plural?: string } {
  if (row.pattern === undefined) return { name: row.name ?? "" };
  const variant = choose(row.pattern, random);
  return { name: singular(variant), plural: plural(variant) };
}

/** All of a pattern's variants in a line that a person can choose from: "wolf/fox pelt". */
export function listVariants(pattern: string): string {
  const listed = pattern.replace(CHOICES, (_, list: string) => {
    const choices = choicesIn(list);
    const words = choices.map((choice) => choice.trim()).filter(Boolean);
    const plain = words.length === choices.length && words.every((word) => !word.includes(" "));
    return plain ? words.join("/") : ` (${words.join(" / ")}) `;
  });
  return singular(listed)
    .replace(/\s+/g, " ")
    .replace(/ ([,.;])/g, "$1")
    .trim();
}
