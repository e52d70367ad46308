import { copperIn, inCoins, purseOf } from "./coins.js";
import { amountAt, valueAt } from "./data.js";
import { USUAL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";

export const dcc: GameSystem = {
  ...USUAL_RULES,
  monsterType: "NPC",
  characterTypes: ["Player"],
  party: { type: "Party", members: "flags.dcc.partyMembers" },
  hitPoints: "attributes.hp.value",
  level: "details.level.value",
  ...statisticsAt({ hd: "attributes.hitDice.value" }),
  inventory: {
    holders: ["Player", "NPC"],
    quantity: "quantity",
    price: ["value"],
    appraise: (system) => ({
      price: copperIn(valueAt(system, "value"), { ep: 1000, pp: 10_000 }),
      weight: amountAt(system, "weight"),
    }),
    carried: ["treasure", "equipment", "armor", "ammunition"],
    unstackable: ["container"],
    purse: () => purseOf((coin) => `currency.${coin}`),
    item({ name, quantity, price, weight, description }) {
      // Values are text, because they may be dice.
      const value = Object.fromEntries(Object.entries(inCoins(price)).map(([coin, count]) => [coin, String(count)]));
      return {
        name,
        type: "treasure",
        system: { quantity, value, weight, description: { value: description }, isCoins: false },
      };
    },
  },
};
