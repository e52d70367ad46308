import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONTENTS } from "../../src/stocking/plan.js";
import { restockRooms } from "../../src/stocking/restock.js";
import { cleared, rerolled, underNewSeed } from "../../src/stocking/room-changes.js";
import { unplacedIn } from "../../src/stocking/summary.js";
import { rollHoard } from "../../src/treasure/roll-hoard.js";
import { namesIn, ORC, roomsOf, stock, WOLF } from "./levels.js";

const OGRE = { name: "Ogre", hd: 4, size: 2, number: "6" };
const one = (room, request, seed) => stock({ rooms: [{ id: "a", ...room }], ...request }, seed).rooms[0];

test("picked contents are given by every method, whoever lives there", () => {
  const methods = fc.constantFrom("shares", "xp", "depth", "type", "luck", "tally");
  const monsters = fc.constantFrom([WOLF], [ORC], [{ name: "Zombie", hd: 2 }], undefined);
  const holds = fc.property(
    fc.constantFrom(...CONTENTS),
    methods,
    monsters,
    fc.nat(),
    (contents, method, monsters, reroll) => {
      const room = one({ contents, reroll }, { method, monsters });
      expect(room.contents).toBe(contents);
      expect(!!(room.cache ?? room.treasure?.lots.length ?? 0) || room.treasure?.magic.length > 0).toBe(
        contents.endsWith("treasure"),
      );
    },
  );
  fc.assert(holds, { seed: 2, numRuns: 300 });
});

test("a picked trap stays beside a guardian", () => {
  expect(one({ contents: "trap", guardian: { ...ORC, count: 2 } })).toMatchObject({
    monsters: [{ count: 2 }],
    trap: { name: expect.any(String) },
  });
});

describe("the preview's buttons", () => {
  test("Clear takes the guardian and hoard too, and Reroll then goes back to the dice", () => {
    const placed = { guardian: { ...ORC, count: 2 }, hoard: rollHoard({ method: "depth", level: 1 }) };
    const change = cleared({ contents: "trap", difficulty: "high" });
    expect(one({ ...placed, ...change })).toMatchObject({ contents: "empty", monsters: [], treasure: null });
    expect(one(rerolled(change)).dice).not.toEqual([]);
  });

  test("Reroll and Reroll all keep what was picked", () => {
    const change = rerolled({ contents: "trap", difficulty: "high" });
    expect(change).toEqual({ contents: "trap", difficulty: "high", reroll: 1 });
    expect(underNewSeed(change)).toEqual({ contents: "trap", difficulty: "high" });
  });
});

describe("a room's floor", () => {
  const inhabit = (capacity, monsters) =>
    stock({ level: 4, monsters, rooms: roomsOf(9, { contents: "monster", capacity }) });

  test("holds as many as there are places for tokens of their size", () => {
    expect(inhabit([9, 1, 1], [OGRE]).rooms[0].monsters[0].count).toBe(1);
  });

  test("takes a smaller monster from another level before it stays empty", () => {
    expect(namesIn(inhabit([3], [OGRE, ORC]))).toEqual(["Orc"]);
    expect(inhabit([3], [OGRE]).rooms[0]).toMatchObject({ contents: "empty", instead: "cramped" });
  });

  test("limits guardians' dice, but never a number that the GM gave", () => {
    const guarded = (count) =>
      one({
        reserved: true,
        capacity: [16, 4],
        guardians: [
          { ...OGRE, count: 2 },
          { ...ORC, count },
        ],
      });
    expect(guarded("3d6+10").monsters.map(({ count }) => count)).toEqual([2, 8]);
    expect(guarded("3d6+10").instead).toBeUndefined();
    expect(guarded(9)).toMatchObject({ monsters: [{ count: 2 }, { count: 9 }], instead: "cramped" });
    expect(() => guarded("many")).toThrow(/^rooms.0.guardians.1.count takes/);
  });
});

test("a name to leave out that fits no monster is reported", () => {
  expect(stock({ exclude: ["undead", "snarks"] }).notices).toEqual([{ kind: "unmatched", name: "snarks" }]);
});

test.each(["one", "spread"])(
  "after a restock that moves animals' hoards to %s, they go only to restocked rooms, and none is unplaced",
  (animalTreasure) => {
    const request = { level: 1, table: "thirds", method: "xp", monsters: [ORC, WOLF], animalTreasure };
    const holds = fc.property(fc.subarray(roomsOf(40), { minLength: 1 }), fc.string(), (rooms, seed) => {
      const before = stock({ ...request, rooms: roomsOf(40, { note: "Mine" }) }, seed).rooms;
      const { rooms: fresh } = restockRooms({ ...request, rooms }, before, { seed: `${seed} again` });
      const after = new Map(fresh.map((room) => [room.id, room]));

      for (const room of fresh) {
        const { name, number } = before.find(({ id }) => id === room.id);
        expect(room).toMatchObject({ name, number, note: "Mine" });
        expect(unplacedIn(room)).toBeNull();
      }
      for (const { id, sent, moved } of after.values()) {
        if (sent?.to) expect(after.get(sent.to).moved).toContainEqual({ from: id, hoard: sent.hoard });
        for (const { from, hoard } of moved) if (from) expect(after.get(from).sent).toEqual({ to: id, hoard });
      }
    });
    fc.assert(holds, { seed: 4, numRuns: 40 });
  },
);
