import { LIMITS } from "../../../input.js";
import { goldWorth } from "../../../money/coinage.js";
import { LUCK_DICE, luckOdds } from "../../../treasure/methods/luck.js";
import type { Rank } from "../../../treasure/ranks.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { percent, roughly } from "./amounts.js";
import { houseRules } from "./house-rules.js";

/** No rank's best bet is more dice than this; a bolder party types its number. */
const CHOICES_SHOWN = 12;

export function oddsView(rank: Rank, diceCount: number) {
  const odds = luckOdds(rank, diceCount);
  if (!odds) return null;
  const { coinage, multiplier } = houseRules("luck");
  const view = {
    diceCount,
    dice: `${diceCount}d${odds.sides}`,
    chance: percent(odds.chance),
    payout: roughly(odds.payout * goldWorth(coinage) * multiplier, coinage),
  };
  return { ...view, words: t("Treasure.Luck.Odds", view) };
}

export function offerContent(title: string, rank: Rank, closed = false): Promise<string> {
  const choices = LUCK_DICE[rank] && Array.from({ length: CHOICES_SHOWN }, (_, index) => oddsView(rank, index + 1));
  return renderStored("treasure/offer", { title, closed, choices, most: LIMITS.luckDice });
}
