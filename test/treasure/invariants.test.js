import fc from "fast-check";
import { expect, test } from "vitest";
import { forecast, InputError, rollHoard } from "../../src/engine.js";
import { withTypedDice } from "../../src/dice/typed.js";
import { COINAGES } from "../../src/money/coinage.js";
import { mergeHoards, replaceLot, rerollLot } from "../../src/treasure/edit.js";
import { RANKS } from "../../src/treasure/ranks.js";
import { itemsOf, many, shares, xp } from "./hoards.js";

const between = (min, max) => fc.integer({ min, max });
const group = { hd: fc.oneof(fc.constant(0.5), between(1, 30)), count: between(1, 60) };
const groups = (fields) => fc.array(fc.record({ ...group, ...fields }), { minLength: 1, maxLength: 3 });
const coins = fc.constantFrom("cp", "sp", "ep", "gp", "pp", "$", "groat");
const oddCoinages = fc
  .tuple(fc.dictionary(coins, between(1, 1000), { noNullPrototype: true }), coins)
  .map(([coinage, smallest]) => ({ ...coinage, [smallest]: 1 }));
const method = (name, fields) =>
  fc.record({
    method: fc.constant(name),
    coinage: fc.oneof(fc.constantFrom(undefined, ...Object.values(COINAGES)), oddCoinages),
    multiplier: fc.constantFrom(1, 0.01, 0.33, 7),
    ...fields,
  });
const requests = fc.oneof(
  method("shares", { monsters: groups({ code: fc.stringMatching(/^[A-Z]{6}$/) }) }),
  method("xp", { monsters: groups({}), wandering: fc.boolean(), standard: fc.constantFrom("gold", "silver") }),
  method("depth", { level: between(1, 20), table: fc.constantFrom("uniform", "classic") }),
  method("luck", { rank: fc.constantFrom(...RANKS), diceCount: between(1, 8), deviceChance: fc.constant(0.5) }),
  method("tally", { points: between(0, 100_000) }),
);
const forAll = (holds, numRuns = 1000) => fc.assert(fc.property(requests, fc.string(), holds), { seed: 1, numRuns });
const sum = (list, of) => list.reduce((total, entry) => total + of(entry), 0);

function expectToAddUp(hoard) {
  expect(sum(hoard.lots, ({ value }) => value ?? 0)).toBe(hoard.value);
  expect(new Set(hoard.lots.map(({ kind }) => kind)).size).toBe(hoard.lots.length);
  for (const { value, items } of hoard.lots) {
    expect(items.length).toBeGreaterThan(0);
    expect(
      items.every(({ name, quantity }) => /^[^{}[\]|]+$/.test(name) && Number.isInteger(quantity) && quantity > 0),
    ).toBe(true);
    if (value === null) continue;
    expect(items.every(({ unitValue }) => Number.isInteger(unitValue) && unitValue > 0)).toBe(true);
    expect(sum(items, ({ quantity, unitValue }) => quantity * unitValue)).toBe(value);
  }
}

test("every hoard adds up, is plain data, and repeats from its seed", () => {
  forAll((request, seed) => {
    const hoard = rollHoard(request, { seed });
    expectToAddUp(hoard);
    expect(JSON.parse(JSON.stringify(hoard))).toStrictEqual(rollHoard(request, { seed }));
  });
});

test("typing in a hoard's own dice gives the same hoard", () => {
  forAll((request, seed) => {
    const hoard = rollHoard(request, { seed });
    const faces = hoard.rolls.map(({ result }) => result);
    expect(withTypedDice(faces, (dice) => rollHoard(request, { seed, dice })).result).toEqual(hoard);
  }, 200);
});

test("edits keep a hoard adding up", () => {
  forAll((request, seed) => {
    const hoard = rollHoard(request, { seed });
    const merged = mergeHoards([hoard, hoard]);
    expect(merged.value).toBe(2 * hoard.value);
    expectToAddUp(merged);
    for (const { kind, value } of hoard.lots) {
      expect(rerollLot(hoard, kind, { seed: "other" }).value).toBe(hoard.value);
      expect(replaceLot(hoard, { kind, items: [] }).value).toBe(hoard.value - value);
      expectToAddUp(replaceLot(hoard, { kind, items: [{ name: "key", quantity: 2, unitValue: 3, weight: 0 }] }));
    }
  }, 200);
});

test("typed dice say which die comes next", () => {
  const next = (faces) => withTypedDice(faces, (dice) => rollHoard(shares("GGGGGG", 2, 1), { dice })).needs;
  expect([next([1]), next([1, 1])]).toEqual([
    { sides: 6, purpose: "share" },
    { sides: 6, purpose: "magic" },
  ]);
  expect(() => next([7])).toThrow("dice takes a whole number from 1 to 6 for a d6, but got 7");
});

test("goods come in believable numbers, from a kobold's to a dragon's", () => {
  for (const code of ["ABDEFH", "IJLMNO", "PRTUWX"]) {
    for (const hd of [0.5, 3, 12]) {
      const items = many(100, shares(code, hd, 1)).flatMap(itemsOf);
      expect(Math.max(...items.map(({ quantity }) => quantity))).toBeLessThanOrEqual(100);
    }
  }
});

test.each([
  [shares("HKORW", 1, 1), 'monsters.0.code takes six letters, such as HKORWZ, but got "HKORW"'],
  [shares("HKORWZ", "lots", 1), 'monsters.0.hd takes a number from 0 to 100, but got "lots"'],
  [shares("HKORWZ", 101, 1), "monsters.0.hd takes a number from 0 to 100, but got 101"],
  [shares("HKORWZ", NaN, 1), "monsters.0.hd takes a number from 0 to 100, but got NaN"],
  [shares("HKORWZ", 1, 1001), "monsters.0.count takes a whole number from 1 to 1000, but got 1001"],
  [shares("HKORWZ", 11, 1000), "monsters takes 10000 Hit Dice at most, but got 11000"],
  [xp(1, 1, { coinage: { gp: 100 } }), "coinage takes coins of which the smallest is worth 1"],
  [{ method: "shares", monsters: [] }, "monsters takes a list of 1 to 1000 entries"],
  [{ method: "depth", level: 101 }, "level takes a whole number from 1 to 100, but got 101"],
  [{ method: "depth" }, "level takes a whole number from 1 to 100, but is missing"],
  [{ method: "luck", rank: "novice", diceCount: 101 }, "diceCount takes a whole number from 1 to 100, but got 101"],
  [{ method: "loot" }, 'method takes shares, xp, depth, luck, tally or type, but got "loot"'],
  [null, "request takes an object, but got null"],
])("refuses %j", (request, message) => {
  expect(() => rollHoard(request)).toThrow(InputError);
  expect(() => rollHoard(request)).toThrow(message);
});

test("coin comes with two kinds of metalwork at most", () => {
  const lots = many(200, shares("CCGGSS", 9, 1)).flatMap((hoard) => hoard.lots);
  expect(Math.max(...lots.map(({ items }) => items.filter(({ coin }) => !coin).length))).toBe(2);
});

test("a histogram's bars each hold as many possible values", () => {
  const { histogram } = forecast({ method: "luck", rank: "novice", diceCount: 3 });
  expect(histogram.slice(0, 3).map(({ from, to }) => [from, to].join("-"))).toEqual(["0-10", "20-30", "40-50"]);
  expect(forecast({ method: "tally", points: 70 }).histogram).toEqual([{ from: 70, to: 70, share: 1 }]);
});

test("a forecast agrees with the exact odds", () => {
  const luck = forecast({ method: "luck", rank: "novice", diceCount: 3 });
  expect(luck.nothing).toBeCloseTo(1 - (5 / 6) ** 3, 1);
  expect([luck.low, luck.magic]).toEqual([0, 0]);
  expect(sum(luck.histogram, ({ share }) => share)).toBeCloseTo(1);
  const dragon = forecast(shares("GGGGGG", 7, 1));
  expect(dragon).toMatchObject({ low: 490_000, typical: 490_000, high: 490_000, nothing: 0 });
  expect(dragon.magic).toBeCloseTo(21 / 36, 1);
});
