import * as v from "valibot";
import { check, oneOf } from "../input.js";
import { sumOf } from "../sum.js";
import { creatureXp } from "../systems/figures/index.js";
import { XP_TABLE_NAMES, xpFor } from "../treasure/xp-tables.js";
import { costOf, partyLevelOf } from "./budget.js";
import type { LevelRules, MonsterGroup } from "./plan.js";

const schemaWith = (xpTable: "lotfp" | "bx", standard: "silver" | "gold", ownXp: boolean) =>
  v.object({
    xpTable: v.optional(oneOf(XP_TABLE_NAMES), xpTable),
    standard: v.optional(oneOf(["silver", "gold"]), standard),
    /** A monster's own XP replaces the table's. */
    ownXp: v.optional(v.boolean(), ownXp),
  });

const UNDER_XP_BUDGET = schemaWith("lotfp", "silver", false);
const OTHERWISE = schemaWith("bx", "gold", true);

/** How a level's monsters are valued, from among its treasure settings. */
export function xpRulesOf({ method, treasure = {} }: LevelRules) {
  return check(method === "xp" ? UNDER_XP_BUDGET : OTHERWISE, treasure, "treasure");
}

/** The game's own XP for these monsters, whatever the treasure method. A table stands in where the sheet has none. */
export function xpOf(groups: readonly MonsterGroup[], rules: LevelRules): number {
  const { xpTable } = xpRulesOf(rules);
  const each = (monster: MonsterGroup) =>
    costOf(monster, rules) ??
    monster.xp ??
    creatureXp(rules.system, monster.hd, partyLevelOf(rules)) ??
    xpFor(monster.hd, xpTable);
  return sumOf(groups, (group) => group.count * each(group));
}
