import { describe, expect, test } from "vitest";
import { Random } from "../../src/dice/random.js";
import { armTrap, checkFor } from "../../src/stocking/checks.js";
import { summarise } from "../../src/stocking/summary.js";
import { KNOWN_SYSTEMS } from "../../src/systems/index.js";
import { RATED } from "./bestiaries.js";
import { ORC, roomsOf, stock } from "./levels.js";

/** Dice that make every challenge the usual one for its level. */
const USUAL = { between: () => 0 };
const GAS = { name: "Choking gas", effect: "fumes, <damage> damage" };
const PIT = { name: "Pit", effect: "a fall of <depth>" };

describe("a trap", () => {
  test.each([
    ["dnd5e", GAS, "fumes, 4d10 poison damage", "DC 15 Constitution saving throw for half damage"],
    ["dnd5e", PIT, "a fall of 30 feet", "DC 15 Dexterity saving throw to avoid it"],
    ["pf2e", GAS, "fumes, 6d6 poison damage", "DC 20 basic Fortitude"],
    ["pf2e", PIT, "a fall of 30 feet", "DC 20 Reflex"],
    ["ose", GAS, "fumes, 1d6 damage", "save vs poison to avoid it"],
    ["dolmenwood", PIT, "a fall of 10 feet", "save vs Hold to avoid it"],
    ["swade", GAS, "fumes, 3d6 damage", "Vigor at −1 to avoid it"],
    ["dcc", GAS, "fumes, 1d6 damage", "DC 15 Fortitude save to avoid it"],
    [undefined, GAS, "fumes, 1d6 damage", undefined],
  ])("in %s, %j does %j and allows %j", (system, row, effect, resist) => {
    const trap = armTrap(row, { system, level: 2, partyLevel: 5 }, USUAL);
    expect([trap.effect, trap.resist?.words]).toEqual([effect, resist]);
  });

  test.each([
    ["dnd5e", "[[/check skill=prc dc=12 format=long]]", "[[/damage 1d10 type=poison]]"],
    ["pf2e", "@Check[perception|dc:15]", "@Damage[2d6[poison]]"],
  ])("has %s's inline rolls", (system, find, damage) => {
    expect(armTrap(GAS, { system, level: 1 }, USUAL)).toMatchObject({
      find: { inline: find },
      damage: { inline: damage },
    });
  });

  test("does electricity in pf2e, which has no lightning damage", () => {
    const { damage } = armTrap({ name: "Lightning rod", effect: "<damage>" }, { system: "pf2e", level: 1 }, USUAL);
    expect(damage).toEqual({ words: "2d6 electricity", inline: "@Damage[2d6[electricity]]" });
  });

  test("is dispelled if it is a rune, and not disarmed at all if it is natural", () => {
    const disarm = (name, natural) => armTrap({ name }, { system: "pf2e", level: 1 }, USUAL, natural).disarm?.words;
    expect([disarm("Frost rune"), disarm("Snare"), disarm("Mud", true)]).toEqual([
      "DC 15 Arcana",
      "DC 15 Thievery",
      undefined,
    ]);
  });
});

test("a dnd5e DC is within 2 of its tier's", () => {
  const dcs = Array.from({ length: 200 }, (_, i) =>
    checkFor("unlock", { system: "dnd5e", level: 11 }, new Random(`${i}`)),
  );
  expect([...new Set(dcs.map(({ words }) => words.slice(3, 5)))].sort()).toEqual(["15", "16", "17", "18", "19"]);
});

test.each([...KNOWN_SYSTEMS.keys(), "homebrew"])("in %s, traps, hiding places and doors all have checks", (system) => {
  const { rooms, rules } = stock({ system, level: 30, rooms: ["trap", "hiding"].map((id) => ({ id, contents: id })) });
  const doors = ["unlock", "force", "findDoor"].map((task) => checkFor(task, rules, new Random("door")));
  for (const check of [rooms[0].trap.find, rooms[0].trap.resist, rooms[1].hiding.find, ...doors]) {
    expect(check.words).not.toMatch(/undefined|NaN|DC 0/);
  }
});

describe("the summary", () => {
  const ogres = RATED.dnd5e.find(({ name }) => name === "Ogre");
  const rooms = [{ id: "a", reserved: true, guardian: { ...ogres, hd: 2, count: 2 } }];

  test.each(["shares", "xp", "depth"])("gives the game's XP, level and wealth under %s", (method) => {
    expect(summarise(stock({ system: "dnd5e", partyLevel: 3, method, rooms }))).toMatchObject({
      xp: 900,
      levelShare: 900 / 4 / 1800,
      expected: { treasure: 9000, magic: 900 / 2400 },
      difficulties: [{ name: "moderate", count: 1 }],
      dangerous: [],
    });
  });

  test("counts a pf2e fight as if four had shared it", () => {
    const { xp, levelShare } = summarise(stock({ system: "pf2e", partyLevel: 2, partySize: 8, rooms }));
    expect([xp, levelShare]).toEqual([80, 40 / 1000]);
  });

  test("counts treasure towards a level where it earns XP", () => {
    const plan = stock({
      system: "ose",
      monsters: [{ ...ORC, xp: 10 }],
      rooms: [{ id: "a", contents: "monster-treasure" }],
    });
    expect(summarise(plan)).toMatchObject({ levelShare: (40 + 400) / 4 / 2000, expected: null });
  });
});

test.each([
  ["dnd5e", "thirds", "shares"],
  ["dnd5e", "bx", "xp"],
  ["pf2e", "d6", "depth"],
])("at %s's pace, a level by %s and %s holds what the game expects", (system, table, method) => {
  const request = { system, table, method, partyLevel: 3, choice: "budget", pace: "game", monsters: RATED[system] };
  const { treasure, expected } = summarise(stock({ ...request, rooms: roomsOf(2000) }));
  expect(treasure / expected.treasure).toBeGreaterThan(0.85);
  expect(treasure / expected.treasure).toBeLessThan(1.15);
});

describe("under treasure types", () => {
  const typed = (monster, contents = "monster-treasure") =>
    stock({ method: "type", monsters: [monster], rooms: roomsOf(30, { contents }) }).rooms.map(
      ({ treasure }) => treasure,
    );

  test("a room has its monsters' type, less where they are fewer than a lair", () => {
    const values = typed({ ...ORC, treasureType: "1000 gp" }).map(({ value }) => value);
    expect(new Set(values)).toEqual(new Set([(4 / 20) * 1000 * 100]));
  });

  test.each(["monster-treasure", "hidden-treasure"])(
    "%s with no type goes by the level, which always has silver",
    (contents) => {
      expect(typed(ORC, contents).filter(({ lots }) => !lots.some(({ kind }) => kind === "silver"))).toEqual([]);
    },
  );
});
