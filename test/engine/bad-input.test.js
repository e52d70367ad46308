import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine.js";
import { shares } from "../treasure/hoards.js";

const { findRooms, InputError, rollDevice, rollHoard, rollMonsterLevel, stockLevel } = engine;

const seed = "a";
const coinage = { cp: 1, sp: 10, gp: 100 };
const level = { rooms: [{ id: "a", contents: "monster-treasure" }], level: 1, table: "d6", method: "shares" };
const sides = [
  [200, 200, 700, 200],
  [700, 200, 700, 700],
  [700, 700, 200, 700],
  [200, 700, 200, 200],
];
const scene = { walls: sides.map((c) => ({ c, door: 1 })), grid: { size: 100 }, width: 1000, height: 1000 };
const furs = (rows) => rollHoard(shares("FFFFFF", 1, 1), { seed, tables: { "goods-furs": rows } });

function refusedField(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message.length).toBeLessThan(250);
    return error.field;
  }
}

const isObject = (value) => typeof value === "object" && value !== null;
const pathsIn = (data) =>
  isObject(data)
    ? Object.keys(data).flatMap((key) => [[key], ...pathsIn(data[key]).map((path) => [key, ...path])])
    : [];
const withValue = (data, [key, ...rest], value) =>
  key
    ? Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: withValue(data[key], rest, value) })
    : value;

function frozen(data) {
  if (isObject(data)) Object.values(data).forEach(frozen);
  return Object.freeze(data);
}

// prettier-ignore
const NONSENSE = [
  undefined, null, NaN, Infinity, -1, 0, 0.5, 1e300, "", "5", "constructor", "__proto__", "y".repeat(500), true, [], {},
  [null], new Array(2), () => 1, Symbol("s"), 10n, Object.create(null), new Map([[1, 2]]),
];

const row = { name: "pelt", odds: 1, price: [1, 5], quantity: "2d6", most: 3 };
test.each([
  [
    "rollHoard",
    shares("FFQKGF", 3, 2, { coinage }),
    { seed, tables: { "goods-furs": [row, { table: [{ all: [row] }] }] } },
  ],
  ["rollHoard", { method: "xp", monsters: [{ hd: 3, count: 4, xp: 5 }], style: "raider" }, { seed }],
  ["rollHoard", { method: "luck", rank: "legendary", diceCount: 2 }, { seed, tables: { artefacts: [row] } }],
  ["rollDevice", { rank: "novice", missingTraits: ["Guts"] }, { seed }],
  ["stockLevel", { ...level, monsters: [{ name: "Orc", hd: 1, code: "HKORWZ" }], treasure: { coinage } }, { seed }],
  ["readMonster", "ose", { name: "Orc", type: "monster", system: { hp: { hd: "1d8" } } }],
])("%s leaves its input alone, and meets nonsense in any field with a result or an InputError", (name, ...input) => {
  for (const path of pathsIn(frozen(input))) {
    for (const nonsense of NONSENSE) refusedField(() => engine[name](...withValue(input, path, nonsense)));
  }
});

test("whatever a die shows but one of its faces is refused", () => {
  for (const face of [...NONSENSE, 7]) {
    expect(refusedField(() => rollMonsterLevel({ level: 1 }, { dice: { roll: () => face } }))).toBe("dice");
  }
});

test.each([
  ["tables", () => rollDevice({ rank: "novice" }, { tables: new Map() })],
  ["tables.constructor", () => rollDevice({ rank: "novice" }, { tables: { constructor: [row] } })],
  ["tables.goods-furs", () => furs([{ name: "pelt", odds: 0 }])],
  ["tables.goods-furs.0", () => furs(new Array(1))],
  ["tables.goods-furs.0.quantity", () => furs([{ name: "pelt", quantity: "lots" }])],
  ["tables.goods-furs.0.most", () => furs([{ name: "pelt", most: 2.5 }])],
  ["tables.goods-furs.0.pattern", () => furs([{ name: "pelt", pattern: " " }])],
  ["coinage", () => rollHoard({ method: "tally", points: 1, coinage: [1, 10] })],
  [
    "request",
    () => rollHoard(shares("GGGGGG", 100, 100, { shareValue: 1e4, coinage: { cp: 1, gp: 1e5 }, multiplier: 9 })),
  ],
  ["treasure.shareValue", () => stockLevel({ ...level, rooms: [], treasure: { shareValue: 0 } })],
  [
    "monsters.1.code",
    () =>
      stockLevel({
        ...level,
        monsters: [
          { name: "a", hd: 1 },
          { name: "b", hd: 1, code: "x" },
        ],
      }),
  ],
])("names %s", (field, call) => {
  expect(refusedField(call)).toBe(field);
});

test.each([
  ["monsters.0.hd", 100, (hd) => rollHoard(shares("GGGGGG", hd, 1))],
  ["monsters.0.count", 1000, (count) => rollHoard(shares("GGGGGG", 10, count))],
  ["diceCount", 100, (diceCount) => rollHoard({ method: "luck", rank: "heroic", diceCount })],
  ["level", 100, (depth) => stockLevel({ ...level, level: depth })],
])("%s goes up to %i", (field, most, call) => {
  expect([most, most + 1, 1e15].map((value) => refusedField(() => call(value)))).toEqual([undefined, field, field]);
});

test("lists past a limit are refused unread", () => {
  for (const over of [1, 1e9]) {
    expect(refusedField(() => stockLevel({ ...level, rooms: new Array(2000 + over) }))).toBe("rooms");
    expect(refusedField(() => findRooms({ ...scene, walls: new Array(50_000 + over) }))).toBe("walls");
  }
});

describe("gives the same as for clean input", () => {
  test("choices and coins in another case", () => {
    const typed = { method: " Luck ", rank: "NOVICE", diceCount: 1, coinage: { CP: 1, GP: 100, PP: 1000 } };
    const clean = { method: "luck", rank: "novice", diceCount: 1, coinage: { cp: 1, gp: 100, pp: 1000 } };
    expect(rollHoard(typed, { seed })).toEqual(rollHoard(clean, { seed }));
    expect(stockLevel({ ...level, table: "D6 Traps" }).rules.table).toBe("d6-traps");
  });

  test("a quantity as a number", () => {
    expect(furs([{ name: "pelt", quantity: 4 }])).toEqual(furs([{ name: "pelt", quantity: "4" }]));
  });

  test("50,000 stacked walls", () => {
    const walls = Array.from({ length: 50_000 }, (_, index) => scene.walls[index % 4]);
    expect(findRooms({ ...scene, walls })).toEqual(findRooms(scene));
  });
});

test("a table that many rows share is not read once for each way to it", () => {
  const nested = (depth) => (depth === 1 ? [{ name: "pelt" }] : Array(50).fill({ table: nested(depth - 1) }));
  expect(furs(nested(10)).lots[0].items[0].name).toBe("pelt");
});

test("a nested row that is edited between rolls is read afresh", () => {
  const inner = { pattern: "wolf pelt[s]" };
  furs([{ table: [inner] }]);
  inner.pattern = "fox pelt[s]";
  expect(furs([{ table: [inner] }]).lots[0].items[0].name).toBe("fox pelt");
});

test("a monster's row may be a pattern", () => {
  const { rooms } = stockLevel(level, { tables: { "monsters-1": [{ pattern: "orc[s]" }] } });
  expect(rooms[0].monsters[0].name).toBe("orc");
});

test("a small multiplier never rounds a share away", () => {
  expect(rollHoard(shares("CCCCCC", 1, 1, { multiplier: 0.01, coinage: { $: 1 } })).value).toBe(1);
});
