import { BESTIARY } from "../../../monsters/bestiary.js";
import { findMonster } from "../../../monsters/by-name.js";
import { castFor } from "../../../stocking/cast.js";
import { monstersOn } from "../../../stocking/choose-monsters.js";
import { Inhabitants } from "../../../stocking/inhabitants.js";
import type { LevelRules } from "../../../stocking/plan.js";
import type { WanderingRequest } from "../../../stocking/wandering.js";
import { RANKS } from "../../../treasure/ranks.js";
import { messageOf } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import type { Key } from "../../records/key/key.js";
import { levelsBeside } from "../key/dungeons.js";
import { keyName } from "../key/keys.js";
import { loadSupplies } from "../key/level-request.js";
import { readRollTable } from "../tables/readings.js";

/** The dungeon as seen from one stocked level. Whatever has gone missing is stood in for, and `warnings` says so. */
export async function dungeonAround(here: Key, warnings: Set<string>): Promise<WanderingRequest> {
  const levels = [here, ...levelsBeside(here)];
  return {
    level: here.rules.level,
    partySize: here.rules.partySize,
    async levelAt(level) {
      const key = levels.find(({ rules }) => rules.level === level);
      const rules = key?.rules ?? unstockedRules(level, here.rules);
      const { monsters, tables } = await loadSupplies({ source: (key ?? here).source, rules }).catch((error) => {
        warnings.add(t("Wandering.BestiaryMeanwhile", { problem: messageOf(error) }));
        return loadSupplies({ source: "bestiary", rules });
      });
      // The party that meets them is the one that this level was stocked for.
      const { partySize, partyLevel = here.rules.level } = here.rules;
      const meeting = { ...rules, partySize, partyLevel, native: undefined };
      const inhabitants = new Inhabitants(meeting, monsters, tables);
      const listed = monstersOn(key ? await readList(key) : [], { level, monsters });
      const choice = rules.choice === "budget" ? "budget" : "matched";
      return {
        monsters,
        list: listed.length > 0 ? listed : castFor({ ...meeting, choice }, monsters, tables),
        native: findMonster(rules.native ?? "", monsters) ?? findMonster(rules.native ?? "", BESTIARY),
        table: key && (await tableOf(key, warnings)),
        gather: (monster, random) => inhabitants.wanderers(monster, random),
      };
    },
  };
}

/** Where monsters go by rank, a level up or down is a rank up or down. */
function unstockedRules(level: number, rules: LevelRules): LevelRules {
  const rank = rules.rank && (RANKS[Math.max(0, RANKS.indexOf(rules.rank) + level - rules.level)] ?? "legendary");
  return { ...rules, level, rank, native: undefined };
}

/** What is wrong with the list is told by the table that points to it. */
async function readList({ listId }: Key) {
  const list = game.tables.get(listId);
  return list ? readRollTable(list).catch(() => []) : [];
}

async function tableOf(key: Key, warnings: Set<string>) {
  const table = game.tables.get(key.tableId);
  let problem = t("Wandering.TableGone", { name: keyName(key) });
  try {
    if (table) return await readRollTable(table);
  } catch (error) {
    problem = messageOf(error);
  }
  warnings.add(t("Wandering.ListMeanwhile", { problem }));
  return undefined;
}
