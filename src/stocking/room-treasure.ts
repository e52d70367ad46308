import type { Roller } from "../dice/roller.js";
import type { Monster } from "../monsters/monster.js";
import type { Hoard } from "../treasure/hoard.js";
import type { Style } from "../treasure/methods/xp-split.js";
import { type HoardRequest, rollHoardWith } from "../treasure/roll-hoard.js";
import { completed } from "./choose-monsters.js";
import type { Inhabitants } from "./inhabitants.js";
import { rankOfLevel } from "./level-rank.js";
import type { LevelRules, MonsterGroup, StockedRoom } from "./plan.js";
import { xpRulesOf } from "./xp-rules.js";

export type RoomTreasure = Pick<StockedRoom, "treasure" | "cache" | "proxy" | "sent">;

/** Livestock, victims and young do not outlast their keepers. */
const LIVING_LETTERS = /[LVY]/gi;

/** Enough that even a code with one live face in six all but never stays empty. */
const MOST_REROLLS = 200;

const hasShares = ({ code = "" }: Monster) => /[A-Y]/i.test(code);
const abandoned = <Kind extends Monster>(monster: Kind) => ({
  ...monster,
  code: monster.code?.replace(LIVING_LETTERS, "Z"),
});
const leavesTreasure = (monster: Monster) => monster.style !== "none" && hasShares(abandoned(monster));

interface Owners {
  monsters: MonsterGroup[];
  /** The treasure lies in this room, even if its monsters keep none. */
  mustStay: boolean;
}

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

  function roll(request: HoardRequest, attempt = 0): Hoard {
    const hoard = rollHoardWith({ ...rules.treasure, ...request }, roller.branch(`hoard ${attempt}`));
    return hoard.lots.length > 0 || attempt === MOST_REROLLS ? hoard : roll(request, attempt + 1);
  }
  if (method === "depth") return { treasure: roll({ method, level }) };

  const { ownXp } = xpRulesOf(rules);
  const rollFor = (groups: MonsterGroup[], style?: Style) =>
    method === "shares"
      ? roll({ method, monsters: groups.map(({ code = "", hd, count }) => ({ code, hd, count })) })
      : roll({
          method,
          monsters: groups.map(({ hd, count, xp }) => ({ hd, count, xp: ownXp ? xp : undefined })),
          style,
        });

  const owners = monsters.map((group) => ({ ...completed(group), count: group.count }));
  const keeper = owners.find(method === "shares" ? hasShares : ({ style }) => style !== "none");
  if (keeper) return { treasure: rollFor(owners, keeper.style === "none" ? undefined : keeper.style) };
  if (method === "xp" && owners.length > 0 && !mustStay)
    return { treasure: null, sent: { hoard: rollFor(owners), to: null } };
  const proxy = abandoned(inhabitants.proxy(leavesTreasure, roller.random));
  return { treasure: rollFor([proxy]), proxy: proxy.name };
}
