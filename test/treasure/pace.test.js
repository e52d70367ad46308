import { expect, test } from "vitest";
import { forecast, rollHoard } from "../../src/engine.js";
import { meanOf } from "../support/dice.js";
import { itemsOf, many, scripted, shares, xp } from "./hoards.js";

const FIFTH = { system: "dnd5e", partyLevel: 3, pace: "game" };

test.each([
  ["shares", shares("BFJKZZ", 2, 3)],
  ["shares, never empty", shares("FYZZZZ", 1, 1, { neverEmpty: true })],
  ["shares of nothing, never empty", shares("VZZZZZ", 1, 1, { neverEmpty: true })],
  ["xp", xp(2, 3, { standard: "gold" })],
  ["pockets", xp(2, 3, { standard: "gold", wandering: true })],
  ["depth", { method: "depth", level: 8 }],
  ["type", { method: "type", monsters: [{ treasureType: "(Q) A", count: 3 }], neverEmpty: true }],
])("by %s, 1,200 XP in dnd5e's first tier pay 120 gp and half an item", (_, request) => {
  const hoards = many(1200, { ...request, ...FIFTH, earned: 1200 });
  expect(Math.abs(meanOf(hoards, ({ value }) => value) / 12_000 - 1)).toBeLessThan(0.12);
  expect(meanOf(hoards, ({ magic }) => magic.length)).toBeCloseTo(0.5, 1);
});

test("the dice still pick the kinds, and a last d6 the fortune", () => {
  const request = shares("GGGFFF", 2, 1, FIFTH);
  expect(scripted(request, "d6: 1 1 4").value).toBe(4500);
  expect(scripted(request, "d6: 1 4 1").lots).toMatchObject([
    { kind: "gold", value: 900 },
    { kind: "furs", value: 900 },
  ]);
});

test("the forecast says what the game expects, at either pace", () => {
  const goblins = { method: "shares", monsters: [{ code: "GGGGGG", hd: 0.5, rating: -1, count: 4 }] };
  const { expected, mean } = forecast({ ...goblins, system: "pf2e", partyLevel: 1 });
  expect([expected.value, expected.items, mean]).toEqual([320, 0.8, 10_000]);
});

test("a game with no pace, or monsters with no XP, get the method's amounts", () => {
  const request = { method: "depth", level: 3, magic: false };
  const plain = rollHoard(request, { seed: "a" });
  expect(rollHoard({ ...request, ...FIFTH, system: "ose", earned: 100 }, { seed: "a" })).toEqual(plain);
  expect(rollHoard({ ...request, ...FIFTH }, { seed: "a" })).toEqual(plain);
});

test("great wealth does not come as cartloads of small coin", () => {
  const items = many(50, shares("CCSSKK", 15, 2, { ...FIFTH, partyLevel: 15 })).flatMap(itemsOf);
  const small = items.filter(({ coin }) => coin === "cp" || coin === "sp");
  expect(Math.max(...small.map(({ quantity }) => quantity))).toBeLessThan(3200);
});

test("a beast carries no magic, nor does a monster whose sheet says it keeps none", () => {
  const magicOf = (monster, lair) =>
    rollHoard({
      method: "shares",
      monsters: [{ code: "KKKKKK", hd: 1, count: 1, ...monster }],
      ...FIFTH,
      lair,
      earned: 4800,
    }).magic.length;
  expect([magicOf({ name: "Wolf" }, false), magicOf({ name: "Orc", treasureThemes: [] }, true)]).toEqual([0, 0]);
  expect([magicOf({ name: "Wolf" }, true), magicOf({ name: "Orc" }, false)]).toEqual([2, 2]);
});
