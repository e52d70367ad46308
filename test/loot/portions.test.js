import fc from "fast-check";
import { expect, test } from "vitest";
import { isCoin, splitCoins, take, thingsIn } from "../../src/loot/portions.js";
import { leaving, withoutLastHandOut } from "../../src/loot/stash.js";
import { COINAGES } from "../../src/money/coinage.js";
import { coinItem } from "../../src/money/coins.js";
import { withLots } from "../../src/treasure/edit.js";
import { lotOf } from "../../src/treasure/lots.js";
import { forAll, hoards } from "./hoards.js";

const counts = fc.array(fc.nat(30), { minLength: 40, maxLength: 40 });

/** How many there are of each thing, in whichever lot. */
function census(...parts) {
  const found = {};
  for (const { name, unitValue, quantity } of parts.flatMap(thingsIn)) {
    found[`${name} ${unitValue}`] = (found[`${name} ${unitValue}`] ?? 0) + quantity;
  }
  return found;
}

test("what is taken and what is left add up to the hoard", () => {
  forAll([hoards, counts], (hoard, wanted) => {
    const before = structuredClone(hoard);
    const { taken, left } = take(hoard, (_, line) => wanted[line] ?? 0);
    expect(census(taken, left)).toEqual(census(hoard));
    expect(taken.value + left.value).toBe(hoard.value);
    expect([taken, left].flatMap(thingsIn).filter(({ quantity }) => quantity < 1)).toEqual([]);
    expect(hoard).toEqual(before);
  });
});

test("a split gives only coins, loses none, and leaves fewer of each than there are heads", () => {
  forAll([hoards, fc.integer({ min: 1, max: 12 })], (hoard, heads) => {
    const { each, left } = splitCoins(hoard, heads);
    expect(thingsIn(each).every(isCoin)).toBe(true);
    expect(census(left, ...Array(heads).fill(each))).toEqual(census(hoard));
    expect(each.value * heads + left.value).toBe(hoard.value);
    const odd = thingsIn(left).filter(isCoin);
    expect(new Set(odd.map(({ coin }) => coin)).size).toBe(odd.length);
    for (const { quantity } of odd) expect(quantity).toBeLessThan(heads);
  });
});

test("the same coin in two lots is split as one heap", () => {
  const coinage = COINAGES.standard;
  const lots = [
    lotOf("coins", [coinItem("gp", 103, coinage), coinItem("sp", 3, coinage)]),
    lotOf("silver", [coinItem("sp", 2, coinage)]),
  ];
  const { each, left } = splitCoins(withLots({ coinage, magic: [], rolls: [] }, lots), 4);
  expect(census(each)).toEqual({ "gold piece 100": 25, "silver piece 10": 1 });
  expect(census(left)).toEqual({ "gold piece 100": 3, "silver piece 10": 1 });
});

test("undoing a hand-out restores the stash, under a new revision", () => {
  forAll([hoards, counts], (hoard, wanted) => {
    const { taken, left } = take(hoard, (_, line) => wanted[line] ?? 0);
    const given = leaving({ revision: 0, handOuts: [{ gifts: [{ hoard: taken }] }] }, left);
    const undone = withoutLastHandOut(given);
    expect(census(undone.left)).toEqual(census(hoard));
    expect(undone).toMatchObject({ revision: 2, handOuts: [], left: { value: hoard.value, rolls: hoard.rolls } });
  });
});
