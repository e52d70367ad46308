import { keepsPace } from "../../../../loot/fallen.js";
import { t } from "../../../common/i18n.js";
import { toggle } from "../../../records/options.js";
import { foesInWords, type MonsterCount } from "../../../world/treasure/foes.js";
import { houseRules } from "../../../world/treasure/house-rules.js";
import { askMonsters } from "../window/monster-rows.js";
import { type MethodForm, planFor } from "./form.js";
import { askPace } from "./pace.js";

function forFoes(foes: MonsterCount[]) {
  const monsters = foes.map(({ code = "", ...foe }) => ({ ...foe, code }));
  return { ...houseRules("shares"), method: "shares" as const, monsters };
}

export const sharesForm: MethodForm = {
  options: "shares",
  realDice: true,
  forFoes,
  plan(ask) {
    const foes = askMonsters(ask, "code");
    const request = { ...forFoes(foes), lair: ask.field("lair", toggle(true)), ...askPace(ask, foes) };
    if (!keepsPace(request)) ask.note("lair", t("Treasure.Notes.Lair"));
    // As dice, the precious shares' factors are shown with the others, and can be typed.
    const precious = request.precious === "flat" ? "flat" : "dice";
    return planFor({ ...request, precious }, { owners: foesInWords(foes) });
  },
};
