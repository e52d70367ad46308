import { COINAGES, goldWorth } from "../money/coinage.js";
import { countKinds } from "../monsters/count-kinds.js";
import { sumOf } from "../sum.js";
import { figuresOf } from "../systems/figures/index.js";
import { systemFor } from "../systems/index.js";
import type { Hoard } from "../treasure/hoard.js";
import { expectedWealth } from "../treasure/pace/index.js";
import { costOfFight, difficultiesOf, difficultyOf, partyLevelOf } from "./budget.js";
import { dangerOf } from "./level-rank.js";
import type { LevelPlan, LevelRules, StockedRoom } from "./plan.js";
import { xpOf, xpRulesOf } from "./xp-rules.js";

/** Over the game's hardest budget or, where it has none, far stronger or more numerous than the party. */
export function isFarAboveParty({ monsters }: StockedRoom, rules: LevelRules): boolean {
  const difficulty = difficultyOf(monsters, rules);
  if (difficulty) return costOfFight(monsters, rules) > difficulty.most;
  const level = Math.max(1, rules.partyLevel ?? dangerOf(rules));
  const allHd = sumOf(monsters, ({ hd, count }) => hd * count);
  return monsters.some(({ hd }) => hd >= 1.5 * (level + 1)) || allHd >= 3 * rules.partySize * level;
}

/** Treasure that had no other hoard to join. */
export function unplacedIn({ sent }: StockedRoom): Hoard | null {
  return sent && sent.to === null && !sent.spread ? sent.hoard : null;
}

/** A level at a glance. Money is in the smallest coin. */
export function summarise({ rules, rooms }: Pick<LevelPlan, "rules" | "rooms">) {
  const groups = rooms.flatMap(({ monsters }) => monsters);
  const hoards = rooms.flatMap(({ treasure, moved }) => [treasure ?? [], moved.map(({ hoard }) => hoard)].flat());
  const unplaced = rooms.flatMap((room) => unplacedIn(room) ?? []);
  const treasure = sumOf(hoards, ({ value }) => value);
  const coinage = (hoards[0] ?? unplaced[0])?.coinage ?? COINAGES.standard;
  const { standard } = xpRulesOf(rules);
  const xp = xpOf(groups, rules);
  const coinWorthOneXp = (standard === "silver" && coinage.sp) || goldWorth(coinage);
  const treasureXp = rules.system && systemFor(rules.system).treasureForXp ? treasure / coinWorthOneXp : 0;
  const toAdvance = figuresOf(rules.system).xpToAdvance?.(partyLevelOf(rules));
  const due = expectedWealth({ system: rules.system, partyLevel: partyLevelOf(rules) }, xp);

  return {
    monsters: sumOf(groups, ({ count }) => count),
    kinds: countKinds(groups).sort((a, b) => b.count - a.count),
    occupied: rooms.filter(({ monsters }) => monsters.length > 0).length,
    treasure,
    coinage,
    xp,
    /** Treasure, in the coin that is worth 1 XP, for each XP of monsters. */
    ratio: xp > 0 && treasure > 0 ? treasure / coinWorthOneXp / xp : null,
    /** How much of a character level the whole map is worth, treasure included where it earns XP. */
    levelShare: toAdvance ? (xp + treasureXp) / rules.partySize / toAdvance : null,
    /** What the game expects those monsters to yield: money, and a number of magic items. */
    expected: due ? { treasure: Math.round(due.gold * goldWorth(coinage)), magic: due.items } : null,
    /** How many fights there are of each difficulty, from the easiest up. */
    difficulties: difficultiesOf(rules)
      .map(({ name }) => ({ name, count: rooms.filter(({ difficulty }) => difficulty === name).length }))
      .filter(({ count }) => count > 0),
    /** The rooms that hold something other than what was asked. */
    instead: rooms.flatMap(({ id, instead }) => (instead ? { id, instead } : [])),
    specials: rooms.filter(({ special }) => special).length,
    perCharacter: Math.floor(treasure / rules.partySize),
    magic: sumOf(hoards, ({ magic }) => magic.length),
    /** Those from our own lists, because the game's compendia had nothing that fits. */
    standIns: sumOf(hoards, ({ magic }) => magic.filter(({ standIn }) => standIn).length),
    caches: rooms.filter(({ cache }) => cache).length,
    traps: rooms.filter(({ trap }) => trap).length,
    unplaced: sumOf(unplaced, ({ value }) => value),
    dangerous: rooms.filter((room) => isFarAboveParty(room, rules)).map(({ id }) => id),
  };
}
