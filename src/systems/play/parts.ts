// The pieces that stat lines are made of. Each is empty where the sheet does not say.
import { numberAt, textAt } from "../data.js";
import type { ActorData, ItemData } from "../system.js";
import type { MoraleCheck } from "./play.js";

const MOST_ATTACKS = 4;

/** The text at the first of these paths that has any. */
export function firstText(system: unknown, ...paths: string[]): string {
  return paths.map((path) => textAt(system, path)).find(Boolean) ?? "";
}

export function labelled(label: string, value: string | number | undefined, unit = ""): string {
  return value === undefined || value === "" ? "" : `${label} ${value}${unit}`;
}

export function signed(number: number | undefined): string {
  return number === undefined ? "" : number < 0 ? `−${-number}` : `+${number}`;
}

/** Sheets hold 0 for hit points that are still to be rolled. */
export function hitPointsAt(system: unknown, path: string, label = "hp"): string {
  return labelled(label, numberAt(system, `${path}.max`) || undefined);
}

/** "4d8 + 1" is "4+1", as the books print it. Other dice stay as they are. */
export function hitDiceIn(text: string): string {
  const tight = text.replace(/\s*([+/-])\s*/g, "$1").replace(/^(\d+)d8(?!\d)/i, "$1");
  return labelled("HD", tight.replace(/^(1\/2|0\.5)$/, "½").replace("-", "−"));
}

/** The attacks that are items of one of these types, as `describe` puts each. */
export function attacksOf({ items = [] }: ActorData, types: string[], describe: (item: ItemData) => string): string {
  const attacks = [...items].filter(({ type }) => types.includes(type)).map(describe);
  return attacks.slice(0, MOST_ATTACKS).join(" / ");
}

/** "2 × claw (1d3)". */
export function attack(name: string, detail: string, count = 1): string {
  return `${count > 1 ? `${count} × ` : ""}${name.toLowerCase()}${detail && ` (${detail})`}`;
}

/** B/X: it holds on 2d6 at or under its score. */
export function moraleUnder(path: string) {
  return ({ system }: ActorData): MoraleCheck | undefined => {
    const score = numberAt(system, path) ?? 0;
    // A score of 2 never fights, and one of 12 never flees.
    const most = score === 2 ? 0 : score;
    return score >= 2 ? { formula: "2d6", most, against: `morale ${score}` } : undefined;
  };
}

export function withModifier(dice: string, modifier = 0): string {
  return modifier === 0 ? dice : `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
}
