import { expect, test } from "vitest";
import { xpFor } from "../../src/treasure/xp-tables.js";
import { meanOf } from "../support/dice.js";
import { many, scripted, worth, xp } from "./hoards.js";

const raider = { style: "raider" };

test("the author's twelve elves hold 480 sp", () => {
  const hoard = scripted(xp(1, 12, raider), "d12: 5 1");
  expect([hoard.value / hoard.coinage.sp, hoard.coinage.gp]).toEqual([480, 500]);
});

test.each([
  [6, 4, 100],
  [6, 9, 500],
  [0.5, 1, 5],
  [1, 1, 5],
  [0.5, 12, 10],
])("%s HD with a value roll of %s counts as %s XP", (hd, face, each) => {
  expect(scripted(xp(hd, 10, { ...raider, magic: false }), `d12: ${face}`).value).toBe(each * 10 * 4 * 10);
});

test("the XP tables", () => {
  const row = (table) => [0.5, 1, 5, 9, 10, 12, 16, 17, 21, 23].map((hd) => xpFor(hd, table));
  expect(row("lotfp")).toEqual([5, 10, 100, 1000, 1250, 1500, 1500, 1500, 1500, 1500]);
  expect(row("bx")).toEqual([5, 10, 175, 900, 900, 1100, 1350, 2000, 2500, 3000]);
  expect(row("acks")).toEqual([5, 10, 200, 700, 850, 1200, 2000, 2200, 3000, 3500]);
});

test("an actor's own XP is shifted by the ratio of the neighbouring rows", () => {
  const request = { method: "xp", monsters: [{ hd: 2, count: 1, xp: 40 }], ...raider, standard: "gold", magic: false };
  expect(scripted(request, "d12: 9").value).toBe(80 * 4 * 100);
  expect(scripted({ ...request, ownXp: false }, "d12: 9").value).toBe(50 * 4 * 100);
});

test("magic states its cap: the gems and jewellery, or the whole hoard", () => {
  const hoard = scripted(xp(6, 2), "d12: 5 8 12");
  expect(hoard.magic[0].valueCap).toBe(worth(hoard, "gems") + worth(hoard, "jewellery"));
  expect(scripted(xp(6, 2, { magicWorth: "hoard" }), "d12: 5 8 12").magic[0].valueCap).toBe(hoard.value);
});

test("wanderers carry their XP in one kind on 9 or more", () => {
  expect(scripted(xp(2, 4, { wandering: true }), "d12: 8").lots).toEqual([]);
  expect(worth(scripted(xp(2, 4, { wandering: true }), "d12: 9 7"), "gems")).toBe(1000);
  expect(worth(scripted(xp(2, 4, { wandering: true, pocket: "copper" }), "d12: 12"), "copper")).toBe(1000);
});

test("each part varies by up to half, about its printed mean", () => {
  const parts = many(1000, xp(9, 10, raider)).map((hoard) => worth(hoard, "gold") / hoard.value);
  expect(meanOf(parts, (part) => part)).toBeCloseTo(0.2, 1);
  expect(Math.min(...parts)).toBeGreaterThan(0.09);
  expect(Math.max(...parts)).toBeGreaterThan(0.27);
});

test("coin lots hold only their own coin", () => {
  const coins = { copper: "cp", silver: "sp", gold: "gp" };
  const lots = many(200, xp(1, 3)).flatMap((hoard) => hoard.lots.filter(({ kind }) => kind in coins));
  expect(lots.filter(({ kind, items }) => items.some(({ coin }) => coin !== coins[kind]))).toEqual([]);
});
