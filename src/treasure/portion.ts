import type { Metal } from "../money/coins.js";
import { sum, sumOf } from "../sum.js";
import type { Kind } from "./letters.js";
import type { Carcasses } from "./own-kind.js";
import type { Owner } from "./owner.js";

/** How much there is of one kind, before it becomes things. Values are in the smallest coin. */
export type Portion =
  | { kind: Kind | Metal; value: number; onlyCoin?: boolean; carcasses?: Carcasses[] }
  | { kind: Kind; pieces: number[] }
  /** In a mixed group, young and victims go by the monsters that rolled them. */
  | { kind: Kind; unpriced: number; owner?: Owner };

export function worthOf(portion: Portion): number {
  if ("pieces" in portion) return sum(portion.pieces);
  return "value" in portion ? portion.value : 0;
}

export function worthOfAll(portions: Portion[]): number {
  return sumOf(portions, worthOf);
}

export function revalued(portion: Portion, change: (value: number) => number): Portion {
  if ("pieces" in portion) return { ...portion, pieces: portion.pieces.map(change) };
  if (!("value" in portion)) return portion;
  const value = portion.value && change(portion.value);
  return value === portion.value ? portion : { ...portion, value };
}
