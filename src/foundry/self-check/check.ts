import type { Scratch } from "./scratch.js";

/** Whether the thing holds; undefined where this world gives no way to try it. An error counts as false. */
export type SelfCheck = (scratch: Scratch) => Promise<boolean | undefined>;

/** By their keys under `SelfCheck.Checks` in the language file, in the order that they run. */
export type SelfChecks = Record<string, SelfCheck>;

/** Milliseconds that Foundry gets to draw something, and between looks. */
const [PATIENCE, GLANCE] = [6000, 50];

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Drawing ends with no signal, so this looks until it is there. */
export async function appears(selector: string): Promise<boolean> {
  for (let waited = 0; waited < PATIENCE && !document.querySelector(selector); waited += GLANCE) await pause(GLANCE);
  return document.querySelector(selector) !== null;
}

export const parsed = (html: string) => new DOMParser().parseFromString(html, "text/html").body;
