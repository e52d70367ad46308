import { readFileSync } from "node:fs";
import { translation, type Words } from "../translation.js";

const WORDS = translation("en");

/** The interface's own word, so that the compendia call things what the windows do. */
export function word(key: string): string {
  const found = key.split(".").reduce<string | Words | undefined>((words, part) => Object(words)[part], WORDS);
  if (typeof found !== "string") throw new Error(`There is no text for HOARDWRIGHT.${key}.`);
  return found;
}

export const figure = (number: number) => number.toLocaleString("en-GB");

export const percent = (part: number) => `${Math.round(part * 100)}%`;

export const signed = (number: number) => (number < 0 ? `− ${-number}` : `+ ${number}`);

/** "4", "4–5" or "13+". */
export function span(from: number, to: number): string {
  if (to === Infinity) return `${from}+`;
  return from === to ? `${from}` : `${from}–${to}`;
}

export const levels = (from: number, to: number) => `${from === to ? "level" : "levels"} ${span(from, to)}`;

/** Dice that the reader clicks to roll. */
export const clickToRoll = (formula: string, label = formula) => `[[/r ${formula}]]{${label}}`;

export const readText = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
