import { COINAGES, goldWorth } from "../money/coinage.js";
import type { Hoard } from "../treasure/hoard.js";
import { xpFor } from "../treasure/xp-tables.js";
import { dangerOf } from "./level-rank.js";
import type { LevelPlan, LevelRules, StockedRoom } from "./plan.js";
import { xpRulesOf } from "./xp-rules.js";

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export function isFarAboveParty({ monsters }: StockedRoom, rules: LevelRules): boolean {
  const level = Math.max(1, rules.partyLevel ?? dangerOf(rules));
  const allHd = sum(monsters.map(({ hd, count }) => hd * count));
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
  const treasure = sum(hoards.map(({ value }) => value));
  const coinage = (hoards[0] ?? unplaced[0])?.coinage ?? COINAGES.standard;
  const { xpTable, standard, ownXp } = xpRulesOf(rules);
  const xp = sum(groups.map((group) => group.count * ((ownXp && group.xp) || xpFor(group.hd, xpTable))));
  const coinWorthOneXp = (standard === "silver" && coinage.sp) || goldWorth(coinage);
  const kinds = new Map<string, number>();
  for (const { name, count } of groups) kinds.set(name, (kinds.get(name) ?? 0) + count);

  return {
    monsters: sum([...kinds.values()]),
    kinds: [...kinds].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count),
    occupied: rooms.filter(({ monsters }) => monsters.length > 0).length,
    treasure,
    coinage,
    xp,
    /** Treasure, in the coin that is worth 1 XP, for each XP of monsters. */
    ratio: xp > 0 && treasure > 0 ? treasure / coinWorthOneXp / xp : null,
    perCharacter: Math.floor(treasure / rules.partySize),
    magic: sum(hoards.map(({ magic }) => magic.length)),
    caches: rooms.filter(({ cache }) => cache).length,
    traps: rooms.filter(({ trap }) => trap).length,
    unplaced: sum(unplaced.map(({ value }) => value)),
    dangerous: rooms.filter((room) => isFarAboveParty(room, rules)).map(({ id }) => id),
  };
}
