import { rollFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import { countDice } from "../monsters/hit-dice.js";
import { amountAt, withValue } from "./data.js";

/** What a game system needs when monsters' tokens are created for it. */
export interface TokenRules {
  /** Where a monster's `value` and `max` of hit points are. */
  hitPoints?: string;
  /** The dice for hit points, where the system rolls them without saving them. */
  hitDice?(system: unknown): string;
  /** The system saves hit points a moment after the token is created. */
  rollsLate?: boolean;
  /** The options of the write that creates hidden tokens, or that puts removed ones back as they were. */
  options?(setting: (key: string) => unknown, restoring: boolean): object;
}

/** What a new token changes of its actor's `system`: nothing, unless it would be left with no hit points. */
export function rollHitPoints(rules: TokenRules | undefined, system: unknown, random: Random): object | undefined {
  const { hitPoints, hitDice } = rules ?? {};
  if (!hitPoints || !hitDice || amountAt(system, `${hitPoints}.value`) > 0) return undefined;
  const rolled = amountAt(system, `${hitPoints}.max`) || rollFormula(hitDice(system), random);
  const max = Math.max(1, rolled ?? 1);
  return rolled === null ? undefined : withValue({}, hitPoints, { value: max, max });
}

/** "4+1" is 4d8+1; "1d4 hp" and "7d10" are what they say. */
export function diceOfHitDice(text: string): string {
  const plain = text.toLowerCase().replace(/[−–]/g, "-");
  const [formula = ""] = /^\d*d?\d+(?:[+-]\d*d?\d+)*(?![\d/.,])/.exec(plain.replace(/\s/g, "")) ?? [];
  if (/^\d*d/.test(formula) || /^\d+\s*h(?:p|it p)/.test(plain)) return formula;
  const dice = countDice(text, 8);
  if (dice === null) return "";
  if (dice < 1) return "1d4";
  // "7-9" is a range of dice, and "1-1" a penalty.
  const rest = formula.replace(/^\d+/, "");
  return `${dice}d8${Number(rest) < -dice ? "" : rest}`;
}
