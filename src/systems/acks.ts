import { withoutDust } from "../money/rounding.js";
import { coinWorthCopper, copperInCoin, METAL_NAMES } from "./coins.js";
import { amountAt } from "./data.js";
import { OSE_ACTORS } from "./ose.js";
import type { GameSystem } from "./system.js";

/** Weight is in sixths of a ten-pound stone. */
const SIXTHS_TO_THE_POUND = 0.6;

export const acks: GameSystem = {
  ...OSE_ACTORS,
  xpTable: "acks",
  inventory: {
    holders: ["character", "monster"],
    quantity: "quantity.value",
    price: ["cost"],
    appraise: (system) => ({
      price: amountAt(system, "cost") * 100,
      weight: amountAt(system, "weight6") / SIXTHS_TO_THE_POUND,
    }),
    coinQuantity: "quantity",
    carried: ["item", "armor", "money"],
    coinItem: (coin, quantity) => ({
      name: METAL_NAMES[coin] ?? coin,
      type: "money",
      system: { coppervalue: copperInCoin(coin), quantity },
    }),
    coinOf: ({ type, system }) => (type === "money" ? coinWorthCopper(amountAt(system, "coppervalue")) : undefined),
    item: ({ name, quantity, price, weight, description }) => ({
      name,
      type: "item",
      system: {
        subtype: "item",
        treasure: true,
        cost: price / 100,
        quantity: { value: quantity },
        weight6: withoutDust(weight * SIXTHS_TO_THE_POUND),
        description,
      },
    }),
  },
};
