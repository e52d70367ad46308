import { copperIn, inCoins, purseOf } from "./coins.js";
import { amountAt, textAt, valueAt } from "./data.js";
import { USUAL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";

const POUNDS_TO_THE_SLOT = 10;

function slotsOf(pounds: number, kind: string) {
  return {
    slots_used: Math.max(1, Math.ceil(pounds / POUNDS_TO_THE_SLOT)),
    per_slot: kind === "magic" ? Math.max(1, Math.min(100, Math.floor(POUNDS_TO_THE_SLOT / pounds))) : 1,
    free_carry: 0,
  };
}

export const shadowdark: GameSystem = {
  ...USUAL_RULES,
  monsterType: "NPC",
  characterTypes: ["Player"],
  hitPoints: "attributes.hp.value",
  level: "level.value",
  ...statisticsAt({ hd: "level.value" }),
  tokens: { hitPoints: "attributes.hp", rollsLate: true },
  inventory: {
    holders: ["Player"],
    quantity: "quantity",
    price: ["cost"],
    appraise: (system) => ({
      price: copperIn(valueAt(system, "cost")),
      weight: (amountAt(system, "slots.slots_used") * POUNDS_TO_THE_SLOT) / (amountAt(system, "slots.per_slot") || 1),
    }),
    carried: ["Basic", "Gem", "Weapon", "Armor", "Potion", "Scroll", "Wand"],
    unstackable: ["Gem"],
    bundles: true,
    purse: ({ type }) => (type === "Player" ? purseOf((coin) => `coins.${coin}`) : undefined),
    item: ({ name, quantity, price, weight, description, kind }) => ({
      name,
      type: "Basic",
      system: { treasure: kind !== "magic", quantity, cost: inCoins(price), slots: slotsOf(weight, kind), description },
    }),
    // Identifying an item swaps its name and description with the stored ones, and switches its effects on.
    disguise: ({ name, system, effects = [] }, looks) => ({
      name: looks,
      effects: effects.map((effect) => ({ ...effect, disabled: true })),
      "system.description": "",
      "system.identification": { identified: false, name, description: textAt(system, "description") },
    }),
  },
};
