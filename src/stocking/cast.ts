// Who can be met on a level.
import { hdFromRating } from "../monsters/levels.js";
import type { Monster } from "../monsters/monster.js";
import { figuresOf } from "../systems/figures/index.js";
import type { Tables } from "../tables/slots.js";
import { costOf, difficultiesOf, isInReach, LEAST_SHARE } from "./budget.js";
import { dwellersOf, levelList, ownList } from "./choose-monsters.js";
import { isLevelTable, monsterLevelOn } from "./monster-level.js";
import type { LevelRules } from "./plan.js";

/** Who a fight must be made of. With none of these, it draws on the whole level. */
export interface Lineup {
  /** Only these, who all belong together. */
  among?: Monster[];
  /** At the head of the others. */
  leader?: Monster;
  /** Any number of these, with their own companions. */
  head?: Monster;
}

/** Takes monsters as `readMonster` gives them: Hit Dice may be unknown, and the game's rating stands in for them. */
export function withHitDice(
  monsters: (Omit<Monster, "hd"> & { hd: number | null })[],
  { system }: Pick<LevelRules, "system">,
): Monster[] {
  const { fights } = figuresOf(system);
  return monsters.flatMap((monster) => {
    const hd = fights && monster.rating !== undefined ? hdFromRating(monster.rating) : monster.hd;
    return hd === null ? [] : { ...monster, hd };
  });
}

/** Those that a budget can count, or none where the game has no budget. */
export function ratedOf(rules: LevelRules, monsters?: Monster[], tables?: Partial<Tables>): Monster[] {
  if (!figuresOf(rules.system).fights) return [];
  const own = ownList({ ...rules, monsters }, tables);
  return (own.length > 0 ? own : dwellersOf({ ...rules, monsters })).filter(
    (each) => costOf(each, rules) !== undefined,
  );
}

/** Each kind that the dice can put on this level, once. */
export function castFor(rules: LevelRules, monsters?: Monster[], tables?: Partial<Tables>): Monster[] {
  const { choice, level } = rules;
  const budgets = difficultiesOf(rules).flatMap(({ odds, most }) => (odds > 0 ? most : []));
  const affordable = (choice === "budget" ? ratedOf(rules, monsters, tables) : []).filter((monster) => {
    const cost = costOf(monster, rules) ?? 0;
    return isInReach(monster, rules) && budgets.some((most) => cost <= most && cost >= LEAST_SHARE * most);
  });
  if (affordable.length > 0) return [...new Set(affordable)];
  const byDie = isLevelTable(choice);
  const monsterLevels = byDie ? [1, 2, 3, 4, 5, 6].map((face) => monsterLevelOn(choice, level, face)) : [undefined];
  return [...new Set([...new Set(monsterLevels)].flatMap((each) => levelList({ ...rules, monsters }, tables, each)))];
}
