import { rememberedFor } from "../remembered.js";
import type { Monster } from "./monster.js";
import { stemsOf } from "./words.js";

type Described = Pick<Monster, "name" | "nature"> & { type?: string };

/** What GMs call the natures, where a sheet has no creature type. */
const NATURE_WORDS: Record<string, string> = { beast: "beast animal", folk: "folk humanoid", monster: "" };

const wordsFor = rememberedFor(
  ({ name, type, nature = "monster" }: Described) =>
    new Set(stemsOf(`${name} ${type || (NATURE_WORDS[nature] ?? nature)}`)),
);

/** The monsters that no phrase describes, by name or creature type, and the phrases that describe none of them. */
export function leaveOut<Each extends Described>(monsters: readonly Each[], phrases: readonly string[] = []) {
  const tests = phrases.map((phrase) => ({ phrase, stems: stemsOf(phrase) })).filter(({ stems }) => stems.length > 0);
  const describes = (stems: string[], monster: Each) => stems.every((stem) => wordsFor(monster).has(stem));
  return {
    kept: monsters.filter((monster) => !tests.some(({ stems }) => describes(stems, monster))),
    unmatched: tests.flatMap(({ phrase, stems }) => (monsters.some((each) => describes(stems, each)) ? [] : phrase)),
  };
}
