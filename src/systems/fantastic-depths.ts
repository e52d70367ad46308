import { withoutDust } from "../money/rounding.js";
import { coinNamed, copperInCoin, METAL_NAMES } from "./coins.js";
import { amountAt, valueAt } from "./data.js";
import { OLD_SCHOOL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";

export const fantasticDepths: GameSystem = {
  ...OLD_SCHOOL_RULES,
  monsterType: "monster",
  level: "details.level",
  ...statisticsAt({
    hd: "hp.hd",
    xp: "details.xpAward",
    number: "na.wandering",
    lairNumber: "na.lair",
    type: "details.monsterType",
    treasureType: "treasure",
  }),
  isFollower: ({ system }) => valueAt(system, "isRetainer") === true,
  inventory: {
    holders: ["character", "monster"],
    quantity: "quantity",
    price: ["cost"],
    appraise: (system) => ({ price: amountAt(system, "cost") * 100, weight: amountAt(system, "weight") / 10 }),
    container: "containerId",
    carried: ["treasure", "item", "armor", "light", "ammo"],
    coinItem: (coin, quantity) => ({
      name: `${METAL_NAMES[coin]} Piece`,
      type: "treasure",
      system: { tags: ["currency"], isTreasure: true, quantity, cost: copperInCoin(coin) / 100, weight: 1 },
    }),
    coinOf: (item) => (item.type === "treasure" ? coinNamed(item) : undefined),
    // Weight is in coins, ten to the pound.
    item: ({ name, quantity, price, weight, description, kind }) => ({
      name,
      type: kind === "magic" ? "item" : "treasure",
      system: { isTreasure: true, quantity, cost: price / 100, weight: withoutDust(weight * 10), description },
    }),
    disguise: ({ type }, looks) => ({
      // The sheet's treasure list prints an item's true name, and its gear list does not.
      ...(type === "treasure" && { type: "item", "system.isTreasure": true }),
      "system.isIdentified": false,
      "system.unidentifiedName": looks,
      "system.unidentifiedDesc": "",
    }),
  },
};
