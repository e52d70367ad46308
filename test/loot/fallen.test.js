import fc from "fast-check";
import { expect, test } from "vitest";
import { countByName, groupsOf, inParts, sharesOwed } from "../../src/loot/fallen.js";
import { itemNameKey } from "../../src/loot/item-names.js";

const foe = (hd, more) => ({ name: "Foe", code: "HKORWZ", hd, provided: false, ...more });

/** The dice rolled as each batch falls. */
function diceFor(batches) {
  const earlier = [];
  return batches.map((batch) =>
    batch.reduce((sum, foe) => sum + sharesOwed(earlier.slice(0, earlier.push(foe) - 1), foe), 0),
  );
}

test("ten half-HD kobolds roll five dice, singly or together", () => {
  const kobolds = Array.from({ length: 10 }, (_, at) => foe(0.5, { name: `Kobold (${at})` }));
  expect(diceFor([kobolds])).toEqual([5]);
  expect(diceFor(kobolds.map((kobold) => [kobold]))).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
});

test("each kind keeps its own running HD", () => {
  const [kobold, rat] = [foe(0.5), foe(0.5, { code: "ZZZZZF" })];
  expect(diceFor([[kobold], [rat], [foe(4)], [kobold, rat], [rat]])).toEqual([1, 1, 4, 0, 1]);
});

test("however the foes fall, each kind rolls its whole HD, rounded up once", () => {
  const foes = fc.record({
    hd: fc.constantFrom(0.5, 1, 1.5, 6, null),
    code: fc.constantFrom("AAAAAA", "BBBBBB"),
    provided: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(fc.array(foes)), (batches) => {
      const totals = {};
      for (const { hd, code, provided } of batches.flat()) {
        if (hd && !provided) totals[code + hd] = (totals[code + hd] ?? 0) + hd;
      }
      const expected = Object.values(totals).reduce((sum, hd) => sum + Math.ceil(hd), 0);
      expect(diceFor(batches).reduce((sum, dice) => sum + dice, 0)).toBe(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("foes with unknown HD, or whose treasure was rolled beforehand, roll nothing", () => {
  expect(groupsOf([foe(null), foe(3, { provided: true })])).toEqual([]);
});

test("more foes than one hoard takes come in parts", () => {
  const parts = inParts([foe(null), ...Array(5).fill(foe(1)), foe(2)], 4);
  expect(parts.map((groups) => groups.map(({ count }) => count))).toEqual([[4], [1, 1]]);
});

test("three goblins' identical items count as three", () => {
  const carried = [{ name: "Dagger" }, { name: "Arrow", quantity: 20 }];
  expect(Object.fromEntries(countByName([...carried, ...carried, ...carried]))).toEqual({ Dagger: 3, Arrow: 60 });
});

test.each([
  ["Sword +1", "+1 sword", true],
  ["Sword +1", " SWORD, +1 ", true],
  ["Potion of Healing", "Healing Potion", true],
  ["Giant's Belt", "Giant’s belt", true],
  ["Sword −1", "Sword -1", true],
  ["Plate Mail +1", "Plate Armor +1", true],
  ["Sword +3", "Longsword +3", true],
  ["Sword +1", "Sword -1", false],
  ["Sword +1", "Sword +2", false],
  ["Potion of Healing", "Potion of Greater Healing", false],
])("%j and %j are the same item: %s", (one, other, same) => {
  expect(itemNameKey(one) === itemNameKey(other)).toBe(same);
});
