import * as v from "valibot";
import type { Roller } from "../dice/roller.js";
import { LIMITS, numberIn, oneOf, wholeNumber } from "../input.js";
import type { Coinage } from "../money/coinage.js";
import type { MagicItem } from "./hoard.js";
import { codeSchema } from "./letters.js";
import type { MagicFind } from "./magic/find.js";
import { type Owner, ownerFields } from "./owner.js";
import type { Portion } from "./portion.js";
import { coinageSchema } from "./schema.js";

/** What a method's dice decide. `finds` are still to be named; `magic` is what the method names itself. */
export interface Haul {
  portions: Portion[];
  finds?: MagicFind[];
  magic?: MagicItem[];
}

/** A method's mean worth, and its chance of nothing that has a price. */
export interface Odds {
  mean: number;
  empty: number;
}

export interface Method<Request> {
  schema: v.GenericSchema<unknown, Request>;
  /** The coinage when the request names none. */
  coinage(request: Request): Coinage;
  roll(request: Request, coinage: Coinage, roller: Roller): Haul;
  /** Only a method that gives its odds can keep a game's pace. */
  odds?(request: Request, coinage: Coinage): Odds;
}

/** What every method's request may carry. */
export const commonFields = {
  coinage: v.optional(coinageSchema),
  /** Scales the value. */
  multiplier: v.optional(numberIn(0.01, 100), 1),
  /** Whether the dice may give magic items. */
  magic: v.optional(v.boolean(), true),
  /** A game system's id. Where the game grades its magic items, they suit the party's level. */
  system: v.optional(v.string()),
  partyLevel: v.optional(numberIn(0, LIMITS.level)),
  /** Whose amounts: the game's, where it has any, or the method's own. */
  pace: v.optional(oneOf(["game", "method"]), "method"),
  /** At the game's pace, the XP that the hoard pays for. When absent, that of its monsters. */
  earned: v.optional(numberIn(0, 1e9)),
  /** An empty hoard is rolled again. */
  neverEmpty: v.optional(v.boolean(), false),
  /** Who kept it. When absent, the strongest of its monsters. */
  owner: v.optional(v.object({ ...ownerFields, code: v.optional(codeSchema) })),
  /** Its owners are long gone, and nothing in it is alive. */
  abandoned: v.optional(v.boolean()),
};

/** A group of one kind of monster. Anything under one die counts as half a die. */
export const groupFields = {
  hd: v.pipe(
    numberIn(0, LIMITS.hd),
    v.transform((hd) => (hd < 1 ? 0.5 : hd)),
  ),
  count: wholeNumber(1, LIMITS.monsters),
  /** The challenge rating or level that the game's XP goes by. */
  rating: v.optional(v.number()),
  ...ownerFields,
};

/** All that any method's request says besides its own rule. */
export interface CommonRequest extends v.InferOutput<v.ObjectSchema<typeof commonFields, undefined>> {
  monsters?: (Owner & { hd?: number; rating?: number; count: number })[];
  lair?: boolean;
}

/** The same, with its coinage and its owner settled. */
export type HoardRules = Omit<CommonRequest, "owner"> & { coinage: Coinage; owner: Owner | undefined };
