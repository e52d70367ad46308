import { toggle } from "../../../records/options.js";
import { type Foe, foesInWords } from "../../../world/treasure/foes.js";
import { houseRules } from "../../../world/treasure/options.js";
import { type MethodForm, planFor } from "./form.js";

function forFoes(foes: Foe[]) {
  const monsters = foes.map(({ code = "", hd, count }) => ({ code, hd, count }));
  return { ...houseRules("shares"), method: "shares" as const, monsters };
}

export const sharesForm: MethodForm = {
  options: "shares",
  realDice: true,
  forFoes,
  plan(ask) {
    const foes = ask.monsters({ codes: true });
    return planFor({ ...forFoes(foes), lair: ask.field("lair", toggle(true)) }, { owners: foesInWords(foes) });
  },
};
