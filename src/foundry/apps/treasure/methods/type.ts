import { meanOfFormula } from "../../../../dice/formula.js";
import { t } from "../../../common/i18n.js";
import { choice } from "../../../records/options.js";
import { foesInWords, type MonsterCount } from "../../../world/treasure/foes.js";
import { houseRules } from "../../../world/treasure/house-rules.js";
import { askMonsters, listedMonsters } from "../window/monster-rows.js";
import { askLevel } from "./depth.js";
import { type MethodForm, planFor } from "./form.js";
import { askPace } from "./pace.js";

function forFoes(foes: MonsterCount[]) {
  const { smallLairs, ...rules } = houseRules("type");
  const monsters = foes.flatMap(({ treasureType, ...foe }) => {
    const usualCount = (smallLairs && meanOfFormula(foe.lairNumber ?? "")) || undefined;
    return treasureType ? { ...foe, treasureType, usualCount } : [];
  });
  return { ...rules, method: "type" as const, monsters };
}

export const typeForm: MethodForm = {
  options: "type",
  realDice: true,
  forFoes,
  plan(ask) {
    const found = ask.field("found", choice(["lair", "wandering", "unguarded"], "lair"));
    if (found === "unguarded") {
      const level = askLevel(ask);
      const rules = { ...houseRules("type"), ...askPace(ask, listedMonsters(ask)) };
      return planFor({ ...rules, method: "type", level }, { owners: t("Treasure.Level", { level }) });
    }
    if (found === "wandering") ask.note("found", t("Treasure.Notes.Type.Carried"));
    const foes = askMonsters(ask, "treasureType");
    return planFor({ ...forFoes(foes), ...askPace(ask, foes), lair: found === "lair" }, { owners: foesInWords(foes) });
  },
};
