import { LIMITS } from "../../../../input.js";
import { formatCount } from "../../../../money/format.js";
import { LUCK_DICE } from "../../../../treasure/methods/luck.js";
import type { Rank } from "../../../../treasure/ranks.js";
import { rollHoard } from "../../../../treasure/roll-hoard.js";
import { t } from "../../../common/i18n.js";
import { number } from "../../../records/options.js";
import { readTally } from "../../../world/treasure/caches.js";
import { houseRules } from "../../../world/treasure/house-rules.js";
import { oddsView } from "../../../world/treasure/luck-odds.js";
import { resolveCache } from "../cache.js";
import { askDevice, askRank, rankOfStrongest } from "./device.js";
import { type MethodForm, planFor } from "./form.js";

/** Half as many dice as they have sides succeed a little more often than not. */
const cautiousCount = (rank: Rank) => (LUCK_DICE[rank] ?? 2) / 2;

export const luckForm: MethodForm = {
  options: "devices",
  realDice: true,
  forFoes(foes) {
    const rank = rankOfStrongest(foes);
    return { ...houseRules("luck"), method: "luck", rank, diceCount: cautiousCount(rank) };
  },
  plan(ask) {
    const rank = askRank(ask);
    const deviceChance = askDevice(ask);
    const cache = { method: "luck", title: t("Treasure.Luck.Cache"), rank, deviceChance } as const;
    ask.button("offer", "fa-comments", () => resolveCache({ ...cache, id: foundry.utils.randomID() }));
    const points = readTally();
    if (points > 0) ask.note("offer", t("Treasure.Notes.Tally", { points: formatCount(points) }));
    const diceCount = LUCK_DICE[rank] ? ask.field("diceCount", number(cautiousCount(rank), 1, LIMITS.luckDice)) : 1;
    ask.note("diceCount", (!ask.problems.has("diceCount") && oddsView(rank, diceCount)?.words) || "");
    const request = { ...houseRules("luck"), method: "luck", rank, diceCount, deviceChance } as const;
    return planFor(request, {
      roll(chance) {
        const hoard = rollHoard(request, chance);
        const isBust = hoard.rolls.some(({ purpose, result }) => purpose === "luck" && result === 1);
        return { hoard, note: isBust ? t("Treasure.Luck.Bust") : undefined };
      },
    });
  },
};
