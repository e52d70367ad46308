import * as v from "valibot";
import { type Chance, type Roller, startRolling } from "../dice/roller.js";
import { check, InputError, oneOf } from "../input.js";
import type { Coinage } from "../money/coinage.js";
import type { Hoard, MagicItem } from "./hoard.js";
import { itemise } from "./itemise.js";
import { mergeLots, valueOfLots } from "./lots.js";
import { findMagic } from "./magic/find.js";
import { placedAmong } from "./magic/looks.js";
import type { CommonRequest, Haul, HoardRules, Method } from "./method.js";
import { depth, type DepthRequest } from "./methods/depth.js";
import { luck, type LuckRequest } from "./methods/luck.js";
import { shares, type SharesRequest } from "./methods/shares.js";
import { tally, type TallyRequest } from "./methods/tally.js";
import { type, type TypeRequest } from "./methods/type.js";
import { xp, type XpRequest } from "./methods/xp.js";
import { ownerOf } from "./owner.js";
import { atPace, dueTo } from "./pace/at-pace.js";
import { type Portion, revalued, worthOf, worthOfAll } from "./portion.js";

export type HoardRequest = SharesRequest | XpRequest | DepthRequest | LuckRequest | TallyRequest | TypeRequest;
export type MethodName = HoardRequest["method"];

const METHODS: Record<MethodName, Method<CommonRequest>> = { shares, xp, depth, luck, tally, type };

export const METHOD_NAMES = Object.keys(METHODS) as MethodName[];

/** Not far past this, sums of coins are no longer exact. */
const MOST_VALUE = 1e15;

/** Enough that even one live face in six all but never stays empty. */
const MOST_REROLLS = 200;

const methodSchema = v.object({ method: oneOf(METHOD_NAMES) });

export function rollHoard(request: HoardRequest, chance?: Chance): Hoard {
  return rollHoardWith(request, startRolling(chance));
}

export function rollHoardWith(request: HoardRequest, roller: Roller): Hoard {
  const { rules, rollHaul } = prepareHoard(request);
  const { coinage, owner } = rules;
  const rollsBefore = roller.rolls.length;
  const { portions, magic } = rollHaul(roller);
  const lots = mergeLots(portions.map((portion) => itemise(portion, coinage, roller, owner)));
  return {
    seed: roller.seed,
    coinage,
    value: valueOfLots(lots),
    lots,
    magic: magic.map((item) => placedAmong(lots, item)),
    rolls: roller.rolls.slice(rollsBefore),
    ...(owner && { owner }),
  };
}

interface Prepared {
  rules: HoardRules;
  rollHaul(roller: Roller): { portions: Portion[]; magic: MagicItem[] };
}

/** Checks a request once, for rolling its dice any number of times. `within` is the field that holds it, if any. */
export function prepareHoard(request: object, within?: string): Prepared {
  const name = check(methodSchema, request).method;
  const method = METHODS[name];
  const checked = check(method.schema, { ...request, method: name }, within, !!within);
  const coinage: Coinage = { ...(checked.coinage ?? method.coinage(checked)) };
  const [strongest] = checked.monsters?.toSorted((a, b) => (b.hd ?? 0) - (a.hd ?? 0)) ?? [];
  const owner = ownerOf(checked.owner ?? strongest, checked.abandoned);
  // V8 takes several times as long to add fields to a spread copy.
  const rules: HoardRules = Object.assign({}, checked, { coinage, owner });
  const due = rules.pace === "game" ? dueTo(rules) : undefined;
  const odds = due && method.odds?.(checked, coinage);

  function rollHaul(roller: Roller) {
    // The game's magic replaces the method's, whose dice are then not asked for.
    const roll = () => method.roll(odds ? { ...checked, magic: false } : checked, coinage, roller);
    const isFilled = ({ portions, finds = [] }: Haul) =>
      odds ? odds.mean === 0 || worthOfAll(portions) > 0 : portions.length + finds.length > 0;
    const rolled = rules.neverEmpty ? rolledUntil(isFilled, roll, roller) : roll();
    const haul = scaled(due && odds ? atPace(rolled, due, odds, rules, roller) : rolled, rules.multiplier);
    const found = rules.magic ? findMagic(haul.finds, rules, roller) : [];
    return { portions: haul.portions, magic: [...haul.magic, ...found] };
  }
  return { rules, rollHaul };
}

/** Only the dice of the roll that stands are kept. */
function rolledUntil(isFilled: (haul: Haul) => boolean, roll: () => Haul, { rolls }: Roller): Haul {
  const before = rolls.length;
  for (let attempt = 0; ; attempt++) {
    const haul = roll();
    if (isFilled(haul) || attempt === MOST_REROLLS) return haul;
    rolls.length = before;
  }
}

function scaled({ portions, finds = [], magic = [] }: Haul, multiplier: number): Required<Haul> {
  if (worthOfAll(portions) * multiplier > MOST_VALUE) {
    throw new InputError("request", `takes figures that come to ${MOST_VALUE} of the smallest coin at most`);
  }
  // What the dice gave is never rounded away.
  const scale = (value: number) => Math.max(1, Math.round(value * multiplier));
  return {
    portions: portions.map((one) => revalued(one, scale)).filter((one) => "unpriced" in one || worthOf(one) > 0),
    finds: finds.map((find) => (find.valueCap ? { ...find, valueCap: scale(find.valueCap) } : find)),
    magic,
  };
}
