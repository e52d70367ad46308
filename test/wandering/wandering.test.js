import { expect, test } from "vitest";
import { Random } from "../../src/dice/random.js";
import { BESTIARY } from "../../src/monsters/bestiary.js";
import { howMany } from "../../src/stocking/how-many.js";
import { rollWanderers, wanderingRows } from "../../src/stocking/wandering.js";
import { meanOf, seeds } from "../support/dice.js";

const listAt = (level) => [{ name: `Dweller ${level}`, hd: level, number: "4" }];
const d12 = wanderingRows().map(({ range: [low, high], text }) => ({ name: text, odds: high - low + 1 }));

function wander(tables, { level = 2, partySize = 4, native, seed = "test" } = {}) {
  const levelAt = async (depth) => {
    const gather = (monster, random) => [{ ...monster, count: howMany(monster, { level: depth, partySize }, random) }];
    return { table: tables[depth], list: listAt(depth), native, monsters: BESTIARY, gather };
  };
  return rollWanderers({ level, partySize, levelAt }, new Random(seed));
}

const met = async (name, options) => (await wander({ 2: [{ name }] }, options)).groups.map((group) => group.name);

test.each([
  ["Native", ["Dweller 2"]],
  ["native: goblins", ["goblins"]],
  ["−1 level", ["Dweller 1"]],
  ["- 5 Levels", ["Dweller 1"]],
  ["Level +2", ["Dweller 4"]],
  ["MIXED (roll twice)", ["Dweller 2", "Dweller 2"]],
  ["Native guides", ["Native guides"]],
])("the row %j meets %j", async (name, names) => {
  expect(await met(name)).toEqual(names);
});

test("Native is the level's folk where it has any", async () => {
  expect(await met("Native", { native: { name: "Gnoll", hd: 2 } })).toEqual(["Gnoll"]);
});

test("a shift rolls on that level's table, and does not chain", async () => {
  const tables = { 2: [{ name: "+1 level" }], 3: [{ name: "+1 level", odds: 99 }, { name: "Ogre" }] };
  expect((await wander(tables)).groups).toMatchObject([{ name: "Ogre", hd: 4, level: 3 }]);
});

test("the number follows the party's size", async () => {
  const count = async (partySize) =>
    (await wander({ 2: [{ name: "Orc", quantity: "8" }] }, { partySize })).groups[0].count;
  expect([await count(4), await count(6), await count(1)]).toEqual([8, 12, 2]);
});

test("the default d12 has its printed odds, and a third of Mixed results fight", async () => {
  const results = await Promise.all(seeds(6000).map((seed) => wander({ 2: d12 }, { seed })));
  const single = results.filter(({ groups }) => groups.length === 1);
  const mixed = results.filter(({ groups }) => groups.length === 2);
  const twelfths = (level) => Math.round((single.filter(({ groups }) => groups[0].level === level).length / 6000) * 12);
  expect([1, 2, 3, 4].map(twelfths)).toEqual([1, 7, 2, 1]);
  expect(single.length + mixed.length).toBe(6000);
  expect(meanOf(mixed, ({ fighting }) => fighting)).toBeCloseTo(1 / 3, 1);
});
