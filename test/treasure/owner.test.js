import { expect, test } from "vitest";
import { rollHoard } from "../../src/engine.js";
import { replaceLot, rerollLot } from "../../src/treasure/edit.js";
import { meanOf, seeds } from "../support/dice.js";
import { itemsOf, many, scripted, shares, worth, xp } from "./hoards.js";

const kept = (name, code, more, hd = 3) => ({ method: "shares", monsters: [{ name, code, hd, count: 1 }], ...more });
const namesIn = (request, tables) =>
  many(60, request, tables).flatMap((hoard) => itemsOf(hoard).map(({ name }) => name));
const REMAINS = /bones|remains|skeleton|skull|left of|dried body|boot/;

test.each([
  ["Dire Wolf", /^dire wolf cub$/],
  ["Dragon, White", /^white dragon (egg|hatchling)$/],
  ["Swarm of Rats", /^rat pup$/],
  ["Otyugh", /^young otyugh$/],
])("the young of %s are its own", (name, young) => {
  for (const found of namesIn(kept(name, "YYYYYY"))) expect(found).toMatch(young);
});

test("in a mixed group, the young are of those that rolled them", () => {
  const monsters = [...kept("Ogre", "GGGGGG").monsters, ...kept("Wolf", "YYYYYY", {}, 2).monsters];
  expect(rollHoard({ method: "shares", monsters }).lots.at(-1).items).toMatchObject([
    { name: "wolf cub", quantity: 2 },
  ]);
});

test("a beast's victims are remains, when rerolled too, and folk's are captives", () => {
  const hoard = rollHoard(kept("Giant Spider", "VVVVVV"));
  const rerolled = seeds(20).flatMap((seed) => itemsOf(rerollLot(hoard, "victims", { seed })).map(({ name }) => name));
  expect([...namesIn(kept("Giant Spider", "VVVVVV")), ...rerolled].filter((name) => !REMAINS.test(name))).toEqual([]);
  expect(namesIn(kept("Orc", "VVVVVV")).filter((name) => REMAINS.test(name))).toEqual([]);
});

test("nothing is alive in what was abandoned", () => {
  expect(namesIn(kept("Ogre", "LVYLVY", { abandoned: true })).filter((name) => !REMAINS.test(name))).toEqual([]);
});

test("goods lean to who kept them", () => {
  const bowsOf = (name) => meanOf(namesIn(kept(name, "WWWWWW")), (found) => /bow$|rapier|silver-hilted/.test(found));
  expect(bowsOf("Elf")).toBeGreaterThan(1.5 * bowsOf("Dwarf"));
});

test("a fallen beast's furs are first its own", () => {
  const wolves = { method: "shares", lair: false, monsters: [{ name: "Wolf", code: "FZZZZZ", hd: 1, count: 2 }] };
  expect(itemsOf(scripted(wolves, "d6: 1 2"))).toMatchObject([{ name: "wolf pelt", quantity: 2, unitValue: 5000 }]);
});

test("a rerolled captive keeps the price that the GM gave", () => {
  const items = [{ name: "heiress", quantity: 1, unitValue: 50_000, weight: 120 }];
  const hoard = replaceLot(rollHoard(shares("VVVVVV", 1, 1)), { kind: "victims", items });
  for (const seed of seeds(20)) {
    expect(itemsOf(rerollLot(hoard, "victims", { seed }))).toMatchObject([{ quantity: 1, unitValue: 50_000 }]);
  }
});

test("under the XP method, part of the coin can come as the owners' goods, of the same worth", () => {
  const orcs = { ...xp(1, 20), monsters: [{ hd: 1, count: 20, code: "KKWWZZ" }] };
  const [plain, withGoods] = [false, true].map((goods) => many(100, { ...orcs, goods }));
  expect(withGoods.map(({ value }) => value)).toEqual(plain.map(({ value }) => value));
  expect(meanOf(withGoods, (hoard) => worth(hoard, "weaponry") / hoard.value)).toBeCloseTo(0.25, 1);
});

test("the precious shares' dice can be the GM's, after all the others", () => {
  expect(scripted(shares("JJJJJJ", 2, 1, { precious: "dice" }), "d6: 1 1 6 6 2 6, d10: 9").value).toBe(200_000);
});

test("a linked Item keeps its price, and is passed over by a lot that cannot pay it", () => {
  const bag = { name: "Bag of Holding", uuid: "Item.bag", price: 4000 };
  const tables = { "goods-art": [bag, { table: [bag] }, { nothing: true }, { name: "sketch", price: 10 }] };
  const pricesAt = (hd) =>
    many(40, shares("AAAAAA", hd, 1), tables)
      .flatMap(itemsOf)
      .filter(({ uuid }) => uuid)
      .map(({ unitValue }) => unitValue);
  expect([pricesAt(1), [...new Set(pricesAt(12))]]).toEqual([[], [400_000]]);
});
