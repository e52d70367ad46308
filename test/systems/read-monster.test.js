import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, readMonster } from "../../src/engine.js";
import { valueAt, withValue } from "../../src/systems/data.js";
import { genericSystem, parsePath } from "../../src/systems/generic.js";
import { KNOWN_SYSTEMS } from "../../src/systems/index.js";

const nested = (paths) => Object.entries(paths).reduce((data, [path, value]) => withValue(data, path, value), {});
const read = (id, paths, name = "Ogre") =>
  readMonster(id, { name, type: KNOWN_SYSTEMS.get(id).monsterType, system: nested(paths) });

const OSE_OGRE = {
  "hp.hd": "4d8 + 1",
  "details.xp": "1,125",
  "details.appearing.d": "1d6",
  "details.appearing.w": "2d6 * 10",
};
const OSE_READING = { hd: 4, xp: 1125, number: "1d6", lairNumber: "2d6*10" };

/** An ogre as each system stores it, and what should be read from it. */
const OGRES = {
  ose: [OSE_OGRE, OSE_READING],
  "ose-dev": [OSE_OGRE, OSE_READING],
  acks: [OSE_OGRE, OSE_READING],
  basicfantasyrpg: [
    { hitDice: { number: 4, size: "d8", mod: 1 }, "xp.value": 0, "numberAppearing.value": "1d6, Wild 2d6, Lair 3d6" },
    { hd: 4, xp: undefined, number: "1d6", lairNumber: "3d6" },
  ],
  dcc: [{ "attributes.hitDice.value": "4d8+4" }, { hd: 4 }],
  dnd5e: [
    {
      "attributes.hp.formula": "7d10 + 21",
      "attributes.movement.swim": 30,
      "details.cr": 2,
      "details.type.value": "giant",
    },
    { hd: 7, rating: 2, xp: 450, type: ",,giant,aquatic" },
  ],
  dolmenwood: [
    { level: 4, hpDice: "4d8", xpAward: 80, encounters: "1d6", monsterType: "mortal" },
    { hd: 4, xp: 80, number: "1d6", type: "mortal" },
  ],
  "fantastic-depths": [
    { "hp.hd": "4+1", "details.xpAward": 125, "na.wandering": "1d6", "na.lair": "2d6" },
    { hd: 4, xp: 125, number: "1d6", lairNumber: "2d6" },
  ],
  pf2e: [
    { "details.level.value": 3, "traits.value": ["giant", "humanoid"], "traits.rarity": "unique" },
    { hd: 3, rating: 3, type: "giant,humanoid", unique: true },
  ],
  shadowdark: [{ "level.value": 6 }, { hd: 6 }],
  swade: [
    {
      "attributes.strength.die.sides": 12,
      "attributes.vigor.die.sides": 12,
      "stats.size": 2,
      "stats.parry.value": 6,
      wildcard: true,
    },
    { hd: null, cv: 148 },
  ],
  "swords-wizardry": [
    { hd: "4+1", "xp.value": 120, numberEncountered: "1d3 or 1d6 (in lair)" },
    { hd: 4, xp: 120, number: "1d3", lairNumber: "1d6" },
  ],
};

describe.each([...KNOWN_SYSTEMS])("in %s", (id, system) => {
  const [paths, statistics] = OGRES[id];

  test("an ogre is read", () => {
    const { unique: _unique, ...facts } = JSON.parse(JSON.stringify(statistics));
    expect(read(id, paths)).toMatchObject({ ...facts, code: "KLRSVZ", nature: "folk" });
    expect(system.read(nested(paths))).toMatchObject(statistics);
  });

  test("the fields of a compendium's index say all that the actor does", () => {
    const entry = nested(Object.fromEntries(system.fields.map((path) => [path, valueAt(nested(paths), path)])));
    expect(system.read(entry)).toEqual(system.read(nested(paths)));
  });

  test("a character is no monster", () => {
    expect(readMonster(id, { name: "Elf", type: system.characterTypes[0], system: nested(paths) })).toBeNull();
  });

  test("an empty sheet has unknown HD, and nonsense in its fields does no harm", () => {
    expect(readMonster(id, { name: "Ogre", type: system.monsterType }).hd).toBeNull();
    const sheets = fc.record(Object.fromEntries(Object.keys(paths).map((path) => [path, fc.jsonValue()])));
    const isSound = ({ hd }) => hd === null || hd === 0.5 || (Number.isInteger(hd) && hd > 0);
    fc.assert(
      fc.property(sheets, (sheet) => isSound(read(id, sheet))),
      { seed: 1 },
    );
  });
});

test.each([
  ["ose", { "hp.hd": "1" }, 0.5],
  ["ose", { "hp.hd": "1d8 / 2" }, 0.5],
  ["fantastic-depths", { "hp.hd": "1" }, 1],
  ["swords-wizardry", { hd: 1 }, 1],
  ["basicfantasyrpg", { hitDice: { number: 1, size: "d4" } }, 0.5],
  ["dnd5e", { "attributes.hp.formula": "1d4 - 1" }, 1],
  ["dnd5e", { "attributes.hp.formula": "40" }, null],
  ["dnd5e", { "attributes.hd.max": 5 }, 5],
  ["dolmenwood", { level: 1, hpDice: "1d4" }, 0.5],
  ["dolmenwood", { level: 15, hpDice: "18d8" }, 18],
  ["pf2e", { "details.level.value": -1 }, 0.5],
  ["shadowdark", { "level.value": 0 }, 0.5],
])("in %s, %j is %s HD", (id, paths, hd) => {
  expect(read(id, paths).hd).toBe(hd);
});

test.each([
  ["dnd5e", { "details.cr": 0 }],
  ["dnd5e", { "details.cr": null }],
  ["pf2e", { "traits.value": new Set(["summoned"]) }],
])("in %s, %j is never met by chance", (id, paths) => {
  expect(KNOWN_SYSTEMS.get(id).read(nested(paths)).number).toBe("0");
});

test("a name that says nothing leaves the code to the creature type", () => {
  expect(read("dnd5e", { "details.type.value": "construct" }, "Grue").code).toBe("ZZZZZZ");
});

test("bad input names its field", () => {
  expect(() => readMonster("ose", { type: "monster" })).toThrow(/^name takes text/);
  expect(() => readMonster(undefined, { name: "Orc", type: "monster" })).toThrow(InputError);
});

describe("in any other system", () => {
  test("only the name is read, until there are paths", () => {
    const actor = { name: "Orc", type: "beast", system: { body: { dice: "2+1", worth: "340*" } } };
    expect(readMonster("homebrew", actor)).toMatchObject({ hd: null, code: "HKORWZ" });
    expect(genericSystem({ hd: "body.dice", xp: "body.worth" }).read(actor.system)).toMatchObject({ hd: 2, xp: 340 });
  });

  test.each(["hp.hd", " hp . hd ", "system.hp.hd", "actor.system?.hp.hd", "@hp.hd", '"hp.hd"'])(
    "%j is a path",
    (text) => {
      expect(parsePath(text)).toBe("hp.hd");
    },
  );

  test.each(["hp..hd", "hit dice", "hp[0]", "hp.hd + 1"])("%j is no path", (text) => {
    expect(parsePath(text)).toBeNull();
  });
});

test.each(["attributes.movement", "attributes.movement.speeds"])("dnd5e speeds are read under %s", (path) => {
  const typeOf = (speeds) => KNOWN_SYSTEMS.get("dnd5e").read(nested({ [path]: speeds })).type;
  expect(typeOf({ swim: 40, walk: 0 })).toContain("aquatic");
  expect(typeOf({ swim: 40, walk: 30 })).not.toContain("aquatic");
});

test.each([
  ["ose", { "details.treasure.table": "@UUID[RollTable.a]{Treasure Type C}" }, "C"],
  ["ose", { "details.treasure.table": "@RollTable[abc]" }, undefined],
  ["ose", { "details.treasure.type": "d" }, "D"],
  ["acks", { "details.treasure.type": "D" }, undefined],
  ["basicfantasyrpg", { "treasureType.value": "Q, R each; D in lair" }, "Q, R, D"],
  ["fantastic-depths", { treasure: "Nil" }, undefined],
])("in %s, %j is the treasure type %s", (id, paths, treasureType) => {
  expect(read(id, paths).treasureType).toBe(treasureType);
});

test("only a 2024 dnd5e sheet can say that its monster keeps nothing", () => {
  const themesOf = (rules, value) =>
    read("dnd5e", { "source.rules": rules, "details.treasure.value": value }).treasureThemes;
  expect([themesOf("2024", new Set(["arcana"])), themesOf("2024", []), themesOf("2014", [])]).toEqual([
    ["arcana"],
    [],
    undefined,
  ]);
});

test("a pf2e rating is the creature's own level", () => {
  expect(read("pf2e", { "details.level.value": -1 })).toMatchObject({ hd: 0.5, rating: -1 });
});

test.each([
  ["Squelette", "Skeleton"],
  ["Roi gobelin", "Goblin King"],
  ["Requin", "Shark"],
])("a translated %s is read as the %s that it is", (name, originalName) => {
  const sheet = { type: "monster", system: nested(OSE_OGRE) };
  const translated = readMonster("ose", { ...sheet, name, flags: { babele: { originalName } } });
  expect(translated).toEqual(readMonster("ose", { ...sheet, name: originalName }));
});
