import type { Monster } from "../monsters/monster.js";
import { sumOf } from "../sum.js";
import { creatureXp, figuresOf, tableLevel } from "../systems/figures/index.js";
import { dangerOf } from "./level-rank.js";
import type { LevelRules, MonsterGroup } from "./plan.js";

export interface Difficulty {
  name: string;
  odds: number;
  /** The party's budget. */
  most: number;
  /** Less than this is too thin a fight, or one of the difficulty below. */
  least: number;
}

export type PartyRules = Pick<LevelRules, "system" | "level" | "rank" | "partyLevel" | "partySize">;

const LEAST_SPENT = 0.75;

/** A creature that takes less of the budget than this only slows the fight down. */
export const LEAST_SHARE = 1 / 25;

export const partyLevelOf = (rules: Omit<PartyRules, "partySize">) => tableLevel(rules.partyLevel ?? dangerOf(rules));

/** From the easiest up. None where the game gives fights no budget. */
export function difficultiesOf(rules: PartyRules): Difficulty[] {
  let below = 0;
  return (figuresOf(rules.system).fights?.difficulties ?? []).map(({ name, odds, xpPerCharacter }) => {
    const most = xpPerCharacter(partyLevelOf(rules)) * rules.partySize;
    const least = Math.max(below + 1, LEAST_SPENT * most);
    below = most;
    return { name, odds, most, least };
  });
}

/** What one of them takes from a fight's budget. Hit Dice are no rating, so a monster with only those has no cost. */
export function costOf({ rating, xp }: Monster, rules: PartyRules): number | undefined {
  return rating === undefined ? xp : creatureXp(rules.system, rating, partyLevelOf(rules));
}

export function costOfFight(groups: readonly MonsterGroup[], rules: PartyRules): number {
  return sumOf(groups, (group) => group.count * (costOf(group, rules) ?? 0));
}

export function isInReach(monster: Monster, rules: PartyRules): boolean {
  const { fights } = figuresOf(rules.system);
  return !!costOf(monster, rules) && !!fights?.inReach(monster.rating ?? 1, partyLevelOf(rules));
}

/** The easiest whose budget holds the fight, or else the hardest. Nothing where some of them have no cost. */
export function difficultyOf(groups: readonly MonsterGroup[], rules: PartyRules): Difficulty | undefined {
  if (groups.length === 0 || groups.some((group) => costOf(group, rules) === undefined)) return undefined;
  const [difficulties, cost] = [difficultiesOf(rules), costOfFight(groups, rules)];
  return difficulties.find(({ most }) => cost <= most) ?? difficulties.at(-1);
}
