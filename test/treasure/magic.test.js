import { expect, test } from "vitest";
import { rollHoard } from "../../src/engine.js";
import { CATEGORY_NAMES } from "../../src/treasure/magic/categories.js";
import { meanOf, seeds } from "../support/dice.js";
import { shares, xp } from "./hoards.js";

const item = (name, category, more) => ({ name, category, uuid: `Item.${name}`, ...more });
const magicIn = (request, chance, count = 300) =>
  seeds(count).flatMap((seed) => rollHoard(request, { seed, ...chance }).magic);
const LAIR = shares("GGGGGG", 10, 1);
const paced = (system, partyLevel, earned) => ({ ...LAIR, system, partyLevel, earned, pace: "game" });
const TWELVES = { dice: { roll: (sides) => sides } };

test("real items take their category's place, and ours stand in for the rest", () => {
  const magic = magicIn(LAIR, { items: [item("Moon Blade", "sword", { price: 500 })] });
  const [swords, others] = [true, false].map((is) => magic.filter(({ category }) => (category === "sword") === is));
  expect(swords.length / magic.length).toBeCloseTo(0.2, 1);
  for (const sword of swords) expect(sword).toMatchObject({ uuid: "Item.Moon Blade", price: 50_000 });
  expect(others.filter(({ standIn, uuid }) => uuid || !standIn)).toEqual([]);
  expect(magicIn(LAIR, {}, 20).some(({ standIn }) => standIn)).toBe(false);
});

test("a GM's own table comes before the catalogue", () => {
  const chance = { items: [item("Moon Blade", "sword")], tables: { "magic-sword": [{ name: "Grandfather's sword" }] } };
  const swords = magicIn(LAIR, chance, 50).filter(({ category }) => category === "sword");
  expect(new Set(swords.map(({ name, standIn }) => `${name} ${standIn}`))).toEqual(
    new Set(["Grandfather's sword undefined"]),
  );
});

test("in dnd5e the rarity is drawn first, however many items have it", () => {
  const rare = Array.from({ length: 50 }, (_, at) => item(`Sword ${at}`, "sword", { rarity: "rare" }));
  const items = [...rare, ...["common", "uncommon", "legendary"].map((rarity) => item(rarity, "potion", { rarity }))];
  const magic = magicIn(paced("dnd5e", 2, 9600), { items });
  const shareOf = (wanted) => meanOf(magic, ({ rarity }) => rarity === wanted);
  expect(["common", "uncommon", "rare", "legendary"].map(shareOf)).toEqual(
    [0.54, 0.37, 0.09, 0].map((odds) => expect.closeTo(odds, 1)),
  );
});

test("in pf2e items are of about the party's level", () => {
  const items = [1, 4, 5, 6, 7, 12].flatMap((level) => [
    item(`Elixir ${level}`, "potion", { level, consumable: true }),
    item(`Cloak ${level}`, "miscellaneous", { level }),
  ]);
  const names = new Set(magicIn(paced("pf2e", 5, 200), { items }, 50).map(({ name }) => name));
  expect([...names].sort()).toEqual(["Cloak 5", "Cloak 6", "Elixir 4", "Elixir 5", "Elixir 6"]);
});

test("a template comes in one of its forms, and looks like it", () => {
  const forms = [{ name: "Flame Tongue (Scimitar)", uuid: "Item.scimitar" }];
  const [sword] = magicIn(LAIR, { items: [item("Flame Tongue", "sword", { forms })] }).filter(({ uuid }) => uuid);
  expect(sword).toMatchObject({ name: forms[0].name, uuid: "Item.Flame Tongue", formUuid: "Item.scimitar" });
  expect(sword.looks).toMatch(/^[a-z -]+ scimitar$/);
});

test("the XP method's cap is kept, never by an item with no price, and may leave no item", () => {
  const request = (count) => xp(1, count, { style: "raider", standard: "gold" });
  const items = CATEGORY_NAMES.map((category) => item(`Priceless ${category}`, category));
  const magic = magicIn(request(10), { ...TWELVES, items });
  expect(magic).toHaveLength(300);
  expect(magic.filter(({ price, quantity, valueCap, uuid }) => uuid || !(price * quantity <= valueCap))).toEqual([]);
  expect(magicIn({ ...request(10), multiplier: 0.01 }, TWELVES, 20)).toEqual([]);
});

test("the first level holds no Sword +3, and the thirteenth may", () => {
  const dearest = (level) => Math.max(...magicIn({ method: "depth", level }, {}, 1000).map(({ price = 0 }) => price));
  expect(dearest(1)).toBe(100_000);
  expect(dearest(13)).toBeGreaterThan(1_000_000);
});

test("the enchanted thing is found in a lot that could hold it", () => {
  const magic = magicIn(shares("JJJWWW", 12, 2), {}, 100);
  const placesOf = (wanted) => [
    ...new Set(magic.filter(({ category }) => category === wanted).map(({ among }) => among)),
  ];
  expect(["ring", "sword", "scroll"].map(placesOf)).toEqual([["jewellery"], ["weaponry"], [undefined]]);
});

test("a bad catalogue is refused by its entry", () => {
  expect(() => rollHoard(LAIR, { items: [item("Hat", "hat")] })).toThrow("items.0.category takes sword, armour");
  expect(() => rollHoard(LAIR, { items: "all" })).toThrow("items takes a list of magic items");
});

test("a low cap does not pick out the cursed items", () => {
  const found = magicIn(xp(1, 8, { style: "hoarder" }), TWELVES);
  expect(found.length).toBeGreaterThan(50);
  expect(meanOf(found, ({ name }) => /Cursed|Delusion|Poison|Weakness/.test(name))).toBeLessThan(0.15);
});
