import { type Part, VOCABULARY } from "./vocabulary.js";

export interface Token {
  is: Part;
  text: string;
  /** What stood before it. */
  space: string;
}

const PARTS = Object.keys(VOCABULARY) as Part[];
const TOKEN = new RegExp(`( *)(?:(${Object.values(VOCABULARY).join(")|(")}))`, "giu");

const LETTERS = new Map<string, string>(PARTS.map((part, at) => [part, String.fromCharCode(0x100 + at)]));
const letterFor = (part: string) => LETTERS.get(part) ?? part;

/** More plain words than this are no name but a sentence, in which few numbers are figures. */
const LONGEST_NAME = 7;

/** A pattern over parts of speech, in the notation of regular expressions: `worth? number coin`. */
export function rule(pattern: string): RegExp {
  return new RegExp(pattern.replace(/[a-z]+/g, letterFor).replace(/\s/g, ""), "g");
}

/** A line of a row as tokens, out of which the grammar's rules take their figures. */
export class Phrase {
  readonly #tokens: Token[];

  constructor(line: string) {
    this.#tokens = [...line.matchAll(TOKEN)].map(([, space = "", ...parts]) => {
      const at = parts.findIndex(Boolean);
      return { is: PARTS[at] ?? "word", text: parts[at] ?? "", space };
    });
  }

  get isSentence(): boolean {
    return this.#tokens.filter(({ is }) => is === "word").length > LONGEST_NAME;
  }

  /** The tokens of each match. */
  find(rule: RegExp): Token[][] {
    const shape = this.#tokens.map(({ is }) => letterFor(is)).join("");
    if (shape.search(rule) < 0) return [];
    return [...shape.matchAll(rule)].map(({ index, 0: { length } }) => this.#tokens.slice(index, index + length));
  }

  /** What is left, without the brackets and punctuation that stood round the figures. */
  toString(): string {
    return withoutStrayMarks(textOf(this.#tokens));
  }
}

export function textOf(tokens: Token[]): string {
  return tokens.map(({ space, text }) => space + text).join("");
}

/** Takes tokens out of their phrase, leaving `words` in their place, and gives the text of those that were numbers. */
export function takeTokens(tokens: Token[], words = ""): string {
  const figures = tokens.filter(({ is, text }) => is === "spelled" || /[\d½%]/.test(text));
  const text = textOf(figures).trim();
  for (const token of tokens) Object.assign(token, { is: "edge", text: "" });
  if (words) Object.assign(tokens[0] ?? {}, { is: "word", text: words });
  return text;
}

export function withoutStrayMarks(text: string): string {
  return text
    .replace(/ +/g, " ")
    .replace(/[([][ ,;.]*(?:[)\]]|$)|(?<=\()[ ,;]+|[ ,;]+(?=\))/g, "")
    .replace(/ ?([,;|]| [-–—](?= ))(?: ?[,;|]| [-–—](?= ))+/g, "$1")
    .replace(/^(?:[ ,;:.|]|[-–—](?!\d))+|[ ,;:.=|–—-]+$| (?=[ ,;])/g, "");
}
