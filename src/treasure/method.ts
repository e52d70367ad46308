import * as v from "valibot";
import type { Roller } from "../dice/roller.js";
import { LIMITS, numberIn, wholeNumber } from "../input.js";
import type { Coinage } from "../money/coinage.js";
import type { MagicItem } from "./hoard.js";
import type { Kind } from "./letters.js";
import { coinageSchema } from "./schema.js";

/** How much there is of one kind, before it becomes things. Values are in the smallest coin. */
export type Portion =
  | { kind: Kind; value: number; onlyCoin?: boolean }
  | { kind: Kind; pieces: number[] }
  | { kind: Kind; unpriced: number };

/** What a method's dice decide. */
export interface Haul {
  portions: Portion[];
  magic: MagicItem[];
}

export interface Method<Request> {
  schema: v.GenericSchema<unknown, Request>;
  /** The coinage when the request names none. */
  coinage(request: Request): Coinage;
  roll(request: Request, coinage: Coinage, roller: Roller): Haul;
}

/** What every method's request may carry. */
export const commonFields = {
  coinage: v.optional(coinageSchema),
  /** Scales the value. */
  multiplier: v.optional(numberIn(0.01, 100), 1),
};

/** A group of one kind of monster. Anything under one die counts as half a die. */
export const groupFields = {
  hd: v.pipe(
    numberIn(0, LIMITS.hd),
    v.transform((hd) => (hd < 1 ? 0.5 : hd)),
  ),
  count: wholeNumber(1, LIMITS.monsters),
};

export function worthOf(portion: Portion): number {
  if ("pieces" in portion) return portion.pieces.reduce((sum, piece) => sum + piece, 0);
  return "value" in portion ? portion.value : 0;
}
