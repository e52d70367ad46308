import { inOneCoin, purseOf } from "./coins.js";
import { amountAt, numberAt, textAt, valueAt, withValue } from "./data.js";
import { USUAL_RULES } from "./defaults.js";
import { xpOfCr } from "./figures/dnd5e.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem, Statistics } from "./system.js";

const COPPER: Record<string, number> = { cp: 1, sp: 10, ep: 50, pp: 1000 };
const POUNDS: Record<string, number> = { tn: 2000, kg: 2.5, Mg: 2500 };

const LOOT_TYPES: Record<string, string> = {
  gems: "gem",
  art: "art",
  jewellery: "art",
  ore: "trade",
  furs: "trade",
  textiles: "trade",
  ingredients: "material",
};

const MOVEMENT = "attributes.movement";
const THEMES = "details.treasure.value";
const EDITION = "source.rules";
const TYPES = ["details.type.subtype", "details.type.custom", "details.type.value"];

function statistics(system: unknown): Partial<Statistics> {
  const [dice, count] = /(\d*)d\d/i.exec(textAt(system, "attributes.hp.formula")) ?? [];
  const rating = numberAt(system, "details.cr");
  // Version 6 keeps them one level deeper.
  const speeds = valueAt(system, `${MOVEMENT}.speeds`) ?? valueAt(system, MOVEMENT);
  const [swims, walks] = ["swim", "walk"].map((way) => amountAt(speeds, way));
  return {
    hd: (dice ? Number(count || 1) : amountAt(system, "attributes.hd.max")) || null,
    rating,
    // A compendium's index lacks the XP that the system derives.
    xp: rating === undefined ? undefined : xpOfCr(rating),
    treasureThemes: themesOf(system),
    type: TYPES.map((path) => textAt(system, path)).join() + (swims && !walks ? ",aquatic" : ""),
    // Summons, spell effects and harmless animals are never met by chance.
    number: rating ? undefined : "0",
  };
}

/** A 2014 monster's list is empty because its rules have no themes, and not because it keeps nothing. */
function themesOf(system: unknown): string[] | undefined {
  const themes = textAt(system, THEMES).split(",").filter(Boolean);
  return themes.length > 0 || textAt(system, EDITION) === "2024" ? themes : undefined;
}

export const dnd5e: GameSystem = {
  ...USUAL_RULES,
  rated: true,
  monsterType: "npc",
  party: { type: "group", members: "system.members" },
  hitPoints: "attributes.hp.value",
  level: "details.level",
  ...statisticsAt({}, statistics, ["attributes.hp.formula", "details.cr", MOVEMENT, THEMES, EDITION, ...TYPES]),
  isFollower: ({ flags }) => !!valueAt(flags, "dnd5e.summon"),
  tokens: {
    // At "yes", the system would post each hidden monster's roll for all to see.
    options(setting, restoring) {
      if (restoring) return { dnd5e: { autoRollNPCHP: "no" } };
      return setting("autoRollNPCHP") === "yes" ? { dnd5e: { autoRollNPCHP: "silent" } } : {};
    },
  },
  inventory: {
    holders: ["character", "npc", "group", "vehicle"],
    quantity: "quantity",
    price: ["price"],
    appraise: (system) => ({
      price: amountAt(system, "price.value") * (COPPER[textAt(system, "price.denomination")] ?? 100),
      weight: amountAt(system, "weight.value") * (POUNDS[textAt(system, "weight.units")] ?? 1),
    }),
    container: "container",
    carried: ["loot", "weapon", "equipment", "consumable", "tool", "container"],
    // Many of the system's wings and claws are filed as simple weapons, but they weigh and cost nothing.
    isNatural: ({ type, system }) =>
      textAt(system, "type.value") === "natural" ||
      (type === "weapon" &&
        textAt(system, "type.value") !== "" &&
        !textAt(system, "type.baseItem") &&
        amountAt(system, "price.value") + amountAt(system, "weight.value") === 0),
    unstackable: ["container"],
    // Otherwise an item dragged off an NPC is swapped for the compendium's, without its disguise or price.
    adopt: (item) => withValue(item, "flags.dnd5e.gear.preserve", true),
    purse: () => purseOf((coin) => `currency.${coin}`),
    item: ({ name, quantity, price, weight, description, kind }) => ({
      name,
      type: "loot",
      system: {
        type: { value: LOOT_TYPES[kind] ?? "treasure" },
        quantity,
        price: inOneCoin(price),
        weight: { value: weight, units: "lb" },
        description: { value: description },
      },
    }),
    disguise: (_item, looks) => ({
      "system.identified": false,
      "system.unidentified": { name: looks, description: "" },
    }),
  },
};
