import { coinWorthCopper, copperIn, inCoins, METAL_NAMES } from "./coins.js";
import { amountAt, numberAt, textAt, valueAt } from "./data.js";
import { USUAL_RULES } from "./defaults.js";
import { levelAt, statisticsAt } from "./statistics.js";
import type { GameSystem, Statistics } from "./system.js";

const LEVEL = "details.level.value";
const SIZE = "traits.size.value";
/** The system sizes a token only as it prepares the actor, so in an index a dragon's is one square. */
const SQUARES: Record<string, number> = { lg: 2, huge: 3, grg: 4 };
const CATEGORIES: Record<string, string> = { gems: "gem", art: "art-object", jewellery: "art-object" };

/** Bulk is nothing, light (exactly 0.1) or a whole number, each of five to ten pounds. */
function bulkOf(pounds: number): number {
  if (pounds < 5) return pounds < 0.25 ? 0 : 0.1;
  return Math.round(pounds / 7.5);
}

function statistics(system: unknown): Partial<Statistics> {
  const number = isSummoned(system) ? "0" : undefined;
  const unique = textAt(system, "traits.rarity") === "unique";
  const size = SQUARES[textAt(system, SIZE)];
  return { hd: levelAt(system, LEVEL), rating: numberAt(system, LEVEL), number, unique, size };
}

const isSummoned = (system: unknown) => /\b(minion|summoned|eidolon)\b/.test(textAt(system, "traits.value"));

export const pf2e: GameSystem = {
  ...USUAL_RULES,
  rated: true,
  monsterType: "npc",
  party: { type: "party", members: "system.details.members" },
  hitPoints: "attributes.hp.value",
  level: LEVEL,
  ...statisticsAt({ hd: LEVEL, type: "traits.value" }, statistics, ["traits.rarity", SIZE]),
  isFollower: ({ system }) => isSummoned(system),
  inventory: {
    holders: ["character", "npc", "party", "loot", "vehicle"],
    quantity: "quantity",
    price: ["price"],
    appraise(system) {
      const bulk = amountAt(system, "bulk.value");
      const price = copperIn(valueAt(system, "price.value")) / (amountAt(system, "price.per") || 1);
      return { price, weight: bulk < 1 ? bulk * 10 : bulk * 7.5 };
    },
    container: "containerId",
    carried: ["treasure", "equipment", "consumable", "weapon", "armor", "shield", "backpack", "ammo", "book"],
    // A kit is replaced by its contents as it is created, which would leave no receipt.
    adopt: (item) => (item.type === "kit" ? undefined : item),
    // Older releases know a coin by its stack group, newer ones by its category.
    coinItem: (coin, quantity) => ({
      name: `${METAL_NAMES[coin]} Pieces`,
      type: "treasure",
      system: { category: "coin", stackGroup: "coins", quantity, price: { value: { [coin]: 1 } }, bulk: { value: 1 } },
    }),
    coinOf({ system }) {
      if (textAt(system, "category") !== "coin" && textAt(system, "stackGroup") !== "coins") return undefined;
      return coinWorthCopper(copperIn(valueAt(system, "price.value"), {}));
    },
    item: ({ name, quantity, price, weight, description, kind }) => ({
      name,
      type: kind === "magic" ? "equipment" : "treasure",
      system: {
        ...(CATEGORIES[kind] && { category: CATEGORIES[kind] }),
        quantity,
        price: { value: inCoins(price) },
        bulk: { value: bulkOf(weight) },
        description: { value: description },
      },
    }),
    disguise: (_item, looks) => ({
      "system.identification.status": "unidentified",
      "system.identification.unidentified": {
        name: looks,
        img: "icons/svg/item-bag.svg",
        data: { description: { value: "" } },
      },
    }),
  },
};
