import { describe, expect, test } from "vitest";
import { meanOf } from "../support/dice.js";
import { inGold, many, scripted, shares } from "./hoards.js";

const flat = { precious: "flat" };

describe("the author's examples", () => {
  test("a white dragon", () => {
    const hoard = scripted(shares("BFJKKS", 7, 1, flat), "d6: 1 2 2 3 5 6 6, d6: 2 3 1 2 4 5");
    expect(inGold(hoard)).toEqual({ gems: 700, furs: 1400, jewellery: 700, coins: 700, silver: 1400 });
    expect(hoard.magic).toHaveLength(2);
  });

  test("twenty orcs", () => {
    const hoard = scripted(shares("HKORWZ", 1, 20), "d6: 1 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 5 5 6 6");
    expect(inGold(hoard)).toEqual({ hardware: 150, coins: 300, ore: 75, rations: 50, weaponry: 100 });
  });
});

test.each(["hkorwz", "H K O R W Z", "h,k, o-r–w z"])("reads the code %s", (code) => {
  expect(inGold(scripted(shares(code, 1, 1), "d6: 3"))).toEqual({ ore: 25 });
});

test("half dice are summed, then rounded up", () => {
  expect(inGold(scripted(shares("GGGGGG", 0.5, 3), "d6: 1 1"))).toEqual({ gold: 100 });
  expect(inGold(scripted(shares("GGGGGG", 0.25, 3), "d6: 1 1"))).toEqual({ gold: 100 });
});

test("a mixed group merges its lots and makes one chain, at the highest Hit Dice", () => {
  const monsters = [
    { code: "GGGGGG", hd: 1, count: 2 },
    { code: "GFFFFF", hd: 3, count: 1 },
  ];
  const hoard = scripted({ method: "shares", monsters }, "d6: 1 1 1 2 2, d6: 1 2 1 1");
  expect(inGold(hoard)).toEqual({ gold: 500, furs: 600 });
  expect(hoard.magic).toHaveLength(2);
});

test("unpriced kinds are described and left out of the total", () => {
  const hoard = scripted(shares("QVYZZZ", 1, 4), "d6: 1 2 3 4");
  expect(hoard.value).toBe(0);
  expect(hoard.lots.map(({ kind, value, items }) => [kind, value, items.length])).toEqual([
    ["curiosities", null, 1],
    ["victims", null, 1],
    ["young", null, 1],
  ]);
});

test("no chain is rolled outside a lair, with magic off, or with nothing to enchant", () => {
  for (const request of [
    shares("GGGGGG", 2, 1, { lair: false }),
    shares("GGGGGG", 2, 1, { magic: false }),
    shares("GGGGGG", 2, 1, { magicCap: 1 }),
    shares("ZZZZZZ", 2, 1),
  ]) {
    expect(scripted(request, "d6: 1 1").magic).toEqual([]);
  }
});

test("potions and scrolls come by the d6 unless that is switched off", () => {
  const counts = (expendables) =>
    many(200, shares("GGGGGG", 12, 1, { expendables })).flatMap(({ magic }) => magic.map(({ quantity }) => quantity));
  expect(new Set(counts(true))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(new Set(counts(false))).toEqual(new Set([1]));
});

test("precious shares average 1.75 times the flat share", () => {
  expect(meanOf(many(200, shares("BDJBDJ", 1, 100)), ({ value }) => value / 100 / 10_000)).toBeCloseTo(1.75, 1);
});

test("share value, multiplier and coinage scale a share", () => {
  const request = shares("GGGGGG", 1, 1, { shareValue: 10, multiplier: 3, coinage: { cp: 1, sp: 5, gp: 50 } });
  expect(scripted(request, "d6: 1").value).toBe(10 * 3 * 50);
});

test("mixed coin is 3:2:1 by count, with the remainder in small coin", () => {
  const [lot] = scripted(shares("KKKKKK", 1, 1), "d6: 1").lots;
  expect(lot.items.map(({ quantity, coin }) => `${quantity} ${coin}`)).toEqual(["81 gp", "165 sp", "250 cp"]);
});
