import type { Random } from "../dice/random.js";
import { remembered } from "../remembered.js";
import type { Row } from "./rows.js";

const CHOICES = /\{((?:[^{}[\]]|\[[^\]]*\])*)\}/g;
const NUMBER_MARKS = /\[(?:([^\]|]*)\|)?([^\]|]*)\]/g;

/** Splits `wolf|[ox|oxen]` at the bars that are outside brackets. */
const choicesIn = (list: string) => list.split(/\|(?![^[]*\])/);
const singular = (text: string) => text.replace(NUMBER_MARKS, "$1");
const plural = (text: string) => text.replace(NUMBER_MARKS, "$2");

type Words = { name: string; plural: string };

/** Each stretch of a pattern with its choices; plain text is a choice of one. */
function parse(pattern: string): Words[][] {
  const stretches = pattern.split(CHOICES).map((text, index) => (index % 2 ? choicesIn(text) : [text]));
  return stretches.map((choices) => choices.map((text) => ({ name: singular(text), plural: plural(text) })));
}

/** Parsing costs far more than choosing. */
const parsed = remembered(parse, 5000);

function choose(pattern: string, random: Random): Words {
  const words = { name: "", plural: "" };
  for (const choices of parsed(pattern)) {
    const chosen = random.pick(choices);
    words.name += chosen.name;
    words.plural += chosen.plural;
  }
  return words;
}

/** One variant of a pattern: `{wolf|fox} pelt[s]` gives "fox pelt". */
export function spell(pattern: string, random: Random): string {
  return choose(pattern, random).name;
}

export function nameOf({ name = "", pattern }: Row, random: Random): { name: string; plural?: string } {
  return pattern === undefined ? { name } : choose(pattern, random);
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
