import { describe, expect, test } from "vitest";
import { checkTables } from "../../src/tables/check-tables.js";
import { BUILT_IN } from "../../src/tables/slots.js";
import { LETTERS } from "../../src/treasure/letters.js";

const slotsFrom = (prefix) => Object.keys(BUILT_IN).filter((slot) => slot.startsWith(prefix));
const textsOf = (row) => [row.name, row.pattern, row.looks, row.effect, row.trigger, row.clue].filter(Boolean);
const wordsIn = (slot) => new Set(BUILT_IN[slot].flatMap((row) => row.suits ?? []));
const variantsIn = (pattern) =>
  [...pattern.matchAll(/\{[^}]*\}/g)].reduce((count, [choices]) => count * choices.split("|").length, 1);

const METALS = ["copper", "silver", "gold"];
const FAVOURITES = ["art", "gems", "jewellery", "documents", "curiosities"];
const goods = Object.values(LETTERS).filter(({ kind }) => kind !== "coins" && !METALS.includes(kind));

test("our tables pass the check that a GM's must", () => {
  expect(Object.keys(checkTables(BUILT_IN))).toEqual(Object.keys(BUILT_IN));
});

test.each(Object.keys(BUILT_IN))("%s repeats no row, and closes every brace and bracket", (slot) => {
  const labels = BUILT_IN[slot].map((row) => row.name ?? row.pattern);
  expect(labels).toEqual([...new Set(labels)]);
  const strays = BUILT_IN[slot]
    .flatMap(textsOf)
    .filter((text) => /[{}[\]|]/.test(text.replace(/\[[^[\]{}]+\]/g, "x").replace(/\{[^{}]+\|[^{}]+\}/g, "")));
  expect(strays).toEqual([]);
});

describe.each(goods)("$kind", ({ kind, factor }) => {
  const rows = BUILT_IN[`goods-${kind}`];

  test("has enough to choose from, each with a weight and a most", () => {
    expect(rows.length).toBeGreaterThanOrEqual(FAVOURITES.includes(kind) ? 20 : 15);
    expect(rows.filter((row) => !(row.weight > 0 && row.most >= 1))).toEqual([]);
  });

  test("has a plural wherever there can be several", () => {
    expect(rows.filter((row) => row.most > 1 && !row.pattern.includes("["))).toEqual([]);
  });

  test(factor ? "has something at every price from a trinket's to a dragon's" : "has no prices", () => {
    if (!factor) return expect(rows.filter((row) => row.price)).toEqual([]);
    expect(rows.filter(({ price: [low, high] }) => low >= high || high > low * 5.01)).toEqual([]);
    for (let gp = 0.1; gp <= 5000 * factor; gp *= 1.2) {
      expect(
        rows.some(({ price: [low, high] }) => low <= gp && gp <= high),
        `${gp} gp`,
      ).toBe(true);
    }
  });
});

test.each(slotsFrom("goods-"))("%s adds a bare s only where English does", (slot) => {
  const endings = BUILT_IN[slot].flatMap(({ pattern }) =>
    [...pattern.matchAll(/(?:\{([^{}]*)\}|(\w+))\[s\]/g)].flatMap(([, choices, word]) => (choices ?? word).split("|")),
  );
  expect(endings.filter((word) => /([sxz]|[cs]h|[^aeiou]y|lf)$/.test(word))).toEqual([]);
});

test.each(slotsFrom("magic-"))("%s has 15 items whose looks give nothing away", (slot) => {
  expect(BUILT_IN[slot].length).toBeGreaterThanOrEqual(15);
  expect(
    BUILT_IN[slot].reduce((sides, { odds = 1 }) => sides + odds, 0),
    "a die that GMs own",
  ).toBe(20);
  for (const { name, looks, weight } of BUILT_IN[slot]) {
    expect(looks, name).not.toMatch(/magic|enchant|curse|[+-]\d/i);
    expect(weight, name).toBeGreaterThan(0);
  }
});

test("the lists of powers are as long as the author's", () => {
  const lengths = ["novice", "seasoned", "veteran", "heroic", "legendary"].map((r) => BUILT_IN[`powers-${r}`].length);
  expect(lengths).toEqual([20, 8, 5, 1, 1]);
});

test.each(["traps", "hiding", "containers", "dressing", "activities", "room-names"])("%s has 30 rows", (slot) => {
  expect(BUILT_IN[slot].length).toBeGreaterThanOrEqual(30);
});

test("every trap has a trigger and a clue, and grows with the level", () => {
  expect(BUILT_IN.traps.filter((row) => !(row.trigger && row.clue && /<(damage|depth)>/.test(row.effect)))).toEqual([]);
});

test.each([
  ["traps", "cave built"],
  ["dressing", "cave built"],
  ["hiding", "cave built small medium bulky"],
  ["containers", "small medium bulky"],
  ["activities", "folk beast undead mindless monster dragon schemer rooted group"],
  ["room-names", "cave built closet chamber hall round long"],
])("%s suits only words that stocking knows", (slot, words) => {
  expect(wordsIn(slot)).toEqual(new Set(words.split(" ")));
});

test.each(["cave", "built"].flatMap((make) => ["closet", "chamber", "hall"].map((size) => [make, size])))(
  "a %s %s has dozens of names",
  (...words) => {
    const suitable = BUILT_IN["room-names"].filter((row) => row.suits.every((word) => words.includes(word)));
    expect(suitable.reduce((sum, row) => sum + variantsIn(row.pattern), 0)).toBeGreaterThanOrEqual(24);
  },
);
