import { withoutDust } from "../money/rounding.js";
import { readTreasureType } from "../treasure/types/notation.js";
import { coinNamed, copperInCoin } from "./coins.js";
import { amountAt, textAt, valueAt } from "./data.js";
import { OLD_SCHOOL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem, ItemData, NewItem } from "./system.js";

const TREASURE = "details.treasure";

/** What Old-School Essentials shares with ACKS, whose sheets began as a copy. */
export const OSE_ACTORS = {
  ...OLD_SCHOOL_RULES,
  monsterType: "monster",
  level: "details.level",
  ...statisticsAt(
    { hd: "hp.hd", xp: "details.xp", number: "details.appearing.d", lairNumber: "details.appearing.w" },
    // The field is rolled as a formula, so a bare 1 is one hit point.
    (system) => (textAt(system, "hp.hd") === "1" ? { hd: 0.5 } : {}),
  ),
  isFollower: ({ system }) => valueAt(system, "retainer.enabled") === true,
} satisfies GameSystem;

/** Weight is in coins, ten to the pound, and a hundred coins fill an item slot. */
function treasure(
  name: string,
  quantity: number,
  copper: number,
  weight: number,
  description = "",
  kind = "",
): NewItem {
  const itemslots = withoutDust(weight / 100);
  // Under item-based encumbrance, only what is tagged as a gem shares slots with coins.
  const tags = kind === "gems" ? [{ title: "gem", value: "gem" }] : [];
  return {
    name,
    type: "item",
    system: { treasure: true, cost: copper / 100, quantity: { value: quantity }, weight, itemslots, description, tags },
  };
}

const coinOf = (item: ItemData) => (valueAt(item, "system.treasure") ? coinNamed(item) : undefined);

/** The sheet links to a table, and only the link's label has the letter. */
function treasureTypeOf(system: unknown): string | undefined {
  const [, label = textAt(system, `${TREASURE}.type`)] =
    /\{(?:treasure\s+)?([^{}]*)\}/i.exec(textAt(system, `${TREASURE}.table`)) ?? [];
  return readTreasureType(label);
}

export const ose: GameSystem = {
  ...OSE_ACTORS,
  // ACKS has other tables behind the same letters, so only this system reads them.
  fields: [...OSE_ACTORS.fields, TREASURE],
  read: (system) => ({ ...OSE_ACTORS.read(system), treasureType: treasureTypeOf(system) }),
  inventory: {
    holders: ["character", "monster"],
    monsterSwitch: "config.enableInventory",
    quantity: "quantity.value",
    price: ["cost"],
    appraise: (system) => ({ price: amountAt(system, "cost") * 100, weight: amountAt(system, "weight") / 10 }),
    container: "containerId",
    // A monster's weapons are its attacks, bites and all.
    carried: ["item", "armor", "container"],
    unstackable: ["weapon", "armor", "container"],
    // The system's shopping dialog spends only an item named GP.
    coinItem: (coin, quantity) => treasure(coin.toUpperCase(), quantity, copperInCoin(coin), 1),
    coinOf,
    // A new character's gold is named in the user's language.
    under: (_setting, localize) => ({
      coinOf: (item) =>
        coinOf(
          item.name === localize("OSE.items.gp.short") ? { name: "GP", type: item.type, system: item.system } : item,
        ),
    }),
    item: ({ name, quantity, price, weight, description, kind }) =>
      treasure(name, quantity, price, withoutDust(weight * 10), description, kind),
  },
};
