import { parseAppearing } from "../monsters/appearing.js";
import { copperInCoin, inOneCoin, purseOf } from "./coins.js";
import { amountAt, textAt } from "./data.js";
import { OLD_SCHOOL_RULES } from "./defaults.js";
import { levelAt, statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";

function hitDice(system: unknown): number | null {
  const dice = levelAt(system, "hitDice.number");
  return dice === 1 && !/^d(8|\d\d)$/.test(textAt(system, "hitDice.size")) ? 0.5 : dice;
}

function hitPointDice(system: unknown): string {
  const [number = 0, bonus = 0] = ["number", "mod"].map((field) => amountAt(system, `hitDice.${field}`));
  return `${number}${textAt(system, "hitDice.size") || "d8"}${bonus < 0 ? "" : "+"}${bonus}`;
}

export const basicfantasyrpg: GameSystem = {
  ...OLD_SCHOOL_RULES,
  monsterType: "monster",
  hitPoints: "hitPoints.value",
  level: "level.value",
  ...statisticsAt(
    { xp: "xp.value", treasureType: "treasureType.value" },
    (system) => ({ hd: hitDice(system), ...parseAppearing(textAt(system, "numberAppearing.value")) }),
    ["hitDice", "numberAppearing.value"],
  ),
  tokens: { hitPoints: "hitPoints", hitDice: hitPointDice },
  inventory: {
    holders: ["character"],
    quantity: "quantity.value",
    price: ["price"],
    appraise: (system) => ({
      price:
        amountAt(system, "price.value") * (copperInCoin(textAt(system, "price.value").slice(-2).toLowerCase()) || 100),
      weight: amountAt(system, "weight.value"),
    }),
    carried: ["item", "armor"],
    purse: ({ type }) => (type === "character" ? purseOf((coin) => `money.${coin}.value`) : undefined),
    item: ({ name, quantity, price, weight, description }) => ({
      name,
      type: "item",
      system: {
        quantity: { value: quantity },
        price: { value: Object.values(inOneCoin(price)).join(" ") },
        weight: { value: weight },
        description,
      },
    }),
  },
};
