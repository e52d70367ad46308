import * as v from "valibot";
import { check, oneOf } from "../input.js";
import { XP_TABLE_NAMES } from "../treasure/xp-tables.js";
import type { LevelRules } from "./plan.js";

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
