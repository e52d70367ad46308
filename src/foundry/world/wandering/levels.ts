import { BESTIARY } from "../../../monsters/bestiary.js";
import { levelList } from "../../../stocking/choose-monsters.js";
import { nativeFolk } from "../../../stocking/inhabitants.js";
import type { WanderingRequest } from "../../../stocking/wandering.js";
import type { Tables } from "../../../tables/slots.js";
import { RANKS } from "../../../treasure/ranks.js";
import { messageOf, notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { listStockings, type Stocking } from "../../records/key/record.js";
import { keyName } from "../key/room-view.js";
import { loadMonsters } from "../monsters/sources.js";
import { readRollTable } from "../tables/read-table.js";

/** The dungeon as seen from one stocked level. Scenes of one dungeon share its name. */
export async function dungeonAround(here: Stocking, tables: Partial<Tables>): Promise<WanderingRequest> {
  const monsters = await loadMonsters(here.source, here.rules.level).catch((error: unknown) => {
    notify("warn", t("Wandering.BestiaryMeanwhile", { problem: messageOf(error) }));
    return BESTIARY;
  });
  const nameOf = ({ dungeon }: Stocking) => dungeon.trim().toLowerCase();
  const levels = [here, ...listStockings().filter((other) => nameOf(other) === nameOf(here))];

  return {
    level: here.rules.level,
    partySize: here.rules.partySize,
    monsters,
    async levelAt(level) {
      const stocking = levels.find(({ rules }) => rules.level === level);
      const rules = stocking?.rules ?? { ...here.rules, level, native: undefined, rank: rankAt(level, here) };
      const native = nativeFolk(rules, monsters);
      return { list: levelList({ ...rules, monsters }, tables), native, table: stocking && (await tableOf(stocking)) };
    },
  };
}

/** Where monsters go by rank, a level up or down is a rank up or down. */
function rankAt(level: number, { rules }: Stocking) {
  if (!rules.rank) return undefined;
  return RANKS[Math.max(0, RANKS.indexOf(rules.rank) + level - rules.level)] ?? "legendary";
}

async function tableOf(stocking: Stocking) {
  const table = game.tables.get(stocking.tableId);
  let problem = t("Wandering.TableGone", { name: keyName(stocking) });
  try {
    if (table) return await readRollTable(table);
  } catch (error) {
    problem = messageOf(error);
  }
  notify("warn", t("Wandering.ListMeanwhile", { problem }));
  return undefined;
}
