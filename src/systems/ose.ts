import { coinNamed, OLD_SCHOOL, reading, worthOf } from "./common.js";
import { textAt, tidy, valueAt } from "./data.js";
import type { GameSystem, NewItem } from "./system.js";

/** What Old-School Essentials shares with ACKS, whose sheets began as a copy. */
export const OSE_ACTORS = {
  ...OLD_SCHOOL,
  monsterType: "monster",
  level: "details.level",
  ...reading(
    { hd: "hp.hd", xp: "details.xp", number: "details.appearing.d", lairNumber: "details.appearing.w" },
    // The field is rolled as a formula, so a bare 1 is one hit point.
    (system) => (textAt(system, "hp.hd") === "1" ? { hd: 0.5 } : {}),
  ),
  isFollower: ({ system }) => valueAt(system, "retainer.enabled") === true,
} satisfies GameSystem;

/** Weight is in coins, ten to the pound, and a hundred coins fill an item slot. */
function treasure(name: string, quantity: number, copper: number, weight: number, description = ""): NewItem {
  const itemslots = tidy(weight / 100);
  return {
    name,
    type: "item",
    system: { treasure: true, cost: copper / 100, quantity: { value: quantity }, weight, itemslots, description },
  };
}

export const ose: GameSystem = {
  ...OSE_ACTORS,
  inventory: {
    holders: ["character", "monster"],
    monsterSwitch: "config.enableInventory",
    quantity: "quantity.value",
    price: ["cost"],
    // A monster's weapons are its attacks, bites and all.
    carried: ["item", "armor", "container"],
    // The system's shopping dialog spends only an item named GP.
    coinItem: (coin, quantity) => treasure(coin.toUpperCase(), quantity, worthOf(coin), 1),
    coinOf: (item) => (valueAt(item, "system.treasure") ? coinNamed(item) : undefined),
    item: ({ name, quantity, price, weight, description }) =>
      treasure(name, quantity, price, tidy(weight * 10), description),
  },
};
