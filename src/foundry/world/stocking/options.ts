import { MONSTER_CHOICES, ROOM_TABLE_NAMES } from "../../../stocking/plan.js";
import { choice, defineOptions, toggle } from "../../records/options.js";

export const stockingOptions = defineOptions("stocking", {
  table: choice(ROOM_TABLE_NAMES, "thirds"),
  choice: choice(MONSTER_CHOICES, "matched"),
  lairs: toggle(false),
  regions: toggle(false),
});
