import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine.js";
import { COINAGES } from "../../src/money/coinage.js";
import { checkTables } from "../../src/tables/check-tables.js";
import { withEdits } from "../../src/tables/edited-row.js";
import { writeRow } from "../../src/tables/results.js";
import { readRowText } from "../../src/tables/row-text.js";
import { BUILT_IN } from "../../src/tables/slots.js";

const read = (...lines) => readRowText(lines, COINAGES.standard);
const pelts = { name: "wolf pelts", quantity: "2d6", price: 5 };

test.each([
  [["2d6 wolf pelts (5 gp)"], pelts],
  [["", "  2D6   wolf pelts [5GP each] "], pelts],
  [["[[/r 2d6]] wolf pelts, worth 5 gold pieces each."], pelts],
  [["2d6x wolf pelts - 5 g.p."], pelts],
  [["wolf pelts ×2d6", "50 sp"], pelts],
  [["wolf pelts (2d6) 5gp"], pelts],
  [["Silver ring, 1,200gp"], { name: "Silver ring", price: 1200 }],
  [["Silver ring; 1 200 gp; 0.1 lb"], { name: "Silver ring", price: 1200, weight: 0.1 }],
  [["[[1d4]] rubies"], { name: "rubies", quantity: "1d4" }],
  [["2-8 pearls (10–50 gp)"], { name: "pearls", quantity: "1d7+2-1", price: [10, 50] }],
  [["Ruby (1d6x100 gp)"], { name: "Ruby", price: [100, 600] }],
  [["Lamp (12 gp 5 sp)"], { name: "Lamp", price: 12.5 }],
  [["4 cups (100 gp total)"], { name: "cups", quantity: "4", price: 25 }],
  [["Pocket watch $35"], { name: "Pocket watch", price: 35 }],
  [["3 gold rings"], { name: "gold rings", quantity: "3" }],
  [["10 foot pole"], { name: "10 foot pole" }],
  [["Sword +1, +2 vs Dragons"], { name: "Sword +1, +2 vs Dragons" }],
  [["3d6 gp"], { name: "gold pieces", quantity: "3d6", price: 1, weight: 0.02, coin: "gp" }],
  [["1d6 x 100 gp"], { name: "gold pieces", quantity: "1d6x100", price: 1, weight: 0.02, coin: "gp" }],
  [["2 d6*1,000 nails"], { name: "nails", quantity: "2d6*1000" }],
  [["8-2 rubies"], { name: "rubies", quantity: "1d7+2-1" }],
  [["cups x4 (100 gp total)"], { name: "cups", quantity: "4", price: 25 }],
  [["4 cups", "100 gp in all"], { name: "cups", quantity: "4", price: 25 }],
  [["Gem ((1d4+1) × 100 gp)"], { name: "Gem", price: [200, 500] }],
  [["Gem (1d4+1d6 gps)"], { name: "Gem", price: [2, 10] }],
  [["Anvil, 1,200 lb"], { name: "Anvil", weight: 1200 }],
  [["Ruby (100 gp; flawed)"], { name: "Ruby (flawed)", price: 100 }],
  [["Ruby with a value of 100 gp"], { name: "Ruby", price: 100 }],
  [["Sack of 100 gp"], { name: "Sack of coins", price: 100 }],
  [["100 GP in a sack"], { name: "coins in a sack", price: 100 }],
  [["12 gp and 5 sp"], { name: "purse of coins", price: 12.5 }],
  [["Orc", "1+1 HD, ×2d4"], { name: "Orc", hd: 1, quantity: "2d4" }],
  [["1d4 @UUID[Item.abc]{Potion}"], { name: "Potion", quantity: "1d4", uuid: "Item.abc" }],
  [["Ring", "Glows {faintly}.", "Looks: a tin band"], { name: "Ring", effect: "Glows (faintly)", looks: "a tin band" }],
  [[" ", ""], null],
])("reads %j", (lines, row) => {
  expect(read(...lines)).toEqual(row);
});

test("in prose, numbers are words", () => {
  const text = "3 skulls grin at a sign that offers 5 gp.";
  expect(readRowText([text], COINAGES.standard, true)).toEqual({ name: text });
});

test.each([
  ["Ring, 1.200 gp", "write 1,200 or 1.2"],
  ["Ring, 5 gp or 50 gp", "write one price"],
  ["Ring, 1/2 gp", "write a number or dice"],
  ["Ring, 2k gp", "write a number or dice"],
  ["Titan, 200 HD", '"Titan".hd takes a number from 0 to 100'],
])("says what is unclear in %j", (line, advice) => {
  expect(() => read(line)).toThrow(advice);
});

test("any text gives a usable row, no row or an InputError", () => {
  const words = fc.constantFrom(
    "2d6",
    "ring",
    "(",
    ")",
    "5",
    "gp",
    ",",
    "[[",
    "]]",
    "x",
    "$",
    "-",
    "lb",
    "HD",
    ".",
    " ",
  );
  const holds = (parts) => {
    try {
      const row = read(parts.join(""));
      if (row) checkTables({ "goods-art": [row] });
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/unclear price|" *\.\w+ takes/);
    }
  };
  fc.assert(fc.property(fc.array(words), holds), { seed: 1, numRuns: 3000 });
});

test("our goods' figures read back from their words alone", () => {
  for (const row of Object.entries(BUILT_IN).flatMap(([slot, rows]) => (slot.startsWith("goods") ? rows : []))) {
    const { name, lines } = writeRow(row);
    const { price, weight } = read(name, ...lines);
    expect([[price].flat().map((gp) => gp?.toFixed(3)), weight], name).toEqual([
      [row.price].flat().map((gp) => gp?.toFixed(3)),
      row.weight,
    ]);
  }
});

test("a copied row keeps whatever the GM has not changed", () => {
  const original = { pattern: "{wolf|fox} pelt[s]", price: [10, 50], weight: 5, most: 12 };
  const { name, lines } = writeRow(original);
  const edited = (...text) => withEdits(original, read(...text), COINAGES.standard, false);
  expect([name, ...lines]).toEqual(["wolf/fox pelt", "10–50 gp, 5 lb, up to 12"]);
  expect(edited(name, ...lines)).toEqual(original);
  expect(edited(name, "7 gp, 5 lb, up to 12")).toEqual({ ...original, price: 7 });
  expect(edited("Yeti hide", ...lines)).toEqual({ ...original, name: "Yeti hide", pattern: undefined });
});
