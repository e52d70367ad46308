import { sumOf } from "../../../../sum.js";
import { MOST_POINTS } from "../../../../treasure/methods/tally.js";
import { send } from "../../../commands/send.js";
import { number } from "../../../records/options.js";
import { readTally } from "../../../world/treasure/caches.js";
import { houseRules } from "../../../world/treasure/house-rules.js";
import { askDevice, askRank, rankOfStrongest } from "./device.js";
import { type MethodForm, planFor } from "./form.js";

export const tallyForm: MethodForm = {
  options: "devices",
  realDice: false,
  forFoes(foes) {
    const points = Math.round(sumOf(foes, ({ cv = 0, count }) => cv * count));
    return { ...houseRules("tally"), method: "tally", points, rank: rankOfStrongest(foes) };
  },
  plan(ask) {
    const points = ask.field("points", number(readTally(), 0, MOST_POINTS), (typed) =>
      send("setTally", { points: typed }),
    );
    return planFor(
      { ...houseRules("tally"), method: "tally", points, rank: askRank(ask), deviceChance: askDevice(ask) },
      { tallyPoints: points },
    );
  },
};
