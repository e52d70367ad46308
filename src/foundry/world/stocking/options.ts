import { MONSTER_CHOICES, ROOM_TABLE_NAMES } from "../../../stocking/plan.js";
import { figuresOf } from "../../../systems/figures/index.js";
import { choice, defineOptions, toggle } from "../../records/options.js";

export const hasBudget = () => !!figuresOf(game.system.id).fights;

export const stockingOptions = defineOptions("stocking", {
  story: toggle(true),
  table: choice(ROOM_TABLE_NAMES, "thirds"),
  choice: choice(MONSTER_CHOICES, () => (hasBudget() ? "budget" : "matched")),
  lairs: toggle(false),
  regions: toggle(false),
});
