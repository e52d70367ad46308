import { withoutDust } from "../money/rounding.js";
import { parseHitDice } from "../monsters/hit-dice.js";
import { copperIn, inOneCoin, METAL_NAMES, purseOf } from "./coins.js";
import { amountAt, textAt } from "./data.js";
import { OLD_SCHOOL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";

export const dolmenwood: GameSystem = {
  ...OLD_SCHOOL_RULES,
  monsterType: "Creature",
  characterTypes: ["Adventurer"],
  level: "level",
  ...statisticsAt(
    { hd: "level", xp: "xpAward", number: "encounters", type: "monsterType" },
    // Level stops at 1 and at 15; only the dice tell what lies beyond.
    (system) => {
      const [level, dice] = ["level", "hpDice"].map((path) => parseHitDice(textAt(system, path)));
      const beyond = (level === 1 && dice === 0.5) || (level === 15 && Number(dice) > 15);
      return beyond || !level ? { hd: dice } : {};
    },
    ["hpDice"],
  ),
  isFollower: ({ system }) => textAt(system, "retainer") !== "",
  inventory: {
    holders: ["Adventurer"],
    quantity: "quantity",
    price: ["cost", "costDenomination"],
    appraise: (system) => ({
      price: copperIn({ [textAt(system, "costDenomination") || "gp"]: amountAt(system, "cost") }),
      weight: amountAt(system, "weightCoins") / 10,
    }),
    carried: ["Treasure", "Item", "Armor", "Weapon", "Container"],
    purse: ({ type }) =>
      type === "Adventurer" ? purseOf((coin) => `coins.${METAL_NAMES[coin]?.toLowerCase()}`) : undefined,
    item({ name, quantity, price, weight, description }) {
      const { value, denomination } = inOneCoin(price);
      const weights = { weightCoins: withoutDust(weight * 10), weightSlots: withoutDust(weight / 10) };
      return {
        name,
        type: "Treasure",
        system: { quantity, cost: value, costDenomination: denomination, ...weights, notes: description },
      };
    },
  },
};
