import { expect, test } from "vitest";
import { meanOf } from "../support/dice.js";
import { many, worth } from "./hoards.js";

const distinct = (hoards, kind, unit) =>
  [...new Set(hoards.map((hoard) => worth(hoard, kind) / unit))].sort((a, b) => a - b);
const multiples = (times, sides) => Array.from({ length: sides }, (_, face) => times * (face + 1));

test.each([
  ["uniform", 1, multiples(200, 6), 40],
  ["uniform", 12, multiples(10_000, 6), 2000],
  ["uniform", 100, multiples(20_000, 6), 4000],
  ["classic", 3, multiples(100, 12), 100],
  ["classic", 6, multiples(2000, 6), 500],
])("%s level %s", (table, level, silver, gold) => {
  const hoards = many(400, { method: "depth", level, table });
  expect(distinct(hoards, "silver", 10)).toEqual(silver);
  expect(distinct(hoards, "gold", 100)).toEqual([0, ...multiples(gold, 6)]);
});

test("deep hoards have gems of the printed values, and a map for one magic result in four", () => {
  const hoards = many(4000, { method: "depth", level: 13 });
  const gems = hoards.flatMap(({ lots }) => lots.find(({ kind }) => kind === "gems")?.items ?? []);
  expect(new Set(gems.map(({ unitValue }) => unitValue / 100))).toEqual(new Set([10, 50, 100, 500, 1000, 5000]));
  const magic = hoards.flatMap((hoard) => hoard.magic);
  expect(magic.length / hoards.length).toBeCloseTo(0.3, 1);
  expect(meanOf(magic, ({ category }) => category === "map")).toBeCloseTo(0.25, 1);
});
