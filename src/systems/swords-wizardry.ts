import { parseAppearing } from "../monsters/appearing.js";
import { copperIn } from "./coins.js";
import { amountAt, textAt } from "./data.js";
import { OLD_SCHOOL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";
import { diceOfHitDice } from "./tokens.js";

export const swordsWizardry: GameSystem = {
  ...OLD_SCHOOL_RULES,
  monsterType: "npc",
  level: "level.value",
  ...statisticsAt({ hd: "hd", xp: "xp.value", number: "numberEncountered" }, (system) =>
    parseAppearing(textAt(system, "numberEncountered")),
  ),
  tokens: { hitPoints: "hp", hitDice: (system) => diceOfHitDice(textAt(system, "hd")) },
  inventory: {
    holders: ["character", "npc", "container"],
    quantity: "quantity",
    price: ["gp"],
    appraise: (system) => ({ price: copperIn(system), weight: amountAt(system, "weight") }),
    carried: ["item", "armor"],
    // The sheets show only gold, so silver and copper arrive as items, and prices have fractions.
    purse: () => ({ gp: "treasure.gp" }),
    item: ({ name, quantity, price, weight, description }) => ({
      name,
      type: "item",
      system: { quantity, gp: price / 100, weight, description },
    }),
  },
};
