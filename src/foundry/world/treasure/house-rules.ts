// The GM's settings, as the fields of a request.
import { type Coinage, COINAGES } from "../../../money/coinage.js";
import type { Occasion } from "../../../systems/system.js";
import type { MethodName } from "../../../treasure/roll-hoard.js";
import { currentSystem } from "../monsters/current-system.js";
import { partyLevel } from "../monsters/party.js";
import {
  depthOptions,
  deviceNames,
  deviceOptions,
  gameHasPace,
  sharesOptions,
  treasureOptions,
  typeOptions,
  xpOptions,
} from "./options.js";

export function deviceRules() {
  const { oneIn, edgePercent, ...rules } = deviceOptions.read();
  return { ...rules, names: deviceNames(), deviceChance: oneIn && 1 / oneIn, edgeChance: edgePercent / 100 };
}

const RULES = {
  shares: sharesOptions.read,
  xp: xpOptions.read,
  depth: depthOptions.read,
  luck: deviceRules,
  tally: deviceRules,
  type: typeOptions.read,
};

const rulesOf: { [Method in MethodName]: () => ReturnType<(typeof RULES)[Method]> } = RULES;

/** The fields that the GM's settings give to a request of this method. */
export function houseRules<Method extends MethodName>(method: Method) {
  const { multiplier } = treasureOptions.read();
  return { coinage: houseCoinage(), multiplier, ...partyRules(), ...rulesOf[method]() };
}

/** Whose amounts, and the party that they and the magic items are for. */
export function partyRules() {
  return {
    system: game.system.id,
    partyLevel: gameHasPace() ? partyLevel() : undefined,
    pace: treasureOptions.read().pace,
  };
}

export function houseCoinage(): Coinage {
  const { coinage } = treasureOptions.read();
  return coinage === "system" ? currentSystem().coinage : COINAGES[coinage];
}

/** The worth of the largest coin that prices are quoted in: on a silver standard, silver. */
export function quotedCoin(coinage: Coinage): number | undefined {
  return xpOptions.read().standard === "silver" ? coinage.sp : undefined;
}

export function defaultMethod<When extends Occasion>(occasion: When) {
  return treasureOptions.read()[occasion];
}
