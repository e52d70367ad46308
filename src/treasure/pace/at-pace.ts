// At a game's pace, the method picks the kinds and their proportions, and the game sets the amount.
import type { Roller } from "../../dice/roller.js";
import { type Coinage, goldWorth } from "../../money/coinage.js";
import { roundDown } from "../../money/rounding.js";
import { sumOf } from "../../sum.js";
import { creatureXp } from "../../systems/figures/index.js";
import type { Haul, HoardRules, Odds } from "../method.js";
import { type Portion, revalued } from "../portion.js";
import { expectedWealth, type Party } from "./index.js";

/** By d6, so that like fights do not pay alike. The mean is 1. */
const FORTUNES = [0.4, 0.6, 0.8, 1, 1.3, 1.9];

const MOST_ITEMS = 100;

/** Coins. */
const SACKFUL = 2000;

interface Due {
  /** In the smallest coin. */
  value: number;
  items: number;
}

/** The game's XP for these monsters. Nothing where it has none for one of them. */
export function earnedBy(monsters: HoardRules["monsters"] = [], { system = "", partyLevel = 1 }: Party) {
  const level = Math.max(1, Math.round(partyLevel));
  const xp = sumOf(monsters, ({ hd, rating = hd, count }) => {
    return count * ((rating === undefined ? undefined : creatureXp(system, rating, level)) ?? NaN);
  });
  return monsters.length > 0 && !Number.isNaN(xp) ? xp : undefined;
}

/** What the game expects a hoard to hold. Nothing where the game has no pace, or the monsters no XP. */
export function dueTo(rules: HoardRules): Due | undefined {
  const earned = rules.earned ?? earnedBy(rules.monsters, rules);
  const wealth = earned === undefined ? undefined : expectedWealth(rules, earned);
  return wealth && { value: wealth.gold * goldWorth(rules.coinage), items: wealth.items };
}

/** Scales by the method's mean, not by this roll, so that good dice still pay well. */
export function atPace({ portions }: Haul, due: Due, { mean, empty }: Odds, rules: HoardRules, roller: Roller): Haul {
  const value = due.value * (FORTUNES[roller.roll(FORTUNES.length, "fortune") - 1] ?? 1);
  const usual = rules.neverEmpty ? mean / (1 - empty) : mean;
  // Nobody counts coppers in a hoard of gold.
  const grain = Math.min(goldWorth(rules.coinage), 10 ** Math.floor(Math.log10(Math.max(1, value / 50))));
  const rounded = (amount: number) => Math.max(1, Math.round(Number(amount.toPrecision(2)) / grain)) * grain;
  const paced = portions.map((portion) => revalued(portion, (amount) => rounded((amount * value) / usual)));
  // Monsters that keep nothing of worth sit on what their victims dropped.
  if (mean === 0 && rules.neverEmpty) paced.push({ kind: "coins", value: rounded(value) });

  const items = holdsMagic(rules) ? Math.min(MOST_ITEMS, Math.floor(due.items + roller.random.fraction())) : 0;
  return {
    portions: paced.flatMap((one) => portable(one, rules.coinage, roller)),
    finds: Array.from({ length: items }, () => ({})),
  };
}

/** These games' parties do not come with carts: what is past a sackful of small coin is gold. */
function portable(portion: Portion, coinage: Coinage, { random }: Roller): Portion[] {
  const { cp = 1, sp = cp } = coinage;
  const meanCoin = new Map([
    ["copper", cp],
    ["silver", sp],
    ["coins", goldWorth(coinage) / 5],
  ]).get(portion.kind);
  if (!meanCoin || !("value" in portion) || portion.value <= meanCoin * SACKFUL) return [portion];
  const value = roundDown(meanCoin * random.between(SACKFUL / 4, SACKFUL));
  return [
    { ...portion, value },
    { kind: "gold", value: portion.value - value, onlyCoin: true },
  ];
}

/** A beast has no pockets, and a sheet can say that its monster keeps nothing, or only coin. */
function holdsMagic({ neverEmpty, lair = true, owner }: HoardRules): boolean {
  const keepsNone = owner?.treasureThemes?.every((theme) => theme === "individual");
  return neverEmpty || !(keepsNone || (!lair && owner?.nature === "beast"));
}
