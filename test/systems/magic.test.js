import { expect, test } from "vitest";
import { readItem, rollDevice } from "../../src/engine.js";
import { catalogueOf } from "../../src/systems/magic/catalogue-of.js";
import { asArcaneDevice, powerNameOf, readDevice } from "../../src/systems/magic/device.js";
import { makingFor } from "../../src/systems/magic/makers.js";
import { deviceAsMagic } from "../../src/treasure/devices/cache.js";
import { BLANK, FIREBALL, FLAME_TONGUE, LONGSWORD } from "../support/dnd5e-items.js";

const indexed = (...items) => items.map((item) => ({ ...item, uuid: `Item.${item._id ?? item.name}` }));
const babele = (originalName) => ({ babele: { originalName } });

test.each([
  ["dnd5e", LONGSWORD, undefined],
  ["dnd5e", FLAME_TONGUE, "sword"],
  [
    "dnd5e",
    { name: "Ring Mail +1", type: "equipment", system: { rarity: "rare", type: { value: "heavy" } } },
    "armour",
  ],
  ["dnd5e", { name: "Bâton", type: "weapon", system: { rarity: "rare" }, flags: babele("Staff of Fire") }, "wand"],
  ["dnd5e", { name: "Tent", type: "loot", system: { rarity: "common" } }, undefined],
  ["ose", { name: "Sword -1, Cursed", type: "weapon" }, "sword"],
  ["ose", { name: "Crystal Ball", type: "item", pack: "x.treasures-misc", system: { cost: 0 } }, "miscellaneous"],
  ["ose", { name: "Ruby", type: "item", pack: "x.treasures-gems", system: { cost: 500 } }, undefined],
  ["ose", { name: "Staff", type: "weapon", pack: "x.weapons" }, undefined],
  ["ose", { name: "Sleep", type: "spell", pack: "x.magic-user-spells" }, undefined],
  ["ose", { name: "Pozione", type: "item", flags: babele("Potion of Speed") }, "potion"],
  ["shadowdark", { name: "Boots of the Hare", type: "Armor", system: { magicItem: true } }, "miscellaneous"],
  ["pf2e", { name: "Gloom Edge", type: "weapon", system: { group: "sword", traits: { value: ["magical"] } } }, "sword"],
  ["pf2e", { name: "Orb", type: "equipment", system: { traits: { value: ["magical", "artifact"] } } }, undefined],
])("%s reads %j as %s", (system, item, category) => {
  expect(readItem(system, item)?.category).toBe(category);
});

test("an item that is not one is refused by name", () => {
  expect(() => readItem("ose", { name: "Sword +1" })).toThrow(/item.type takes text/);
});

test("a template is listed with its forms, and never without one", () => {
  expect(catalogueOf("dnd5e", indexed(FLAME_TONGUE, BLANK))).toEqual([]);
  expect(catalogueOf("dnd5e", indexed(FLAME_TONGUE, BLANK, LONGSWORD, FIREBALL))).toMatchObject([
    { rarity: "rare", price: 4000, forms: [{ name: "Flame Tongue (Longsword)", uuid: `Item.${LONGSWORD._id}` }] },
    { category: "scroll", forms: [{ name: "Scroll of Fireball" }] },
  ]);
});

test("of two editions' items, the world's own is listed", () => {
  const cloak = (rules) => ({
    _id: rules,
    name: "Cloak",
    type: "equipment",
    system: { rarity: "rare", source: { rules } },
  });
  const listed = (edition) =>
    catalogueOf("dnd5e", indexed(cloak("2014"), cloak("2024")), edition).map(({ uuid }) => uuid);
  expect([listed("2014"), listed("2024")]).toEqual([["Item.2014"], ["Item.2024"]]);
});

test.each(["Sleep", "MU1.11 Sleep", "C1.7r Sleep"])("where there are no blanks, the spell %s is a scroll", (name) => {
  expect(catalogueOf("ose", indexed({ _id: "Sleep", name, type: "spell" }))).toMatchObject([
    { name: "Scroll of Sleep", category: "scroll", uuid: "Item.Sleep" },
  ]);
});

test("a dnd5e enchantment is applied to its base item, with the activity that rides on it", () => {
  const { name, system, effects } = makingFor("dnd5e").finish(...indexed(FLAME_TONGUE, LONGSWORD));
  expect(name).toBe("Longsword");
  expect(Object.keys(system.activities)).toEqual(["attack", "blaze"]);
  expect(system).toMatchObject({
    rarity: "rare",
    activities: { blaze: { flags: { dnd5e: { dependentOn: "flameEffect00000" } } } },
  });
  expect(effects).toMatchObject([
    { name: "Flame Tongue", disabled: false, origin: `Item.${FLAME_TONGUE._id}.Activity.apply` },
    { name: "Ablaze", disabled: true },
  ]);
});

const enchantment = (_id, ...keys) => ({ _id, changes: keys.map((key) => ({ key })) });
const templateOf = (effects, system, restrictions) => ({
  ...FLAME_TONGUE,
  effects,
  system: {
    ...FLAME_TONGUE.system,
    activities: {
      apply: { _id: "apply", type: "enchant", restrictions, effects: effects.map(({ _id }) => ({ _id })) },
    },
    ...system,
  },
});
const finished = (template, form = LONGSWORD) => makingFor("dnd5e").finish(...indexed(template, form));

test("a dnd5e item has its template's charges, and its price unless the enchantment adds that", () => {
  const uses = { max: "3", spent: 0 };
  expect(finished(templateOf([enchantment("luck")], { uses })).system).toMatchObject({ uses, price: { value: 4000 } });
  const priced = enchantment("luck", "system.price.value");
  for (const effect of [priced, { _id: "luck", system: { changes: priced.changes } }])
    expect(finished(templateOf([effect])).system.price.value).toBe(15);
});

test("a dnd5e enchantment that is only an extra is never the item's whole magic", () => {
  const hammer = templateOf([enchantment("thunder", "system.properties"), enchantment("paired", "name")]);
  const forms = [..."abcdefgh"].map((_id) => ({ ...LONGSWORD, _id }));
  expect(new Set(forms.map((form) => finished(hammer, form).effects[0]._id))).toEqual(new Set(["thunder"]));
});

test("a dnd5e item that enchants itself keeps its own magic, and one variant", () => {
  const own = { type: { value: "medium", baseItem: "scalemail" }, armor: { value: 14, magicalBonus: 1 } };
  const mail = templateOf([enchantment("red", "name"), enchantment("blue", "name")], own, { allowMagical: true });
  expect(finished(mail)).toMatchObject({ name: mail.name, system: own, effects: [{ disabled: false }] });
});

test("a dnd5e scroll casts its spell once, at the scroll's own DC", () => {
  const [blank, spell] = indexed(BLANK, FIREBALL);
  for (const { system } of [makingFor("dnd5e").finish(blank, spell), makingFor("dnd5e").scroll(spell)]) {
    expect(system.uses).toMatchObject({ max: "1", autoDestroy: true });
    expect(Object.values(system.activities)).toMatchObject([
      { type: "cast", spell: { uuid: spell.uuid, level: 3, challenge: { save: 15, attack: 7 } } },
    ]);
  }
});

test("a pf2e blank takes a common spell of its rank, and carries a copy", () => {
  const spell = (name, rank, ...value) => ({
    name,
    type: "spell",
    system: { level: { value: rank }, traits: { value } },
  });
  const system = { category: "scroll", level: { value: 3 }, traits: { value: ["consumable", "magical"] } };
  const blank = { name: "Scroll of 2nd-rank Spell", type: "consumable", system };
  const items = indexed(blank, spell("Blur", 2, "illusion"), spell("Heal", 1), spell("Ki Form", 2, "focus"));
  expect(catalogueOf("pf2e", items)).toMatchObject([{ level: 3, forms: [{ name: "Scroll of Blur" }] }]);
  expect(makingFor("pf2e").finish(items[0], items[1])).toMatchObject({
    name: "Scroll of Blur (Rank 2)",
    system: {
      spell: { name: "Blur", system: { location: { heightenedLevel: 2 } } },
      traits: { value: ["consumable", "illusion", "magical"] },
    },
  });
});

test("every device is read back with its points and power, unless it is broken", () => {
  for (let seed = 0; seed < 300; seed++) {
    const device = rollDevice(
      { rank: "novice", missingTraits: ["Piloting", "Driving"], edgeChance: 0.1 },
      { seed: `${seed}` },
    );
    const reading = readDevice(deviceAsMagic(device));
    expect(reading?.points).toBe(device.broken ? undefined : device.powerPoints);
    if (reading) expect(reading.power ? powerNameOf(reading.power) : null).toBe(device.power);
  }
  expect(
    asArcaneDevice({ system: {} }, { power: "Bolt", points: 10 }, { type: "power", system: { pp: 1 } }),
  ).toMatchObject({
    system: { isArcaneDevice: true, powerPoints: { value: 10, max: 10 } },
    flags: { swade: { embeddedPowers: [[expect.any(String), { name: "Bolt", system: { pp: 1 } }]] } },
  });
});
