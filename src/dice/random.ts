import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A stream of seeded choices. */
export class Random {
  readonly #generator;

  constructor(seed: string) {
    this.#generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hashText(seed, lane)));
  }

  between(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  roll(sides: number): number {
    return this.between(1, sides);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  chance(odds: number): boolean {
    return this.fraction() < odds;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[choices.length === 1 ? 0 : this.between(0, choices.length - 1)] as T;
  }

  pickWeighted<T>(choices: readonly T[], oddsOf: (choice: T) => number): T {
    let left = 0;
    for (const choice of choices) left += oddsOf(choice);
    left *= this.fraction();
    for (const choice of choices) if ((left -= oddsOf(choice)) < 0) return choice;
    return this.pick(choices);
  }

  shuffle<T>(choices: readonly T[]): T[] {
    const left = [...choices];
    return choices.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}

/** A well-mixed 32-bit hash: from near-equal states the generator's first rolls would fall in a pattern. */
export function hashText(text: string, lane = 0): number {
  let hash = Math.imul(lane + 1, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) hash = scramble(hash ^ text.charCodeAt(i));
  return scramble(hash + text.length);
}

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Short enough to read aloud, and without characters that look alike. */
export function newSeed(): string {
  const characters = "23456789abcdefghjkmnpqrstuvwxyz";
  let seed = "";
  while (seed.length < 6) seed += characters.charAt(Math.random() * characters.length);
  return seed;
}
