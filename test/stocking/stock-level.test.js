import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/input.js";
import { scaleEffect } from "../../src/stocking/checks.js";
import { CONTENTS } from "../../src/stocking/plan.js";
import { ROOM_TABLES } from "../../src/stocking/room-tables.js";
import { summarise } from "../../src/stocking/summary.js";
import { rollHoard } from "../../src/treasure/roll-hoard.js";
import { ORC, roomsOf, stock, WOLF } from "./levels.js";

const METHODS = ["shares", "xp", "depth", "luck", "tally"];

describe("the room tables", () => {
  const oddsOf = (table, wanted) =>
    table.reduce((sum, face) => sum + (Array.isArray(face) ? oddsOf(face, wanted) : Number(face === wanted)) / 6, 0);

  test.each([
    ["d6", [3, 3, 2, 0, 0, 0, 10, 0]],
    ["d6-traps", [3, 3, 2, 0, 1, 0, 9, 0]],
    ["thirds", [3, 3, 1, 1, 1, 1, 8, 0]],
    ["bx", [3, 3, 1, 1, 2, 0, 5, 3]],
  ])("%s has its author's odds, in eighteenths", (name, eighteenths) => {
    CONTENTS.forEach((contents, i) => expect(18 * oddsOf(ROOM_TABLES[name], contents)).toBeCloseTo(eighteenths[i]));
  });
});

test("every room holds what its contents say, by any method and at any level", () => {
  const request = fc.record({
    method: fc.constantFrom(...METHODS),
    table: fc.constantFrom(...Object.keys(ROOM_TABLES)),
    choice: fc.constantFrom("matched", "uniform", "classic"),
    level: fc.integer({ min: 1, max: 100 }),
    partySize: fc.integer({ min: 1, max: 100 }),
    lairs: fc.boolean(),
  });
  const holds = fc.property(request, fc.string(), (rules, seed) => {
    const plan = stock({ ...rules, rooms: roomsOf(12) }, seed);
    expect(stock({ ...rules, rooms: roomsOf(12) }, seed).rooms).toStrictEqual(JSON.parse(JSON.stringify(plan.rooms)));
    for (const { contents, monsters, treasure, cache, trap, hiding, special, activity, dressing, name } of plan.rooms) {
      expect(monsters.length > 0).toBe(contents.startsWith("monster"));
      expect(!!(treasure?.lots.length || cache)).toBe(contents.endsWith("treasure"));
      expect(!!trap).toBe(contents.startsWith("trap"));
      expect(!!hiding).toBe(contents.startsWith("hid"));
      expect(!!special).toBe(contents === "special");
      expect(monsters.length > 0 ? activity : (dressing ?? special)).toBeTruthy();
      expect(JSON.stringify([name, activity, dressing, trap?.effect, hiding?.name, special?.effect])).not.toMatch(
        /[{}<>|]/,
      );
    }
  });
  fc.assert(holds, { seed: 5, numRuns: 60 });
});

describe("the GM's changes", () => {
  const withChange = (index, change) => roomsOf(40).map((room, i) => (i === index ? { ...room, ...change } : room));

  test("leave every other room as it was, but for what the changed room sent or held", () => {
    const change = fc.oneof(
      fc.record({ reroll: fc.integer({ min: 1, max: 9 }) }),
      fc.record({ contents: fc.constantFrom(...CONTENTS) }),
      fc.constantFrom({ reserved: true }, { lair: true }),
    );
    const steady = fc.property(fc.nat(39), change, fc.string(), (index, edit, seed) => {
      const rules = { method: "xp", monsters: [ORC, WOLF] };
      const before = stock({ ...rules, rooms: roomsOf(40) }, seed).rooms;
      const after = stock({ ...rules, rooms: withChange(index, edit) }, seed).rooms;
      const involved = new Set([`r${index}`, ...before[index].moved.map(({ from }) => from)]);
      const rest = (rooms) =>
        rooms
          .filter(({ id }) => !involved.has(id))
          .map((room) => ({ ...room, moved: room.moved.filter(({ from }) => !involved.has(from)) }));
      expect(rest(after)).toEqual(rest(before));
    });
    fc.assert(steady, { seed: 7, numRuns: 60 });
  });

  test.each(CONTENTS)("can make a room %s", (contents) => {
    expect(stock({ rooms: withChange(3, { contents }) }).rooms[3]).toMatchObject({ contents, dice: [] });
  });

  test("keep a locked room under another seed and level", () => {
    const locked = stock({ rooms: roomsOf(40) }).rooms.find((room) => room.contents === "monster-treasure");
    const index = locked.number - 1;
    expect(stock({ rooms: withChange(index, { locked }), level: 9 }, "other").rooms[index]).toEqual(locked);
  });

  test("put only a guardian, hoard and note in a reserved room", () => {
    const hoard = rollHoard({ method: "depth", level: 4 }, { seed: "crown" });
    const guardian = { name: "The Warden", hd: 9, count: 1 };
    const [room] = stock({
      rooms: [{ id: "a", reserved: true, guardian, hoard, note: " Tomb ", name: "Vault" }],
    }).rooms;
    expect(room).toMatchObject({ contents: "reserved", monsters: [guardian], treasure: hoard, note: "Tomb" });
    expect(room).toMatchObject({ name: "Vault", trap: null, hiding: null });
    expect([room.activity, room.dressing]).toEqual([undefined, undefined]);
  });
});

describe("treasure", () => {
  const guarded = roomsOf(40, { contents: "monster-treasure" });

  test("of a monster whose code is all Z was left by earlier tenants", () => {
    const { rooms } = stock({ rooms: guarded, monsters: [{ name: "Zombie", hd: 2, code: "ZZZZZZ" }] });
    expect(rooms.filter(({ proxy, treasure }) => !proxy || treasure.lots.length === 0)).toEqual([]);
  });

  test("that nobody guards holds nothing alive", () => {
    const monsters = [{ ...ORC, code: "LVYLVG" }];
    const { rooms } = stock({ rooms: roomsOf(40, { contents: "hidden-treasure" }), monsters });
    expect(new Set(rooms.flatMap(({ treasure }) => treasure.lots.map(({ kind }) => kind)))).toEqual(new Set(["gold"]));
  });

  test("follows the GM's settings", () => {
    const treasure = { coinage: { cp: 1, sp: 5, gp: 50 }, multiplier: 2, shareValue: 10 };
    expect(stock({ rooms: guarded, monsters: [ORC], treasure }).rooms[0].treasure.value).toBe(4 * 10 * 50 * 2);
  });

  test("goes by an actor's own XP only when asked", () => {
    const first = (ownXp) =>
      stock({ rooms: guarded, method: "xp", monsters: [{ ...ORC, xp: 100 }], treasure: { ownXp } });
    expect(first(true).rooms[0].treasure.value).toBe(10 * first(false).rooms[0].treasure.value);
  });

  test("is poorer at an entrance", () => {
    const total = (entrance) =>
      summarise(stock({ method: "depth", rooms: roomsOf(60, { contents: "hidden-treasure", entrance }) })).treasure;
    expect(total(true)).toBeLessThan(0.7 * total(false));
  });

  test.each(["luck", "tally"])("stays unrolled under %s", (method) => {
    const [room] = stock({ rooms: guarded, method, rank: "veteran" }).rooms;
    expect(room).toMatchObject({ treasure: null, cache: { method, rank: "veteran" } });
  });

  test.each(["one", "spread"])("of animals is moved to %s without loss", (animalTreasure) => {
    const { rooms } = stock({ rooms: roomsOf(120), method: "xp", monsters: [ORC, WOLF], animalTreasure });
    const sum = (lines) => lines.reduce((total, { hoard }) => total + hoard.value, 0);
    const wolves = rooms.filter(({ monsters, sent }) => monsters[0]?.name === "Wolf" && sent);
    expect(wolves.length).toBeGreaterThan(5);
    expect(wolves.filter(({ treasure, moved }) => treasure || moved.length > 0)).toEqual([]);
    expect(sum(rooms.flatMap(({ moved }) => moved))).toBe(sum(wolves.map(({ sent }) => sent)));
    if (animalTreasure === "spread") expect(rooms.filter((room) => room.treasure && !room.moved[0])).toEqual([]);
  });

  test("of animals is listed as unplaced where there is no other hoard", () => {
    const rules = { method: "xp", monsters: [WOLF] };
    const { id } = stock(rules).rooms.find(({ sent }) => sent);
    const plan = stock({ ...rules, rooms: [{ id }] });
    expect(summarise(plan)).toMatchObject({ treasure: 0, unplaced: plan.rooms[0].sent.hoard.value });
  });
});

describe("a room's words", () => {
  test("do not repeat on a level of ordinary size", () => {
    const { rooms } = stock({ rooms: roomsOf(30) });
    for (const words of [rooms.map(({ name }) => name), rooms.flatMap(({ dressing }) => dressing ?? [])]) {
      expect(new Set(words).size).toBe(words.length);
    }
  });

  test("suit its shape, and come from the GM's table where there is one", () => {
    const names = [
      { name: "Grotto", suits: ["cave"] },
      { name: "Cavern", suits: ["cave", "hall"] },
      { name: "Pantry {of} [x]", suits: ["built"] },
    ];
    const named = (shape) => stock({ rooms: roomsOf(9, { shape }) }, "a", { "room-names": names }).rooms;
    expect(new Set(named(["cave", "closet"]).map(({ name }) => name))).toEqual(new Set(["Grotto"]));
    expect(named(["built", "hall"])[0].name).toBe("Pantry {of} [x]");
  });

  test("scale a trap to the level", () => {
    expect([1, 2, 7].map((level) => scaleEffect("<damage>, <depth>", { level }))).toEqual([
      "1d6, 10 feet",
      "1d6, 10 feet",
      "4d6, 40 feet",
    ]);
  });
});

test("the summary adds the level up and flags what is far above the party", () => {
  const hoard = rollHoard({ method: "shares", monsters: [{ code: "GGGGGG", hd: 1, count: 6 }] });
  const placed = (id, hd, count, more) => ({ id, reserved: true, guardian: { name: id, hd, count }, ...more });
  const rooms = [placed("few", 2, 2, { hoard }), placed("strong", 3, 1), placed("many", 1, 12)];
  expect(summarise(stock({ rooms, partyLevel: 1 }))).toMatchObject({
    monsters: 15,
    xp: 2 * 20 + 35 + 12 * 10,
    treasure: 60_000,
    perCharacter: 15_000,
    ratio: 600 / 195,
    dangerous: ["strong", "many"],
  });
  expect(summarise(stock({ rooms, partyLevel: 3 })).dangerous).toEqual([]);
});

test.each([
  ["level", { level: 101 }],
  ["rooms", { rooms: roomsOf(2001) }],
  ["rooms", { rooms: [{ id: "a" }, { id: "a" }] }],
  ["table", { table: "d8" }],
  ["native", { native: "Snarks" }],
  ["monsters", { monsters: [] }],
])("bad %s is refused by name", (field, request) => {
  expect(() => stock(request)).toThrow(InputError);
  expect(() => stock(request)).toThrow(new RegExp(`^${field} takes`));
});
