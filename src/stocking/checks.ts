// How traps, hiding places and doors are found and resisted, in the game's terms.
import type { Random } from "../dice/random.js";
import type { Check, DamageType, Task } from "../systems/figures/figures.js";
import { figuresOf } from "../systems/figures/index.js";
import { partyLevelOf } from "./budget.js";
import { dangerOf } from "./level-rank.js";
import type { LevelRules, StockedRoom } from "./plan.js";

type Rules = Pick<LevelRules, "system" | "level" | "rank" | "partyLevel">;
type Trap = NonNullable<StockedRoom["trap"]>;

/** Read from a trap's own words, so that a GM's rows need say nothing more. The first that matches applies. */
const HARMS: [RegExp, DamageType][] = [
  [/venom|poison|fume|\bgas|spore|\bsting/i, "poison"],
  [/\bfire|flame|explo|steam|scald|\bburn/i, "fire"],
  [/\bcold|frost|freez/i, "cold"],
  [/lightning|\bshock/i, "lightning"],
  [/\bacid|\blye\b/i, "acid"],
  [/blade|scyth|\baxe/i, "slashing"],
  [/dart|spike|spear|stake|\bbolt|hook|\bjaws|needle|arrow/i, "piercing"],
];

const MAGICAL = /\b(rune|glyph|sigil|ward|curse)s?\b/i;

/** Two dice, so that most challenges are near the usual for their level. */
function challengeOf(rules: Rules, random: Random) {
  return { level: checkLevelOf(rules), hardness: random.between(-1, 1) + random.between(-1, 1) };
}

/** Savage Worlds goes by the level's rank, whatever a sheet calls a level. */
const checkLevelOf = (rules: Rules) => partyLevelOf(rules.rank ? { ...rules, partyLevel: undefined } : rules);

/** Nothing without a game system. Give a door a `random` seeded by its two rooms, and both pages will agree. */
export function checkFor(task: Task, rules: Rules, random: Random): Check | undefined {
  return rules.system ? figuresOf(rules.system).checks.attempt(task, challengeOf(rules, random)) : undefined;
}

/** Gives a trap's row its damage, its depth and its checks. A `natural` hazard has nothing to disarm. */
export function armTrap(trap: Trap, rules: Rules, random: Random, natural = false): Trap {
  const { name, effect = "" } = trap;
  const { checks } = figuresOf(rules.system);
  const harm = effect.includes("<damage>")
    ? (HARMS.find(([words]) => words.test(`${name} ${effect}`))?.[1] ?? "bludgeoning")
    : undefined;
  const damage = harm && checks.damage?.(harm, checkLevelOf(rules));
  return {
    ...trap,
    effect: trap.effect && scaleEffect(effect, rules, damage?.words),
    find: checkFor("find", rules, random),
    disarm: natural ? undefined : checkFor(MAGICAL.test(name) ? "dispel" : "disarm", rules, random),
    resist: rules.system ? checks.resist(harm, challengeOf(rules, random)) : undefined,
    damage: damage?.inline ? damage : undefined,
  };
}

/**
 * Fills in `<damage>` and `<depth>`: a d6, and 10 feet, for every two levels of the dungeon. A game with damage of its
 * own goes by the party's level. Damage must beat Toughness to count, so a level with a rank does a die more.
 */
export function scaleEffect(effect: string, rules: Rules, damage?: string): string {
  // Only a trap names its kind of damage.
  const [usual] = figuresOf(rules.system).checks.damage?.("bludgeoning", checkLevelOf(rules)).words.split(" ") ?? [];
  const dice = usual ? Math.ceil(checkLevelOf(rules) / 2) : Math.ceil(dangerOf(rules) / 2) + (rules.rank ? 1 : 0);
  return effect.replaceAll("<damage>", damage ?? usual ?? `${dice}d6`).replaceAll("<depth>", `${10 * dice} feet`);
}
