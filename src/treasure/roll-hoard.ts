import * as v from "valibot";
import { type Chance, type Roller, startRolling } from "../dice/roller.js";
import { check, InputError, oneOf } from "../input.js";
import type { Coinage } from "../money/coinage.js";
import type { Hoard } from "./hoard.js";
import { itemise } from "./itemise.js";
import { totalOf } from "./lots.js";
import { type Haul, type Method, type Portion, worthOf } from "./method.js";
import { depth, type DepthRequest } from "./methods/depth.js";
import { luck, type LuckRequest } from "./methods/luck.js";
import { shares, type SharesRequest } from "./methods/shares.js";
import { tally, type TallyRequest } from "./methods/tally.js";
import { xp, type XpRequest } from "./methods/xp.js";

export type HoardRequest = SharesRequest | XpRequest | DepthRequest | LuckRequest | TallyRequest;
export type MethodName = HoardRequest["method"];

const METHODS: Record<MethodName, Method<{ coinage?: Coinage; multiplier: number }>> = {
  shares,
  xp,
  depth,
  luck,
  tally,
};

export const METHOD_NAMES = Object.keys(METHODS) as MethodName[];

/** Not far past this, sums of coins are no longer exact. */
const MOST_VALUE = 1e15;

const methodSchema = v.object({ method: oneOf(METHOD_NAMES) });

export function rollHoard(request: HoardRequest, chance?: Chance): Hoard {
  return rollHoardWith(request, startRolling(chance));
}

export function rollHoardWith(request: HoardRequest, roller: Roller): Hoard {
  const { coinage, rollHaul } = prepare(request);
  const rollsBefore = roller.rolls.length;
  const { portions, magic } = rollHaul(roller);
  const lots = portions.map((portion) => itemise(portion, coinage, roller));
  return { seed: roller.seed, coinage, value: totalOf(lots), lots, magic, rolls: roller.rolls.slice(rollsBefore) };
}

/** Checks a request once, for rolling its dice any number of times. `within` is the field that holds it, if any. */
export function prepare(request: object, within?: string): { coinage: Coinage; rollHaul(roller: Roller): Haul } {
  const name = check(methodSchema, request).method;
  const method = METHODS[name];
  const checked = check(method.schema, { ...request, method: name }, within, !!within);
  const coinage = { ...(checked.coinage ?? method.coinage(checked)) };
  return { coinage, rollHaul: (roller) => scaled(method.roll(checked, coinage, roller), checked.multiplier) };
}

function scaled({ portions, magic }: Haul, multiplier: number): Haul {
  // What the dice gave is never rounded away.
  const scale = (value: number) => value && Math.max(1, Math.round(value * multiplier));
  const scalePortion = (portion: Portion): Portion => {
    if ("pieces" in portion) return { ...portion, pieces: portion.pieces.map(scale) };
    return "value" in portion ? { ...portion, value: scale(portion.value) } : portion;
  };
  if (portions.reduce((sum, portion) => sum + worthOf(portion), 0) * multiplier > MOST_VALUE) {
    throw new InputError("request", `takes figures that come to ${MOST_VALUE} of the smallest coin at most`);
  }
  return {
    portions: portions.map(scalePortion).filter((portion) => "unpriced" in portion || worthOf(portion) > 0),
    magic: magic.map((item) => (item.valueCap ? { ...item, valueCap: scale(item.valueCap) } : item)),
  };
}
