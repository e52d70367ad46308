import { LIMITS } from "../../../../input.js";
import { earnedBy } from "../../../../treasure/pace/at-pace.js";
import { t } from "../../../common/i18n.js";
import { choice, number } from "../../../records/options.js";
import { type MonsterCount, strongestOf } from "../../../world/treasure/foes.js";
import { houseRules } from "../../../world/treasure/house-rules.js";
import type { Ask } from "../window/ask.js";
import { listedMonsters } from "../window/monster-rows.js";
import { type MethodForm, planFor } from "./form.js";
import { askPace } from "./pace.js";

const levelOf = (foes: MonsterCount[]) => Math.max(1, Math.floor(strongestOf(foes)?.hd ?? 1));

export function askLevel(ask: Ask): number {
  const foes = listedMonsters(ask);
  const level = ask.field("level", number(levelOf(foes), 1, LIMITS.level));
  const name = strongestOf(foes)?.name;
  if (name && ask.session.typed.get("level") === undefined) ask.note("level", t("Treasure.Notes.Level", { name }));
  return level;
}

export const depthForm: MethodForm = {
  options: "depth",
  realDice: false,
  forFoes(foes) {
    const rules = houseRules("depth");
    return { ...rules, method: "depth", level: levelOf(foes), earned: earnedBy(foes, rules) };
  },
  plan(ask) {
    const rules = houseRules("depth");
    const level = askLevel(ask);
    const table = ask.field("table", choice(["uniform", "classic"], rules.table));
    return planFor(
      { ...rules, ...askPace(ask, listedMonsters(ask)), method: "depth", level, table },
      { owners: t("Treasure.Level", { level }) },
    );
  },
};
