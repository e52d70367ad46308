import { LIMITS } from "../../../../input.js";
import { earnedBy } from "../../../../treasure/pace/at-pace.js";
import { t } from "../../../common/i18n.js";
import { choice, number } from "../../../records/options.js";
import type { MonsterCount } from "../../../world/treasure/foes.js";
import { partyRules } from "../../../world/treasure/house-rules.js";
import { gameHasPace } from "../../../world/treasure/options.js";
import type { Ask } from "../window/ask.js";

/** In a game that has a pace of its own: whose amounts, and for what party. */
export function askPace(ask: Ask, monsters: MonsterCount[]) {
  const usual = partyRules();
  if (!gameHasPace()) return usual;
  const pace = ask.field("pace", choice(["game", "method"], usual.pace));
  const partyLevel = ask.field("partyLevel", number(usual.partyLevel ?? 1, 1, LIMITS.level));
  const rules = { ...usual, pace, partyLevel };
  const earned = earnedBy(monsters, rules);
  if (pace === "game" && earned === undefined) ask.note("pace", t("Treasure.Notes.NoXp"));
  return { ...rules, earned };
}
