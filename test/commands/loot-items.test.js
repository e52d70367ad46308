import { expect, test } from "vitest";
import { BLANK, FIREBALL, FLAME_TONGUE, LONGSWORD } from "../support/dnd5e-items.js";
import {
  act,
  actorNamed,
  addItem,
  coins,
  enter,
  give,
  hoardOf,
  keysOf,
  lastStash,
  openAmbush,
  PELTS,
  tally,
  uuidOf,
  wealthOfAll,
} from "./support/loot.js";

const WAND = { name: "wand of fear", quantity: 1, looks: "bone rod", effect: "Foes flee" };
const itemsOf = (world) => actorNamed(world, "Brannoc").items.toSorted((a, b) => a.name.localeCompare(b.name));
const packOf = (id, ...documents) => ({ id, label: id, type: "Item", documents });
const inPack = ({ _id }, pack = "dnd5e.more") => `Compendium.${pack}.Item.${_id}`;
const catalogue = (world) => world.call("foundry/world/loot/catalogue", "loadCatalogue");
const openFifth = (...more) =>
  openAmbush({ system: "dnd5e", packs: [packOf("dnd5e.more", BLANK, FIREBALL, FLAME_TONGUE, LONGSWORD, ...more)] });

async function given(world, hoard, identified = true) {
  await enter(world, hoard, `chest ${world.writes.length}`);
  await give(world, "Brannoc", { identified });
  return itemsOf(world);
}

test("coins join the stacks that are there, and spent loot cannot be taken back", async () => {
  const world = await openAmbush();
  await addItem(world, "Brannoc", {
    name: "Gold Coins",
    type: "item",
    system: { treasure: true, cost: 1, quantity: { value: 7 } },
  });
  const chest = hoardOf([coins("gp", 103), coins("sp", 20), PELTS]);
  await given(world, chest);
  expect((await given(world, chest)).map(({ name, system }) => `${system.quantity.value} ${name}`)).toEqual([
    "213 Gold Coins",
    "40 SP",
    "6 Wolf pelt",
  ]);
  await world.run(
    async () =>
      void (await game.actors.getName("Brannoc").items.getName("Gold Coins").update({ "system.quantity.value": 50 })),
  );
  const refused = () => expect(act(world, "undoLoot")).rejects.toThrow("Brannoc was given 103 × GP, and has 50 now");
  expect(await world.writesDuring(refused)).toEqual([]);
});

test("a missing, null or string purse ends up as numbers", async () => {
  const purses = [{}, { currency: null }, { currency: { gp: "1,200", sp: null } }];
  const actors = purses.map((system, at) => ({
    _id: `purse${at}`.padEnd(16, "x"),
    name: `Purse ${at}`,
    type: "character",
    system,
  }));
  const world = await openAmbush({ system: "dnd5e", documents: { actors } });
  await enter(world, hoardOf([coins("gp", 30), coins("sp", 3)]));
  await act(world, "splitLoot", { among: actors.map(({ name }) => uuidOf(world, name)) });
  expect(actors.map(({ name }) => actorNamed(world, name).system.currency)).toEqual(
    [10, 10, 1210].map((gp) => ({ gp, sp: 1 })),
  );
});

test("ose: magic arrives as its looks alone, is the compendium's once identified, and can still be undone", async () => {
  const world = await openAmbush();
  const [{ flags: _, ...shown }] = await given(world, hoardOf([], [{ ...WAND, price: 600_000 }]), false);
  expect(shown.name).toBe("Bone rod");
  expect(JSON.stringify(shown)).not.toMatch(/fear|flee|6000/i);
  await world.send("identifyLoot", { actor: uuidOf(world, "Brannoc"), item: shown._id });
  expect(itemsOf(world)).toMatchObject([{ name: "Wand of Fear", system: { cost: 6000 } }]);
  await act(world, "undoLoot");
  expect([itemsOf(world), (await lastStash(world)).left.magic.length]).toEqual([[], 1]);
});

test("dnd5e: magic is the compendium's item or a plain one, unidentified unless the GM says", async () => {
  const world = await openAmbush({ system: "dnd5e" });
  const charm = { name: "Charm of Toads", quantity: 2, looks: "green stone", effect: "Toads obey", price: 30_000 };
  expect(await given(world, hoardOf([], [WAND, charm]), false)).toMatchObject([
    {
      name: "Charm of Toads",
      type: "loot",
      system: { quantity: 2, price: { value: 300 }, identified: false, unidentified: { name: "Green stone" } },
    },
    { name: "Wand of Fear", type: "equipment", system: { identified: false, unidentified: { name: "Bone rod" } } },
  ]);
  await act(world, "undoLoot");
  await give(world, "Brannoc", { identified: true });
  expect(itemsOf(world).filter(({ system }) => system.identified !== false)).toHaveLength(2);
});

test("a translated compendium's item is matched by its English name", async () => {
  const flags = { babele: { originalName: "Boots of Speed" } };
  const world = await openFifth({
    _id: "boots00000000000",
    name: "Bottes de rapidité",
    type: "equipment",
    system: { price: {} },
    flags,
  });
  expect(await given(world, hoardOf([], [{ name: "Boots of Speed", quantity: 1 }]))).toMatchObject([
    { name: "Bottes de rapidité" },
  ]);
});

test("a linked container keeps its price, weight and contents, and Undo takes all of it back", async () => {
  const thing = (name, type, system) => ({
    _id: name.padEnd(16, "0"),
    name,
    type,
    system: { quantity: 1, price: {}, ...system },
  });
  const bag = thing("Bag", "container", { price: { value: 4000, denomination: "gp" }, weight: { value: 15 } });
  const box = thing("Box", "container", { container: bag._id });
  const world = await openFifth(bag, box, thing("Candle", "loot", { container: box._id, quantity: 10 }));
  const [newBag, newBox, candle] = await given(
    world,
    hoardOf([{ name: "Bag", quantity: 1, unitValue: 15_000, weight: 1, uuid: inPack(bag) }]),
  );
  expect(newBag.system).toMatchObject({ price: { value: 4000 }, weight: { value: 15 } });
  expect([newBox.system.container, candle.system.container, candle.system.quantity]).toEqual([
    newBag._id,
    newBox._id,
    10,
  ]);
  await act(world, "undoLoot");
  expect(itemsOf(world)).toEqual([]);
});

test.each([
  ["a template with its form", { uuid: inPack(FLAME_TONGUE), formUuid: inPack(LONGSWORD) }],
  ["a row that points at the bare template", { uuid: inPack(FLAME_TONGUE) }],
  ["a row that only names it", {}],
])("dnd5e: %s arrives as an enchanted base item", async (_, address) => {
  expect(
    await given(await openFifth(), hoardOf([], [{ name: "Flame Tongue", quantity: 1, ...address }])),
  ).toMatchObject([
    { name: "Longsword", effects: [{ disabled: false, origin: `${inPack(FLAME_TONGUE)}.Activity.apply` }, {}] },
  ]);
});

test.each([
  ["a blank with its spell", { uuid: inPack(BLANK), formUuid: inPack(FIREBALL) }],
  ["a bare blank", { uuid: inPack(BLANK) }],
  ["a spell", { uuid: inPack(FIREBALL) }],
])("dnd5e: %s arrives as scrolls that cast", async (_, address) => {
  const [{ name, system }] = await given(await openFifth(), hoardOf([], [{ name: "Scroll", quantity: 2, ...address }]));
  expect([name, system.quantity, system.price.value]).toEqual(["Scroll of Fireball", 2, 300]);
  expect(Object.values(system.activities)).toMatchObject([{ spell: { uuid: inPack(FIREBALL) } }]);
});

test("ose: a spell arrives as a scroll that links to it", async () => {
  const sleep = { _id: "sleep00000000000", name: "Sleep", type: "spell", system: {} };
  const world = await openAmbush({ packs: [packOf("ose.spells", sleep)] });
  const scroll = (await catalogue(world)).find(({ category }) => category === "scroll");
  const [{ name, type, system }] = await given(world, hoardOf([], [{ ...scroll, quantity: 1 }]));
  expect([name, type, system.description]).toEqual([
    "Scroll of Sleep",
    "item",
    `<p>@UUID&#91;${inPack(sleep, "ose.spells")}]{Sleep}</p>`,
  ]);
});

test("swade: a device is an arcane device with the compendium's power and its own points", async () => {
  const power = { _id: "boost00000000000", name: "Boost/Lower Trait", type: "power", system: { pp: 2 } };
  const world = await openAmbush({ system: "swade", packs: [packOf("rules.powers", power)] });
  const device = {
    name: "Device: Boost Agility",
    quantity: 1,
    category: "device",
    looks: "belt",
    effect: "10 Power Points",
  };
  const [{ system, flags }] = await given(world, hoardOf([], [device]));
  expect(system).toMatchObject({ isArcaneDevice: true, powerPoints: { value: 10, max: 10 } });
  expect(flags.swade.embeddedPowers).toMatchObject([
    [expect.any(String), { name: "Boost Agility", system: { pp: 2 } }],
  ]);
});

test("the catalogue holds the system's own compendia and those that are ticked, and loads no document", async () => {
  const cloak = { _id: "cloak00000000000", name: "Cloak of Bats", type: "equipment", system: { rarity: "rare" } };
  const world = await openAmbush({
    system: "dnd5e",
    packs: [packOf("dnd5e.more", FLAME_TONGUE, LONGSWORD), packOf("vault.items", cloak)],
  });
  await world.run(() =>
    game.packs.forEach(
      (pack) => void Object.defineProperties(pack, { getDocument: { value: null }, getDocuments: { value: null } }),
    ),
  );
  const names = async () => (await catalogue(world)).map(({ name }) => name);
  expect(await names()).toEqual(expect.arrayContaining(["Flame Tongue", "Wand of Fear"]));
  expect(await names()).not.toContain(cloak.name);
  await world.send("saveOptions", { catalogue: { packs: ["vault.items"] } });
  expect(await names()).toContain(cloak.name);
});

test("edits after a partial hand-out can be handed out, and what was given is not given again", async () => {
  const world = await openAmbush();
  const chest = hoardOf([coins("gp", 100), PELTS]);
  await enter(world, chest);
  await give(world, "Brannoc", { counts: { [(await keysOf(world)).gp]: 60 } });
  const edited = hoardOf([coins("gp", 100), { ...PELTS, name: "bear pelt", quantity: 1 }]);
  await world.send("enterLoot", { id: "chest", title: "The chest", hoard: edited, revised: true });
  await enter(world, chest);
  await give(world, "Isolde");
  expect(wealthOfAll(world)).toBe(edited.value);
});

test("a hoard from the tally takes its points once, when it is first given", async () => {
  const world = await openAmbush({ system: "swade" });
  await world.send("setTally", { points: 700 });
  const offer = (id) => world.send("enterLoot", { id, title: id, hoard: hoardOf([PELTS]), tallyPoints: 700 });
  await offer("first");
  expect(await tally(world)).toBe(700);
  await give(world, "Brannoc");
  await act(world, "undoLoot");
  await give(world, "Isolde");
  expect(await tally(world)).toBe(0);
  await offer("second");
  await expect(give(world, "Brannoc")).rejects.toThrow(/tally/);
});

test("a letter arrives with its words, which stay text", async () => {
  const letter = { name: "letter", quantity: 1, unitValue: null, weight: 0, text: "Burn <this>" };
  expect(await given(await openAmbush(), hoardOf([letter]))).toMatchObject([
    { system: { description: "<p>Burn &lt;this&gt;</p>" } },
  ]);
});

test("a reroll leaves a story's letter as it is", async () => {
  const world = await openAmbush();
  await enter(world, hoardOf([{ ...PELTS, name: "letter", text: "Burn this" }]));
  await act(world, "rerollLoot");
  expect((await lastStash(world)).left.lots).toMatchObject([{ items: [{ text: "Burn this" }] }]);
});
