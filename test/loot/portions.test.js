import fc from "fast-check";
import { expect, test } from "vitest";
import { withOffer } from "../../src/loot/offer.js";
import { isCoin, linesIn, splitCoins, takeFrom, thingsIn } from "../../src/loot/portions.js";
import { leftIn } from "../../src/loot/stash.js";
import { COINAGES } from "../../src/money/coinage.js";
import { coinItem } from "../../src/money/coins.js";
import { withLots } from "../../src/treasure/edit.js";
import { lotOf } from "../../src/treasure/lots.js";
import { forAll, hoards } from "./hoards.js";

const counts = fc.array(fc.nat(30), { minLength: 40, maxLength: 40 });

const byLine = (hoard, wanted) => Object.fromEntries(linesIn(hoard).map(({ key }, line) => [key, wanted[line] ?? 0]));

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
    const { taken, left } = takeFrom(hoard, byLine(hoard, wanted));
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
    const odd = linesIn(left).flatMap(({ thing }) => (isCoin(thing) ? thing : []));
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

test("a stash has left just what its gifts did not take", () => {
  forAll([hoards, counts], (hoard, wanted) => {
    const { taken, left } = takeFrom(hoard, byLine(hoard, wanted));
    const stash = { ...hoard, finds: [{ hoard }], gifts: [{ hoard: taken }] };
    expect(census(leftIn(stash))).toEqual(census(left));
    expect(leftIn({ ...stash, gifts: [] })).toMatchObject({ value: hoard.value, rolls: hoard.rolls });
  });
});

test("after a gift, an edited hoard replaces the stash's and an older copy does not", () => {
  const pelts = (quantity, unitValue) => ({ name: "pelt", quantity, unitValue, weight: 1 });
  const hoardOf = (...items) =>
    withLots({ seed: "s", coinage: COINAGES.standard, magic: [], rolls: [] }, [lotOf("furs", items)]);
  const offer = (hoard, revised) => ({ id: "chest", title: "Chest", hoard, revised });
  const given = { ...withOffer(undefined, offer(hoardOf(pelts(3, 10)))), gifts: [{ hoard: hoardOf(pelts(2, 10)) }] };
  const edited = withOffer(given, offer(hoardOf(pelts(5, 30)), true));
  expect(census(leftIn(edited))).toEqual({ "pelt 30": 3 });
  expect(withOffer(edited, offer(hoardOf(pelts(3, 10))))).toBe(edited);
});
