// Whether a row suits, and what it says once its choices are made and its marks filled in.
import { capitalised } from "../capitalised.js";
import type { Random } from "../dice/random.js";
import { remembered, rememberedFor } from "../remembered.js";
import { spell } from "../tables/pattern.js";
import { type Mark, marksIn } from "./vocabulary.js";

/** What each mark stands for. One that is absent has no meaning here. */
export type Marks = Partial<Record<Mark, string>>;

const termsOf = remembered((needs) =>
  needs
    .split(/\s+/)
    .filter(Boolean)
    .map((term) => ({ wanted: !term.startsWith("!"), choices: term.replaceAll("!", "").split("/") })),
);

export function suits(needs: string | undefined, words: Pick<ReadonlySet<string>, "has">): boolean {
  return !needs || termsOf(needs).every(({ wanted, choices }) => choices.some((word) => words.has(word)) === wanted);
}

/** The words that a row asks for outright. */
export const wantedBy = (needs = ""): readonly string[] => wantedIn(needs);

const wantedIn = remembered((needs) => termsOf(needs).flatMap(({ wanted, choices }) => (wanted ? choices : [])));

const marksInText = remembered(marksIn);
const marksInRow = rememberedFor((row: object) => [...new Set(marksIn(JSON.stringify(row)))]);

export function marksOf(row: object | string): string[] {
  return typeof row === "string" ? marksInText(row) : marksInRow(row);
}

/** Whether every mark that a row uses has a meaning. */
export function canSay(row: object | string, marks: Record<string, string | undefined>): boolean {
  return marksOf(row).every((mark) => marks[mark] !== undefined);
}

/** Marks are filled last and once, so that the GM's names are never read as patterns. */
function fill(text: string, marks: Record<string, string | undefined>): string {
  return text.replace(/((?:^| )"|[.!?]"? )?<([^<>]*)>/g, (_, opening: string | undefined, mark: string) => {
    const words = marks[mark] ?? "";
    return opening ? opening + capitalised(words) : words;
  });
}

/** Part of a sentence. */
export function phrase(pattern: string, marks: Marks, random: Random): string {
  return fill(pattern.includes("{") ? spell(pattern, random) : pattern, marks);
}

export function sentence(pattern: string, marks: Marks, random: Random): string {
  return capitalised(phrase(agreeing(pattern, marks.dungeon), marks, random));
}

const PLURAL_VERBS: Record<string, string> = { was: "were", is: "are", has: "have" };

/** "The Salt Vaults were", and "the Halls of Ash were", but "the Abyss was". */
function agreeing(pattern: string, dungeon = ""): string {
  if (!/[^'’sui]s$/.test(dungeon.split(/ (?:of|in|under|at) /)[0] ?? "")) return pattern;
  return pattern.replace(/(?<=(?:^|[.!?] )<dungeon> )(was|is|has)\b/g, (verb) => PLURAL_VERBS[verb] ?? verb);
}

/** "the ice cellar", from the heading "Ice cellar". A name that has its own article or owner takes no other. */
export function withThe(heading: string): string {
  if (/^the /i.test(heading)) return `the${heading.slice(3)}`;
  if (!/ \p{Lu}/u.test(heading)) return `the ${heading.charAt(0).toLowerCase()}${heading.slice(1)}`;
  return /['’]s /.test(heading) ? heading : `the ${heading}`;
}

export const itOf = ({ name, it }: { name: string; it?: string }) => it ?? withThe(name);

export function wordCount(text: string): number {
  let count = 1;
  for (let at = text.indexOf(" "); at >= 0; at = text.indexOf(" ", at + 1)) count++;
  return count;
}
