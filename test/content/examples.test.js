// The worked examples of docs/reference/rules.md.
import { expect, test } from "vitest";
import { rollDevice, rollHoard } from "../../src/engine.js";

const typed = (faces) => {
  const left = faces.split(" ").map(Number);
  return { seed: "manual", dice: { roll: () => left.shift() ?? 1 } };
};
const goldByKind = ({ lots }) => Object.fromEntries(lots.map(({ kind, value }) => [kind, value / 100]));

test("the white dragon", () => {
  const request = { method: "shares", monsters: [{ code: "BFJKKS", hd: 7, count: 1 }], precious: "flat" };
  const hoard = rollHoard(request, typed("1 2 2 3 5 6 6 2 3 1 2 4 5"));
  expect(goldByKind(hoard)).toEqual({ gems: 700, furs: 1400, jewellery: 700, coins: 700, silver: 1400 });
  expect(hoard.magic).toHaveLength(2);
});

test("the twenty orcs", () => {
  const request = { method: "shares", monsters: [{ code: "HKORWZ", hd: 1, count: 20 }] };
  const hoard = rollHoard(request, typed("1 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 5 5 6 6"));
  expect(goldByKind(hoard)).toEqual({ hardware: 150, coins: 300, ore: 75, rations: 50, weaponry: 100 });
});

test("the twelve elves", () => {
  const { value, coinage } = rollHoard({ method: "xp", monsters: [{ hd: 1, count: 12 }], style: "raider" }, typed("5"));
  expect(value / coinage.sp).toBe(480);
});

test("the seasoned party's luck", () => {
  const found = (faces) => rollHoard({ method: "luck", rank: "seasoned", diceCount: 3 }, typed(faces)).value;
  expect([found("4 7 2"), found("8 8 1")]).toEqual([130, 0]);
});

test("the novice device", () => {
  expect(rollDevice({ rank: "novice" }, typed("4 3 2 5"))).toMatchObject({ trait: "Fighting", direction: "lower" });
});
