import { rollFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import { LIMITS } from "../input.js";
import type { Monster } from "../monsters/monster.js";
import { type Capacity, mostThatFit } from "./floor.js";
import { USUAL_PARTY } from "./party.js";

interface Circumstances {
  level: number;
  partySize: number;
  lair?: boolean;
  capacity?: Capacity;
}

export function howMany(monster: Monster, { level, partySize, lair, capacity }: Circumstances, random: Random): number {
  const roll = (formula = "") => rollFormula(formula, random);
  const appearing = (lair && roll(monster.lairNumber)) || roll(monster.number);
  const count = appearing
    ? (appearing * partySize) / USUAL_PARTY
    : Math.min(12, ((partySize * level) / (2 * monster.hd)) * (0.75 + random.fraction() / 2));
  const most = Math.min(mostThatFit(monster, capacity), LIMITS.monsters, Math.floor(LIMITS.dice / monster.hd));
  return Math.max(1, Math.min(most, Math.round(count)));
}
