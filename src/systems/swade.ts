import { COINAGES } from "../money/coinage.js";
import { withoutDust } from "../money/rounding.js";
import { amountAt, numberAt, valueAt } from "./data.js";
import { USUAL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem, Goods, NewItem } from "./system.js";

/** Ours, since no official formula is public: half of Toughness squared, twice Parry and the Strength die, doubled for a Wild Card. */
function estimateCv(system: unknown): number {
  const die = (attribute: string) => numberAt(system, `attributes.${attribute}.die.sides`) ?? 6;
  // Toughness and Parry are derived, so source data may hold 0 for them.
  const unarmoured = 2 + die("vigor") / 2 + amountAt(system, "stats.size");
  const toughness = Math.max(1, unarmoured, amountAt(system, "stats.toughness.value"));
  const parry = amountAt(system, "stats.parry.value") || 5;
  const extra = Math.round(toughness ** 2 / 2 + 2 * parry + die("strength"));
  return Math.max(1, valueAt(system, "wildcard") ? 2 * extra : extra);
}

const PURSE = { $: "details.currency" };
const KILOS_TO_THE_POUND = 0.45;

function gear({ name, quantity, price, weight, description }: Goods): NewItem {
  return { name, type: "gear", system: { quantity, price, weight, description } };
}

export const swade: GameSystem = {
  ...USUAL_RULES,
  coinage: COINAGES.dollars,
  methods: { window: "luck", stocking: "luck", fallen: "tally" },
  monsterType: "npc",
  party: { type: "group", members: "system.members" },
  defeatStatuses: ["incapacitated"],
  ...statisticsAt(
    { type: "details.species.name" },
    (system) => ({ cv: estimateCv(system), wildCard: !!valueAt(system, "wildcard") }),
    ["attributes", "stats", "wildcard"],
  ),
  inventory: {
    holders: ["character", "npc", "group"],
    quantity: "quantity",
    price: ["price"],
    appraise: (system) => ({ price: amountAt(system, "price"), weight: amountAt(system, "weight") }),
    carried: ["gear", "armor", "shield", "consumable"],
    purse: ({ type }) => (type === "group" ? undefined : PURSE),
    item: gear,
    arcaneDevices: true,
    under(setting) {
      // With a wealth die, or no money at all, sheets show no purse.
      const showsPurse = (type: string) =>
        (setting("wealthType") ?? "currency") === "currency" &&
        (type === "character" || (type === "npc" && setting("npcsUseCurrency") !== false));
      const scale = setting("weightUnit") === "metric" ? KILOS_TO_THE_POUND : 1;
      return {
        purse: ({ type }) => (showsPurse(type) ? PURSE : undefined),
        item: (goods) => gear({ ...goods, weight: withoutDust(goods.weight * scale) }),
      };
    },
  },
};
