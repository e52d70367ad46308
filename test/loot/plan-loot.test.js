import { describe, expect, test } from "vitest";
import { COINAGES } from "../../src/money/coinage.js";
import { coinItem } from "../../src/money/coins.js";
import { amountAt, withValue } from "../../src/systems/data.js";
import { KNOWN_SYSTEMS, systemFor } from "../../src/systems/index.js";
import { itemWorth } from "../../src/systems/item-worth.js";
import { carriedBy, copiesOf, disguise, magicItem } from "../../src/systems/items.js";
import { planLoot, switchesFor, whyNoLoot } from "../../src/systems/plan-loot.js";
import { forAll, hoards, sum } from "./hoards.js";

const { standard } = COINAGES;
const inCopper = (coins = {}) => sum(Object.entries(standard), ([coin, worth]) => Number(coins[coin] ?? 0) * worth);
const priced = (each, quantity) => each * (quantity.value ?? quantity);
const inGold = ({ cost, quantity }) => priced(cost * 100, quantity);

/** How each system's own sheet values a purse and an item, in copper. A dollar is a gold piece. */
const SHEETS = {
  acks: { item: (item) => (item.coppervalue ? item.coppervalue * item.quantity : inGold(item)) },
  basicfantasyrpg: {
    purse: ({ money = {} }) => inCopper({ gp: money.gp?.value, sp: money.sp?.value, cp: money.cp?.value }),
    item: ({ price, quantity }) => priced(parseInt(price.value) * standard[price.value.slice(-2)], quantity),
  },
  dcc: { purse: ({ currency }) => inCopper(currency), item: ({ value, quantity }) => inCopper(value) * quantity },
  dnd5e: {
    purse: ({ currency }) => inCopper(currency),
    item: ({ price, quantity }) => price.value * standard[price.denomination] * quantity,
  },
  dolmenwood: {
    purse: ({ coins = {} }) => inCopper({ gp: coins.gold, sp: coins.silver, cp: coins.copper }),
    item: ({ cost, costDenomination, quantity }) => cost * standard[costDenomination] * quantity,
  },
  "fantastic-depths": { item: inGold },
  ose: { item: inGold },
  "ose-dev": { item: inGold },
  pf2e: { item: ({ price, quantity }) => inCopper(price.value) * quantity },
  // Selling ignores the quantity.
  shadowdark: { purse: ({ coins }) => inCopper(coins), item: ({ cost }) => inCopper(cost) },
  swade: {
    purse: ({ details }) => (details?.currency ?? 0) * 100,
    item: ({ price, quantity }) => price * 100 * quantity,
  },
  "swords-wizardry": {
    purse: ({ treasure }) => (treasure?.gp ?? 0) * 100,
    item: ({ gp, quantity }) => gp * 100 * quantity,
  },
};

const actorOf = (type, system = {}, items = []) => ({ name: "Brannoc", type, system, items });
const itemsOf = (hoard) => hoard.lots.flatMap(({ kind, items }) => items.map((item) => ({ ...item, kind })));
const gold = (quantity) => coinItem("gp", quantity, standard);
const AGATES = { name: "agate", plural: "agates", quantity: 12, unitValue: 1050, weight: 2, kind: "gems" };
const PELT = { name: "wolf pelt", quantity: 1, unitValue: 2550, weight: 4, kind: "furs" };

function give(id, actor, loot, coinage = standard) {
  const { add, create } = planLoot(systemFor(id), actor, loot, coinage);
  const gaining = (data, id) =>
    add
      .filter(({ itemId }) => itemId === id)
      .reduce((data, { path, amount }) => withValue(data, path, amountAt(data, path) + amount), data);
  const items = [...actor.items.map((item) => gaining(item, item._id)), ...create];
  return { ...gaining(actor), items: items.map((item, at) => ({ ...item, _id: `item${at}` })) };
}

describe.each([...KNOWN_SYSTEMS])("%s", (id, system) => {
  const wealth = (actor) =>
    (SHEETS[id].purse?.(actor.system) ?? 0) + sum(actor.items, (item) => SHEETS[id].item(item.system));

  test.each(system.inventory.holders)("value in equals value out on a %s, and a second gift only stacks", (type) => {
    forAll(
      [hoards],
      (hoard) => {
        // Silver is the common measure where both sides have it, and otherwise gold.
        const { sp, gp = 1 } = hoard.coinage;
        const copper = hoard.value * (sp && system.coinage.sp ? 10 / sp : 100 / gp);
        const once = give(id, actorOf(type), itemsOf(hoard), hoard.coinage);
        const twice = give(id, once, itemsOf(hoard), hoard.coinage);
        expect(wealth(once)).toBeCloseTo(copper, 2);
        expect(wealth(twice)).toBeCloseTo(2 * copper, 2);
        expect(twice.items.length).toBe(once.items.length * (id === "shadowdark" ? 2 : 1));
      },
      100,
    );
  });

  test("three goblins' identical things make one stack of three, or three bundles", () => {
    const { items } = give(id, actorOf(system.characterTypes[0]), [PELT, PELT, PELT]);
    expect(items.map((item) => [item.name, amountAt(item.system, system.inventory.quantity)])).toEqual(
      id === "shadowdark" ? Array(3).fill(["Wolf pelt", 1]) : [["Wolf pelt", 3]],
    );
  });

  test("a like name at another price is another stack", () => {
    const first = give(id, actorOf(system.characterTypes[0]), [PELT]);
    expect(give(id, first, [{ ...PELT, unitValue: 100 }]).items).toHaveLength(2);
  });

  test("in a pile, like goods at different prices have different names", () => {
    const pile = { ...actorOf(system.characterTypes[0]), flags: { "item-piles": { data: { enabled: true } } } };
    const real = [{ name: "Fine pelt", type: "loot", system: {} }];
    const loot = [PELT, { ...PELT, unitValue: 10 }, { ...PELT, real }, { ...PELT, name: "map", unitValue: null }];
    const price = (gold) => (id === "swade" ? `$${gold}` : `${gold} gp`);
    expect(give(id, pile, loot).items.map(({ name }) => name)).toEqual([
      `Wolf pelt (${price(25.5)})`,
      `Wolf pelt (${price(0.1)})`,
      `Fine pelt (${price(25.5)})`,
      "Map",
    ]);
  });

  test("what was given is read back at its own price", () => {
    const [pelt] = give(id, actorOf(system.characterTypes[0]), [PELT]).items;
    expect(itemWorth(system, pelt).price).toBe(25.5);
  });

  test("what was given is read back as carried", () => {
    const actor = give(id, actorOf(system.characterTypes[0]), [gold(12), PELT]);
    expect(carriedBy(system, actor).map(({ quantity }) => quantity)).toEqual([12, 1]);
  });
});

test.each([
  [undefined, 5],
  [{ currency: null }, 5],
  [{ currency: "none" }, 5],
  [{ currency: { gp: null } }, 5],
  [{ currency: { gp: "" } }, 5],
  [{ currency: { gp: "12" } }, 17],
  [{ currency: { gp: " 1,200 " } }, 1205],
])("5 gp added to the purse %j make the number %i", (system, total) => {
  expect(give("dnd5e", { ...actorOf("character"), system }, [gold(5)]).system.currency.gp).toBe(total);
});

test.each(["GP", "gp", "Gold Coins", "[01.00] Gold (gp)"])("ose gold joins a stack named %s", (name) => {
  const stack = { _id: "stack", name, type: "item", system: { treasure: true, cost: 1, quantity: { value: "7" } } };
  const { items } = give("ose", actorOf("character", {}, [stack]), [gold(5), gold(1)]);
  expect(items).toMatchObject([{ name, system: { quantity: { value: 13 } } }]);
});

test("ose gold does not join a thing that is only called gold", () => {
  const ingot = { _id: "a", name: "Gold", type: "item", system: { treasure: true, cost: 50, quantity: { value: 1 } } };
  expect(give("ose", actorOf("character", {}, [ingot]), [gold(5)]).items.map(({ name }) => name)).toEqual([
    "Gold",
    "GP",
  ]);
});

test.each([
  ["ose", "character", { cost: 25.5, weight: 40, treasure: true }],
  ["acks", "character", { cost: 25.5, weight6: 2.4 }],
  ["dnd5e", "character", { price: { value: 255, denomination: "sp" }, weight: { value: 4, units: "lb" } }],
  ["swade", "character", { price: 25.5, weight: 4 }],
  ["dcc", "Player", { value: { gp: "25", sp: "5", cp: "0" }, weight: 4, isCoins: false }],
  ["basicfantasyrpg", "character", { price: { value: "255 sp" }, weight: { value: 4 } }],
  ["swords-wizardry", "character", { gp: 25.5, weight: 4 }],
  ["pf2e", "character", { price: { value: { gp: 25, sp: 5 } }, bulk: { value: 0.1 } }],
])("%s prices and weighs a 4 lb pelt in its own units", (id, type, system) => {
  expect(give(id, actorOf(type), [PELT]).items).toMatchObject([{ system }]);
});

test("swade coins become gear where the sheet shows no purse", () => {
  const { inventory, ...swade } = systemFor("swade");
  const withWealthDie = {
    ...swade,
    inventory: { ...inventory, ...inventory.under((key) => ({ wealthType: "wealthDie" })[key]) },
  };
  expect(planLoot(withWealthDie, actorOf("character"), [gold(70)], standard)).toMatchObject({
    add: [],
    create: [{ type: "gear", system: { price: 1, quantity: 70 } }],
  });
});

test("sheets that cannot show loot are refused, and hidden inventories are switched on", () => {
  expect(whyNoLoot(systemFor("homebrew"), actorOf("character"))).toBe("UnknownSystem");
  expect(whyNoLoot(systemFor("shadowdark"), actorOf("NPC"))).toBe("NoInventory");
  expect(whyNoLoot(systemFor("basicfantasyrpg"), actorOf("monster"))).toBe("NoInventory");
  expect(switchesFor(systemFor("ose"), actorOf("monster"))).toEqual({ "system.config.enableInventory": true });
  expect(switchesFor(systemFor("ose"), actorOf("character"))).toEqual({});
});

test.each([
  [4000, { value: 4000, denomination: "gp" }],
  [0, { value: 255, denomination: "sp" }],
])("a real Item priced at %i gp arrives at %j, and a spell is no thing to carry", (value, price) => {
  const { inventory } = systemFor("dnd5e");
  const item = { name: "Pelt", type: "loot", system: { price: { value, denomination: "gp" }, quantity: 1 } };
  const loot = [{ ...PELT, quantity: 3, real: copiesOf(inventory, item, 3) }];
  expect(give("dnd5e", actorOf("npc"), loot).items).toMatchObject([{ name: "Pelt", system: { quantity: 3, price } }]);
  expect(copiesOf(inventory, { name: "Light", type: "spell", system: {} }, 1)).toEqual([]);
});

test("a monster's scimitar is carried, and its bite and wings are not", () => {
  const weapon = (name, value, baseItem) => ({
    name,
    type: "weapon",
    system: { type: { value, baseItem }, quantity: 1 },
  });
  const attacks = [weapon("Bite", "natural"), weapon("Wing Attack", "simpleM")];
  const goblin = actorOf("npc", {}, [weapon("Scimitar", "martialM", "scimitar"), ...attacks]);
  expect(carriedBy(systemFor("dnd5e"), goblin).map(({ name }) => name)).toEqual(["Scimitar"]);
});

test("shadowdark keeps an unidentified item's nature out of its name and description", () => {
  const { inventory } = systemFor("shadowdark");
  const wand = magicItem(inventory, { name: "Wand of Fear", quantity: 1 }, "<p>Foes flee.</p>");
  expect(disguise(inventory, { ...wand, effects: [{ name: "Dread" }] }, "bone rod")).toMatchObject({
    name: "Bone rod",
    effects: [{ name: "Dread", disabled: true }],
    system: {
      description: "",
      identification: { identified: false, name: "Wand of Fear", description: "<p>Foes flee.</p>" },
    },
  });
});

test("shadowdark goods are one bundle, at the whole price and weight", () => {
  expect(give("shadowdark", actorOf("Player"), [AGATES]).items).toMatchObject([
    { name: "12 agates", system: { quantity: 1, cost: { gp: 126, sp: 0 }, slots: { slots_used: 3, per_slot: 1 } } },
  ]);
});

test.each([
  ["ose", "weapon", { cost: 5, quantity: { value: 1 } }, [1, 1, 1]],
  ["ose", "armor", { cost: 5, quantity: { value: 1 } }, [1, 1, 1]],
  ["ose", "container", { cost: 5, quantity: { value: 1 } }, [1, 1, 1]],
  ["ose", "item", { cost: 5, treasure: true, quantity: { value: 1 } }, [3]],
  ["dcc", "container", { value: {}, quantity: 1 }, [1, 1, 1]],
  ["dnd5e", "container", { price: {}, quantity: 1 }, [1, 1, 1]],
  ["dnd5e", "weapon", { price: {}, quantity: 1 }, [3]],
  ["shadowdark", "Gem", { cost: {}, quantity: 1 }, [1, 1, 1]],
  ["shadowdark", "Basic", { cost: {}, treasure: true, quantity: 1 }, [1, 1, 1]],
  ["shadowdark", "Basic", { cost: {}, treasure: false, quantity: 1 }, [3]],
  ["pf2e", "equipment", { price: {}, quantity: 1 }, [3]],
  ["pf2e", "kit", { price: {} }, []],
])("%s: three of a real %s %j arrive as %j", (id, type, system, quantities) => {
  const { inventory } = systemFor(id);
  const copies = copiesOf(inventory, { name: "Thing", type, system }, 3);
  expect(copies.map((copy) => amountAt(copy.system, inventory.quantity))).toEqual(quantities);
});

test("a real dnd5e item is marked to survive being taken from an NPC, and keeps its other flags", () => {
  const wand = { name: "Wand", type: "equipment", system: { price: {} }, flags: { dnd5e: { riders: 1 }, other: {} } };
  expect(copiesOf(systemFor("dnd5e").inventory, wand, 1)[0].flags).toEqual({
    dnd5e: { riders: 1, gear: { preserve: true } },
    other: {},
  });
});

test("fantastic-depths keeps unidentified magic out of the treasure list, which prints true names", () => {
  const { inventory } = systemFor("fantastic-depths");
  const hidden = (type) => disguise(inventory, { name: "Luckstone", type, system: {} }, "pebble");
  const gear = { type: "item", system: { isTreasure: true } };
  expect(magicItem(inventory, { name: "Luckstone", quantity: 1 })).toMatchObject(gear);
  expect(hidden("treasure")).toMatchObject(gear);
  expect(hidden("weapon")).toMatchObject({ type: "weapon", system: { isIdentified: false } });
});

test("ose gems, and no other goods, are tagged to share slots with coins", () => {
  const { items } = give("ose", actorOf("character"), [AGATES, PELT]);
  expect(items.map(({ system }) => system.tags)).toEqual([[{ title: "gem", value: "gem" }], []]);
});

test("pf2e ammunition and books are carried", () => {
  const items = ["ammo", "book", "melee"].map((type) => ({ name: type, type, system: { quantity: 1 } }));
  expect(carriedBy(systemFor("pf2e"), actorOf("npc", {}, items)).map(({ name }) => name)).toEqual(["ammo", "book"]);
});

test("ose gold joins a stack named in the user's language", () => {
  const ose = systemFor("ose");
  const localised = ose.inventory.under(
    () => {},
    (key) => ({ "OSE.items.gp.short": "MO" })[key],
  );
  const stack = { _id: "stack", name: "MO", type: "item", system: { treasure: true, cost: 1, quantity: { value: 7 } } };
  const inSpanish = { ...ose, inventory: { ...ose.inventory, ...localised } };
  expect(planLoot(inSpanish, actorOf("character", {}, [stack]), [gold(5)], standard)).toMatchObject({
    add: [{ itemId: "stack", amount: 5 }],
    create: [],
  });
});
