import { expect, test } from "vitest";
import { forecast, rollHoard } from "../../src/engine.js";
import { prepareHoard } from "../../src/treasure/roll-hoard.js";
import { hasLairTreasure, readTreasureType } from "../../src/treasure/types/notation.js";
import { meanOf } from "../support/dice.js";
import { inGold, itemsOf, many, scripted } from "./hoards.js";

const typed = (treasureType, count = 1, more) => ({ method: "type", monsters: [{ treasureType, count }], ...more });
const coinsOf = (hoard) => itemsOf(hoard).map(({ quantity, coin }) => `${quantity} ${coin}`);

test.each([
  ["u", "U"],
  ["(P) D", "P, D"],
  ["(U+V), F", "U, V, F"],
  ["Hx2, I", "H×2, I"],
  ["L, N, O (x2)", "L×2, N×2, O×2"],
  ["E + 5,000GP", "E, 5000 gp"],
  ["Q, R each: D, K in Lair", "Q, R, D, K"],
  ["E plus 1d8x1000 gp", "E, 1d8x1000 gp"],
  ["U or special", "U"],
  ...["", "Nil", "None", "Special", "See below", "W", "AB", "A x 0", "a dragon's", 7].map((text) => [text, undefined]),
])("a sheet's %j is read as %s", (text, type) => {
  expect(readTreasureType(text)).toBe(type);
  if (type) expect(readTreasureType(type)).toBe(type);
});

test("each cell is a chance and then an amount, and the stones' worths come last", () => {
  const hoard = scripted(
    typed("C"),
    "d100: 20, d12: 7, d100: 31 10, d4: 2, d100: 25, d4: 2, d100: 1, d4: 1, d100: 11, d20: 4 20, d6: 1 2 3",
  );
  expect(inGold(hoard)).toEqual({ copper: 70, silver: 1000, gems: 1010, jewellery: 600 });
  expect(hoard.magic).toEqual([]);
});

test("each monster carries its own purse, and only a lair has the lair's types", () => {
  expect(coinsOf(scripted(typed("(S) G + 5000gp", 2, { lair: false }), "d4: 1 2 3 4"))).toEqual(["10 gp"]);
  expect([hasLairTreasure("P, U"), hasLairTreasure("(P) B")]).toEqual([false, true]);
});

test("a chief and his tribe share one hoard, which a small lair has less of", () => {
  const monsters = [1, 9].map((count) => ({ treasureType: "J", count, usualCount: 40 }));
  expect(coinsOf(scripted({ method: "type", monsters }, "d100: 1, d4: 4, d100: 99"))).toEqual(["1000 cp"]);
});

test.each([
  [{ cp: 1, sp: 10, ep: 50, gp: 100, pp: 500 }, ["5 pp"]],
  [{ cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000 }, ["2 pp", "5 gp"]],
  [{ cp: 1, sp: 10, gp: 100 }, ["25 gp"]],
])("platinum keeps its worth in %j", (coinage, coins) => {
  expect(coinsOf(scripted(typed("T", 1, { coinage }), "d6: 5"))).toEqual(coins);
});

test("magic comes in the type's own categories", () => {
  const categoriesOf = (type) =>
    new Set(many(300, typed(type)).flatMap(({ magic }) => magic.map((one) => one.category)));
  expect(categoriesOf("B")).toEqual(new Set(["sword", "armour", "weapon"]));
  expect(categoriesOf("N")).toEqual(new Set(["potion"]));
  expect([...categoriesOf("F")].filter((category) => /sword|weapon/.test(category))).toEqual([]);
});

test("unguarded treasure goes by level", () => {
  expect(coinsOf(scripted({ method: "type", level: 4 }, "d6: 2 3, d100: 21 11 11"))).toEqual(["2000 sp", "600 gp"]);
});

test("type D is worth 3,882 gp on average", () => {
  expect(meanOf(many(2000, typed("D")), ({ value }) => value) / 388_200).toBeCloseTo(1, 1);
  expect(forecast(typed("D")).magic).toBeCloseTo(0.15, 1);
});

test("bad types and vast numbers are refused", () => {
  expect(() => prepareHoard(typed("W"))).toThrow("monsters.0.treasureType takes a treasure type");
  expect(() => rollHoard({ method: "type" })).toThrow("unless a level is given");
  expect(() => rollHoard(typed("Hx100, Hx100"))).toThrow("at most");
});
