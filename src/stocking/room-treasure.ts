import { meanOfFormula } from "../dice/formula.js";
import type { Roller } from "../dice/roller.js";
import { withAllFacts } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { type HoardRequest, rollHoardWith } from "../treasure/roll-hoard.js";
import { partyLevelOf } from "./budget.js";
import type { Inhabitants } from "./inhabitants.js";
import { rankOfLevel } from "./level-rank.js";
import type { LevelRules, MonsterGroup, StockedRoom } from "./plan.js";
import { oddsOfContents, ROOM_TABLES } from "./room-tables.js";
import { xpOf, xpRulesOf } from "./xp-rules.js";

export type RoomTreasure = Pick<StockedRoom, "treasure" | "cache" | "proxy" | "sent">;

interface Owners {
  monsters: MonsterGroup[];
  /** The treasure lies in this room, even if its monsters keep none. */
  mustStay: boolean;
}

/** Livestock, victims and young do not outlast their keepers. */
const LIVING_LETTERS = /[LVY]/gi;

const hasShares = ({ code = "", treasureThemes }: Monster) => /[A-Y]/i.test(code) && treasureThemes?.length !== 0;
const keepsHoard = ({ style }: Monster) => style !== "none";
const abandoned = <Kind extends Monster>(monster: Kind) => ({
  ...monster,
  code: monster.code?.replace(LIVING_LETTERS, "Z"),
});
const leavesTreasure = (monster: Monster) => keepsHoard(monster) && hasShares(abandoned(monster));

export function rollRoomTreasure(
  { monsters, mustStay }: Owners,
  rules: LevelRules,
  inhabitants: Inhabitants,
  roller: Roller,
): RoomTreasure {
  const { method, level } = rules;
  if (method === "luck" || method === "tally") {
    return { treasure: null, cache: { method, rank: rules.rank ?? rankOfLevel(level) } };
  }

  const guards = monsters.map((group) => ({ ...withAllFacts(group), count: group.count }));
  const earlierTenants = () => abandoned(inhabitants.proxy(leavesTreasure, roller.random));
  function roll(request: HoardRequest, proxy?: MonsterGroup) {
    const xp = () =>
      guards.length > 0
        ? xpOf(guards, rules)
        : (inhabitants.rollFightXp(roller.random) ?? xpOf([proxy ?? earlierTenants()], rules));
    const settings = { ...rules.treasure, ...gameTermsOf(rules, xp), neverEmpty: true, abandoned: !!proxy };
    return rollHoardWith({ ...settings, ...request }, roller.branch("hoard"));
  }

  if (method === "depth") return { treasure: roll({ method, level, owner: guards[0] }) };
  if (method === "type") {
    const typed = guards.flatMap(({ treasureType, ...group }) =>
      treasureType ? { ...group, treasureType, usualCount: meanOfFormula(group.lairNumber ?? "") ?? undefined } : [],
    );
    return { treasure: roll(typed.length > 0 ? { method, monsters: typed } : { method, level }) };
  }

  const { ownXp } = xpRulesOf(rules);
  const requestFor = (groups: MonsterGroup[], owner?: Monster): HoardRequest =>
    method === "shares"
      ? { method, monsters: groups.map(({ code = "", ...group }) => ({ ...group, code })), owner }
      : { method, monsters: groups, ownXp, owner, style: owner?.style === "none" ? undefined : owner?.style };

  const keeper = guards.find(method === "shares" ? hasShares : keepsHoard);
  if (keeper) return { treasure: roll(requestFor(guards, keeper)) };
  if (method === "xp" && guards.length > 0 && !mustStay) {
    return { treasure: null, sent: { hoard: roll({ ...requestFor(guards), abandoned: true }), to: null } };
  }
  const proxy = earlierTenants();
  return { treasure: roll(requestFor([proxy]), proxy), proxy: proxy.name };
}

/** At the game's pace, the rooms with treasure pay for all the rooms with monsters, each by its own or its proxy's XP. */
function gameTermsOf(rules: LevelRules, xp: () => number) {
  const { system, pace, table } = rules;
  if (!system) return {};
  const terms = { system, partyLevel: partyLevelOf(rules), pace };
  if (pace !== "game") return terms;
  const inhabited = oddsOfContents(ROOM_TABLES[table], (contents) => contents.startsWith("monster"));
  const rich = oddsOfContents(ROOM_TABLES[table], (contents) => contents.endsWith("treasure"));
  return { ...terms, earned: (xp() * inhabited) / rich };
}
