import type { Monster } from "./monster.js";

export type Appearing = Pick<Monster, "number" | "lairNumber">;

const DICE = /(?:\(\d+d\d+[+-]\d+\)|\d+d\d+(?:[+-]\d+)?|\d+)(?:\*\d+)?/g;

/** The first number or dice in a field such as "1d4 × 10" or "2-8", as a formula. */
export function firstDice(text: string): string | undefined {
  return diceIn(text)[0];
}

/** Reads "2d4, Wild 3d6, Lair 10d6" and "1d3 or 1d6 (in lair)". What is only met in the wild has a dungeon number of 0. */
export function parseAppearing(text: string): Appearing {
  const prose = text.toLowerCase().replace("out of lair", "");
  if (/^\s*dome/.test(prose)) return { number: "0" };
  const all = diceIn(prose);
  const outdoorsOnly = /^\s*(wild|lair)/.test(prose);
  return { number: outdoorsOnly ? "0" : all[0], lairNumber: firstDice(prose.split("lair")[1] ?? "") ?? all.at(-1) };
}

/** Dice as people type them, such as "2 – 8" or "D6 x 10", as a formula. */
export function typedDice(text: string): string {
  return text
    .slice(0, 200)
    .toLowerCase()
    .replace(/\b(l|1\/)?d(?=\d)/g, "1d")
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s*([+*x×-])\s*(?=\d)/g, (_, sign: string) => sign.replace(/[x×]/, "*"))
    .replace(/(?<![\dd])(\d+)-(\d+)(?![\dd])/g, rangeAsDice);
}

function diceIn(text: string): string[] {
  return typedDice(text).match(DICE) ?? [];
}

function rangeAsDice(_range: string, from: string, to: string): string {
  const [least, most] = [Number(from), Number(to)];
  if (most <= least) return from;
  if (most % least === 0) return `${least}d${most / least}`;
  return `1d${most - least + 1}${least ? `+${least - 1}` : "-1"}`;
}
