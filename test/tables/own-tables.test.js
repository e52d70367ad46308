import { expect, test } from "vitest";
import { rollHoard } from "../../src/engine.js";
import { flatten, followInstructions } from "../../src/tables/draw.js";
import { rowsByOdds, rowsByPercentage } from "../../src/tables/ranges.js";
import { meanOf } from "../support/dice.js";
import { itemsOf, many, shares } from "../treasure/hoards.js";

const furs = (rows, hd = 1, count = 100) => many(count, shares("FFFFFF", hd, 1), { "goods-furs": rows });
const namesIn = (hoard) => itemsOf(hoard).map(({ name }) => name);

test("a fixed price is kept, and the lot is made up of the row", () => {
  for (const hoard of furs([{ name: "wolf pelts", quantity: "2d6", price: 5, uuid: "Item.pelt" }], 3)) {
    expect(itemsOf(hoard)).toEqual([
      { name: "wolf pelts", quantity: 180, unitValue: 500, weight: 1, uuid: "Item.pelt" },
    ]);
  }
});

test("what no row can fill is paid in coin", () => {
  expect(itemsOf(furs([{ name: "rug", price: 30 }])[0]).map(({ name, quantity }) => [name, quantity])).toEqual([
    ["rug", 3],
    ["gold piece", 10],
  ]);
});

test("a row with no price is priced from the lot", () => {
  for (const hoard of furs([{ name: "rubies", quantity: "1d4" }])) {
    const rubies = itemsOf(hoard).filter(({ name }) => name === "rubies");
    expect(rubies.reduce((sum, { quantity, unitValue }) => sum + quantity * unitValue, 0)).toBeGreaterThan(9000);
    expect(hoard.value).toBe(10_000);
  }
});

test("a GM's text is never read as a pattern", () => {
  expect(namesIn(furs([{ name: "{a|b} pelt[s]" }])[0])).toContain("{a|b} pelt[s]");
});

test("nested and weighted rows keep their odds, and overlapping rows come together", () => {
  const rows = [
    { name: "rare" },
    { odds: 3, table: [{ name: "left" }, { all: [{ name: "hat" }, { name: "boots" }] }] },
  ];
  const names = furs(rows, 1, 1500).flatMap(namesIn);
  const count = (wanted) => names.filter((name) => name === wanted).length;
  expect(count("hat")).toBe(count("boots"));
  expect(
    meanOf(
      names.filter((name) => name !== "boots" && !name.endsWith("piece")),
      (name) => name === "rare",
    ),
  ).toBeCloseTo(0.25, 1);
});

test("tables that cannot be drawn from are refused by name", () => {
  const roll = (tables) => () => rollHoard(shares("FFFFFF", 1, 1), { tables });
  const nested = (depth) => (depth === 1 ? [{ name: "pelt" }] : [{ table: nested(depth - 1) }]);
  const cyclic = [];
  cyclic.push({ table: cyclic });
  expect(roll({ "goods-furs": nested(10) })).not.toThrow();
  expect(roll({ "goods-furs": nested(11) })).toThrow("nested 10 deep at most");
  expect(roll({ "goods-furs": cyclic })).toThrow("nested 10 deep at most");
  expect(roll({ "goods-furs": [] })).toThrow("tables.goods-furs takes a list of at least one row");
  expect(roll({ "goods-furs": [{ name: "pelt", price: -1 }] })).toThrow("tables.goods-furs.0.price takes");
  expect(roll({ furs: [{ name: "pelt" }] })).toThrow("tables.furs is no slot");
});

test("ranges take the odds of the table's formula", () => {
  const ranged = (name, low, high, weight = 1) => ({ row: { name }, range: [low, high], weight });
  const odds = (rows, formula) =>
    rowsByOdds(rows, formula).rows.map((row) => [row.name ?? row.all.length, +row.odds.toFixed(3)]);
  expect(odds([ranged("snake eyes", 2, 2), ranged("rest", 3, 12), ranged("never", 13, 13)], "2d6")).toEqual([
    ["snake eyes", 0.028],
    ["rest", 0.972],
  ]);
  expect(odds([ranged("a", 1, 3), ranged("b", 3, 4)], "1d4")).toEqual([
    ["a", 0.5],
    [2, 0.25],
    ["b", 0.25],
  ]);
  expect(odds([ranged("a", 1, 1, 5), ranged("b", 1, 1, 2)], "")).toEqual([
    ["a", 5],
    ["b", 2],
  ]);
});

test("a row that the die cannot reach has no chance, and one that is left out keeps its own", () => {
  const ranged = [{ range: [1, 3] }, { row: { name: "b" }, range: [4, 9] }, { row: { name: "c" }, range: [5, 5] }];
  expect(rowsByOdds(ranged, "1d4")).toEqual({ rows: [{ name: "b", odds: 0.25 }], chances: [0.75, 0.25, 0] });
});

test("separate percentages come up apart from each other", () => {
  const { rows } = rowsByPercentage([25, 100, 50].map((weight) => ({ row: { name: `${weight}` }, weight })));
  expect(flatten(rows).map(({ odds }) => odds)).toEqual([0.25, 1, 0.5]);
});

test("Nothing is never treasure, and Roll twice gives two of the other rows", () => {
  const nothing = furs([{ nothing: true }, { again: 1 }, { name: "pelt" }]);
  expect(new Set(nothing.flatMap(namesIn).filter((name) => !name.endsWith("piece")))).toEqual(new Set(["pelt"]));
  expect(nothing.every(({ value }) => value === 10_000)).toBe(true);

  const rows = followInstructions([{ again: 2 }, { name: "pelt" }], "goods");
  expect(flatten(rows)).toEqual([{ name: "pelt", odds: 1.5 }]);
  expect(followInstructions([{ nothing: true }, { name: "Crypt" }], "prose")).toEqual([{ name: "Crypt" }]);
  expect(() => furs([{ again: 2 }])).toThrow("takes a row whose odds are above 0");
});

test("an Item that the lot cannot pay for is passed over, in a nested table too", () => {
  const bag = { name: "Bag", uuid: "Item.bag", price: 4000 };
  expect(furs([bag, { table: [bag] }, { name: "pelt" }]).flatMap(namesIn)).not.toContain("Bag");
});
