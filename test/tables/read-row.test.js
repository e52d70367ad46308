import { expect, test } from "vitest";
import { readRow } from "../../src/engine.js";
import { COINAGES } from "../../src/money/coinage.js";
import { withEdits } from "../../src/tables/edited-row.js";
import { paragraphsOf, resultsFor, writeRow } from "../../src/tables/results.js";
import { kindOfSlot } from "../../src/tables/rows.js";
import { BUILT_IN } from "../../src/tables/slots.js";

const read = (name, ...lines) => readRow({ name, description: paragraphsOf(lines) }, "goods");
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
  [["2-8 pearls (10–50 gp)"], { name: "pearls", quantity: "2d4", price: [10, 50] }],
  [["Ruby (1d6x100 gp)"], { name: "Ruby", price: [100, 600] }],
  [["Lamp (12 gp 5 sp)"], { name: "Lamp", price: 12.5 }],
  [["4 cups (100 gp total)"], { name: "cups", quantity: "4", price: 25 }],
  [["Pocket watch $35"], { name: "Pocket watch", price: 35 }],
  [["3 gold rings"], { name: "gold rings", quantity: "3" }],
  [["10 foot pole"], { name: "10 foot pole" }],
  [["Sword +1, +2 vs Dragons"], { name: "Sword +1, +2 vs Dragons" }],
  [["3d6 gp"], { name: "gold pieces", quantity: "3d6", price: 1, weight: 0.02, coin: "gp" }],
  [["1d6 x 100 gp"], { name: "gold pieces", quantity: "1d6*100", price: 1, weight: 0.02, coin: "gp" }],
  [["2 d6*1,000 nails"], { name: "nails", quantity: "2d6*1000" }],
  [["8-2 rubies"], { name: "rubies", quantity: "2d4" }],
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
  [["1d4 @UUID[Item.abc]{Potion}"], { name: "Potion", quantity: "1d4", uuid: "Item.abc" }],
  [["Ring", "Glows {faintly}.", "Looks: a tin band"], { name: "Ring", effect: "Glows (faintly)", looks: "a tin band" }],
  [[" ", ""], null],
])("reads %j", (lines, row) => {
  expect(read(...lines)).toEqual(row);
});

test.each([
  "Rug 6x9",
  "Banner, 4' × 8'",
  "50 year old port",
  "10-year-old cheese",
  "12 string lute",
  "Two handed axe",
  "30g of saffron",
  "Ring of 18k gold",
  "Set of 6 spoons",
  "Roll of silk",
  "Gem: ruby",
  "A glass case that shows the first 100 gold coins ever minted by dwarves",
  "Empty bottle",
])("%j is a name, whole", (name) => {
  expect(read(name)).toEqual({ name });
  expect(read(`${name}, 7 gp`)).toEqual({ name, price: 7 });
});

test.each([
  ["Comb, 3 sp", { name: "Comb", price: 0.3 }],
  ["Crown (10d1000 gp)", { name: "Crown", price: [10, 10_000] }],
  ["One ruby @ 50 gp", { name: "ruby", quantity: "1", price: 50 }],
  ["Pelt 40g", { name: "Pelt", price: 40 }],
  ["Saffron, 30g, 12 gp", { name: "Saffron, 30g", price: 12 }],
  ["Cape (1.5k gp)", { name: "Cape", price: 1500 }],
  ["Bague, 40 pa", { name: "Bague", price: 4 }],
  ["Lace (10 gp/yard)", { name: "Lace (per yard)", price: 10 }],
  ["Sword +1 - 500 gp", { name: "Sword +1", price: 500 }],
  ["Pearl, 10gp to 50gp", { name: "Pearl", price: [10, 50] }],
  ["Fox pelt worth 8 gold to a tanner", { name: "Fox pelt", price: 8 }],
  ["4 cups, 25 gp each (100 gp total)", { name: "cups", quantity: "4", price: 25 }],
  ["3 x 50 gp gems", { name: "gems", quantity: "3", price: 50 }],
  ["Twenty-five nails", { name: "nails", quantity: "25" }],
  ["Half a dozen eggs", { name: "eggs", quantity: "6" }],
  ["[[2d4 − 1]] opals", { name: "opals", quantity: "2d4-1" }],
  ["2 000gp", { coin: "gp", quantity: "2000" }],
  ["{(2d8+1)*10[cp], 6d8 [sp]}", { all: [{ coin: "cp", quantity: "(2d8+1)*10" }, { coin: "sp" }] }],
  ["Opal @price[4d4] @quantity[1d4] @weight[0.1]", { name: "Opal", price: [4, 16], quantity: "1d4", weight: 0.1 }],
  ["Nothing of value.", { nothing: true }],
  ["—", { nothing: true }],
  ["Re-roll", { again: 1 }],
  ["Roll three more times, ignoring this result", { again: 3 }],
  ["Roll twice on @UUID[RollTable.a]{Gems}", { uuid: "RollTable.a", quantity: "2" }],
])("reads the goods %j", (line, row) => {
  expect(read(line)).toMatchObject(row);
});

test.each([
  [{ name: "Cloak of Ash – resists fire" }, { name: "Cloak of Ash", effect: "resists fire" }],
  [
    { description: "<p><b>Dross Ring</b> Turns 10 gp into 5 gp</p>" },
    { name: "Dross Ring", effect: "Turns 10 gp into 5 gp" },
  ],
  [{ description: "<b>Ruby</b> ring of Tom &amp; Jo&#39;s" }, { name: "Ruby ring of Tom & Jo's" }],
  [{ name: "Scroll: Magic Missile" }, { name: "Scroll: Magic Missile" }],
  [
    { name: "Ash Wand", description: "Casts @UUID[Item.a]{Web}" },
    { name: "Ash Wand", effect: "Casts Web" },
  ],
  [{ name: "**Staff of St. Orm:** heals a little." }, { name: "Staff of St. Orm", effect: "heals a little" }],
  [{ name: "One Ring" }, { name: "One Ring" }],
  [{ name: "Nine Lives Stealer" }, { name: "Nine Lives Stealer" }],
  [{ name: "Potion of Healing (2d4+2)" }, { name: "Potion of Healing (2d4+2)" }],
  [{ name: "Arrows +1 (2d6)" }, { name: "Arrows +1", quantity: "2d6" }],
])("reads the magic %j", (result, row) => {
  expect(readRow(result, "magic")).toEqual(row);
});

const counted = (flags) => ({ name: "Gnoll", flags: { "better-rolltables": flags } });

test.each([
  ...["Gnoll [[2d4]]", "Gnoll 2d4", "Gnoll, 2-8", "Gnoll (2 D4)", "2d4 Gnoll"].map((name) => [{ name }, {}]),
  [{ name: "Gnoll", description: "<p>2+1 HD, ×2d4</p>" }, { hd: 2 }],
  [{ description: "[[/r 2d4]] @UUID[Actor.a]{Gnoll}" }, { uuid: "Actor.a" }],
  [counted({ "brt-result-formula": { formula: "2d4" } }), {}],
  [counted({ "brt-result-custom-quantity": "2d4" }), {}],
])("%j is 2d4 gnolls", (result, more) => {
  expect(readRow(result, "monsters")).toEqual({ name: "Gnoll", quantity: "2d4", ...more });
});

test.each(["7 headed hydra", "Fighter, level 1d3", "−1 level", "Native: Giant Rat"])("%j has no count", (name) => {
  expect(readRow({ name }, "monsters")).toEqual({ name });
});

test("a bad request names its field", () => {
  expect(() => readRow({ name: 3 }, "goods")).toThrow("name takes text");
  expect(() => readRow({ name: "Orc" }, "orcs")).toThrow("kind takes goods, magic, monsters or prose");
  expect(() => readRow({ name: "Titan, 200 HD" }, "monsters")).toThrow('"Titan".hd takes a number from 0 to 100');
});

test("in prose, numbers are words", () => {
  const text = "3 skulls grin at a sign that offers 5 gp.";
  expect(readRow({ name: text }, "prose")).toEqual({ name: text });
});

test.each([
  ["Ring, 1.200 gp", "write 1,200 or 1.2"],
  ["Ring, 5 gp or 50 gp", "write one price"],
  ["Ring 5 gp 7 gp", "write one price"],
  ["Ring, 1/2 gp", "write a number or dice"],
  ["Roll on the gems table", "link that table"],
  ["Hoard, 9,000,000,000,000 gp", '"Hoard".price takes'],
])("says what is unclear in %j", (line, advice) => {
  expect(() => read(line)).toThrow(advice);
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

test("every one of our rows, copied, reads back as it was", () => {
  for (const [slot, rows] of Object.entries(BUILT_IN)) {
    const kind = kindOfSlot(slot);
    const { results } = resultsFor(rows);
    expect(rows.map((row, at) => withEdits(row, readRow(results[at], kind), kind, COINAGES.standard))).toEqual(rows);
  }
});

test("a copied row keeps whatever the GM has not changed", () => {
  const original = { pattern: "{wolf|fox} pelt[s]", price: [10, 50], weight: 5, most: 12 };
  const { name, lines } = writeRow(original);
  const edited = (...text) => withEdits(original, read(...text), "goods", COINAGES.standard);
  expect([name, ...lines]).toEqual(["wolf/fox pelt", "10–50 gp, 5 lb, up to 12"]);
  expect(edited(name, ...lines)).toEqual(original);
  expect(edited(name, "7 gp, 5 lb, up to 12")).toEqual({ ...original, price: 7 });
  expect(edited("Yeti hide", ...lines)).toEqual({ ...original, name: "Yeti hide", pattern: undefined });
});
