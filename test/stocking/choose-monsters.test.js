import { describe, expect, test } from "vitest";
import { Random } from "../../src/dice/random.js";
import { findMonster } from "../../src/monsters/by-name.js";
import { levelList } from "../../src/stocking/choose-monsters.js";
import { howMany } from "../../src/stocking/how-many.js";
import { rollMonsterLevel } from "../../src/stocking/monster-level.js";
import { groupsIn, namesIn, ORC, roomsOf, stock, WOLF } from "./levels.js";

const inhabited = roomsOf(80, { contents: "monster" });

test.each([
  ["uniform", 1, "112234"],
  ["uniform", 5, "345566"],
  ["uniform", 7, "456666"],
  ["classic", 4, "344556"],
  ["classic", 12, "566666"],
])("the %s table at level %i gives monster levels %s", (table, level, faces) => {
  const rolled = [1, 2, 3, 4, 5, 6].map((face) => rollMonsterLevel({ level, table }, { dice: { roll: () => face } }));
  expect(rolled.join("")).toBe(faces);
});

describe("a level's list", () => {
  test.each([1, 2, 3, 5, 8, 12])("at level %i has variety near that HD", (level) => {
    const list = levelList({ level });
    expect(list.length).toBeGreaterThanOrEqual(8);
    expect(list.filter(({ hd }) => Math.abs(hd - level) > 1 + level / 4)).toEqual([]);
  });

  test("goes by combat value when given a rank", () => {
    const monsters = [20, 60, 70, 150].map((cv) => ({ name: `CV ${cv}`, hd: 1, cv }));
    expect(levelList({ level: 1, rank: "seasoned", monsters }).map(({ cv }) => cv)).toEqual([60, 70]);
  });

  const strays = [
    { name: "Mule", hd: 1 },
    { name: "Merman", hd: 1 },
    { name: "Nomad", hd: 1, number: "0" },
    { name: "Frog", hd: 0 },
  ];

  test("leaves out the tame, the aquatic, the unrated and those never met in a dungeon", () => {
    expect(namesIn(stock({ rooms: inhabited, monsters: [ORC, ...strays] }))).toEqual(["Orc"]);
  });

  test("keeps whatever the GM's own table names", () => {
    const monsters = [
      { name: "Merman", hd: 1 },
      { name: "Kraken", hd: 20 },
    ];
    expect(namesIn(stock({ rooms: inhabited, monsters, ownTable: true }))).toEqual(["Kraken", "Merman"]);
  });

  test("follows the odds, numbers and actors of a table in the level's slot", () => {
    const rows = [
      { name: "Mule", odds: 3, quantity: "2" },
      { name: "Grik", uuid: "Actor.grik", hd: 4 },
    ];
    const list = levelList({ level: 1 }, { "monsters-1": rows });
    expect(list.map(({ name }) => name)).toEqual(["Mule", "Mule", "Mule", "Grik"]);
    expect([list[0].number, list[3].uuid, list[3].hd]).toEqual(["2", "Actor.grik", 4]);
  });

  test("leaves out excluded names by whole words, as they are typed", () => {
    const monsters = ["Dragon, White", "Red Dragon", "Dragonne", "Wolf"].map((name) => ({ name, hd: 1 }));
    const list = levelList({ level: 1, monsters, exclude: [" DRAGONS", "wolves", ""] });
    expect(list.map(({ name }) => name)).toEqual(["Dragonne"]);
  });
});

test("the Native folk hold about a quarter of the inhabited rooms, whatever their HD", () => {
  const groups = groupsIn(stock({ rooms: roomsOf(400, { contents: "monster" }), level: 6, native: "goblins" }));
  expect(groups.filter(({ name }) => name === "Goblin").length / 400).toBeCloseTo(0.25, 1);
});

test("a typed name finds the plainest monster that bears it", () => {
  const monsters = ["Orc Chieftain", "Orc", "Dragon, White"].map((name) => ({ name, hd: 1 }));
  expect(["orcs", "white dragon", "ogre", " "].map((name) => findMonster(name, monsters)?.name)).toEqual([
    "Orc",
    "Dragon, White",
    undefined,
    undefined,
  ]);
});

describe("how many", () => {
  test.each([
    ["the dungeon number for a party of four", ORC, {}, 4],
    ["more for a larger party", ORC, { partySize: 6 }, 6],
    ["at least one", { ...ORC, number: "1" }, { partySize: 1 }, 1],
    ["the lair number in a lair", ORC, { lair: true }, 20],
    ["the dungeon number where the lair number is 0", { ...WOLF, lairNumber: "0" }, { lair: true }, 2],
    ["no more than the floor holds", { ...ORC, size: 2 }, { capacity: 9 }, 2],
    ["by level and HD where there is no number", { name: "Ogre", hd: 4 }, { level: 4 }, 2],
    ["at most twelve of those", { name: "Rat", hd: 0.5 }, { level: 20 }, 12],
  ])("is %s", (_, monster, meeting, count) => {
    for (const seed of "abcdef") {
      expect(howMany(monster, { level: 1, partySize: 4, ...meeting }, new Random(seed))).toBe(count);
    }
  });

  test("is the lair number in every room with treasure, by the setting", () => {
    const rooms = [
      { id: "a", contents: "monster-treasure" },
      { id: "b", contents: "monster" },
    ];
    expect(groupsIn(stock({ rooms, monsters: [ORC], lairs: true })).map(({ count }) => count)).toEqual([20, 4]);
  });

  test("is none where no monster fits, and the treasure is then hidden", () => {
    const rooms = [{ id: "a", contents: "monster-treasure", capacity: 3 }];
    expect(stock({ rooms, monsters: [{ ...ORC, size: 2 }] }).rooms[0].contents).toBe("hidden-treasure");
  });
});
