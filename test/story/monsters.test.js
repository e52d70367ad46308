// Factions from any list of monsters, and at any game's budget.
import { expect, test } from "vitest";
import { stockLevel } from "../../src/engine.js";
import { costOfFight, difficultiesOf } from "../../src/stocking/budget.js";
import { BUILT_IN_THEMES } from "../../src/story/themes.js";
import { waysOf } from "../../src/story/ways.js";
import { sumOf } from "../../src/sum.js";
import { RATED } from "../stocking/bestiaries.js";
import { ORC, roomsOf, WOLF } from "../stocking/levels.js";
import { compose, heldBy, inhabited, kindsIn, proseOf, seeds } from "./levels.js";

const rooms = roomsOf(36, { capacity: 60 });
const levels = (request, count = 12) => seeds(count).map((seed) => compose({ rooms, ...request }, seed));
const countOf = ({ rooms }, name) =>
  sumOf(
    rooms.flatMap(({ monsters }) => monsters),
    (group) => (group.name === name ? group.count : 0),
  );

test("one kind of monster makes one faction, with no word of a rival", () => {
  for (const level of levels({ monsters: [ORC] }, 6)) {
    expect(level.factions).toMatchObject([{ monsters: ["Orc"], views: [] }]);
    expect(proseOf(level).filter((text) => /[<>]| {2}| [,.]/.test(text))).toEqual([]);
    // All are of the one tribe, since there is nothing else for a loner to be.
    expect(inhabited(level).filter(({ faction }) => !faction)).toEqual([]);
  }
});

test("ooze makes no faction, and nor does anything when the GM wants none", () => {
  for (const request of [{ monsters: [{ name: "Grey Ooze", hd: 2 }] }, { mostFactions: 0 }]) {
    const level = compose({ rooms, ...request });
    expect(level.factions).toEqual([]);
    expect(inhabited(level).length).toBeGreaterThan(5);
    expect(level.rooms.filter(({ faction, leader }) => faction ?? leader)).toEqual([]);
    expect(level.rumours.length).toBeGreaterThanOrEqual(6);
  }
});

test("the GM's own table is all that is met, whatever its Hit Dice", () => {
  const monsters = [ORC, WOLF, { name: "Zorblat", hd: 9 }, { name: "Skeleton", hd: 1 }];
  const met = kindsIn(levels({ monsters, ownTable: true }).flatMap((level) => level.rooms));
  expect(met).toEqual(["Orc", "Skeleton", "Wolf", "Zorblat"]);
});

test("the natives are the first faction, and what is left out is in none", () => {
  for (const level of levels({ native: "goblins", exclude: ["hobgoblin", "wolf"] })) {
    expect(level.factions[0].monsters).toContain("Goblin");
    expect(kindsIn(level.rooms).filter((name) => /hobgoblin|wolf/i.test(name))).toEqual([]);
  }
});

test("a dragon takes servants, and there is only one of it", () => {
  const monsters = [
    { name: "White Dragon", hd: 6, number: "1d4" },
    { name: "Ogre", hd: 4, number: "1d6" },
  ];
  for (const level of levels({ level: 6, monsters, native: "White Dragon", mostFactions: 1 }, 6)) {
    const [faction] = level.factions;
    expect(faction.monsters).toEqual(["White Dragon", "Ogre"]);
    expect(countOf({ rooms: heldBy(level, faction) }, "White Dragon")).toBe(1);
    expect(level.history).toContain("(ogres under one white dragon)");
  }
});

test("a tribe's beasts are not in its leader's room, and come with a keeper as often as not", () => {
  const told = levels({ level: 1, monsters: [ORC, WOLF], native: "Orc", mostFactions: 1 }, 4);
  const kennels = told.flatMap(inhabited).filter((room) => kindsIn([room]).includes("Wolf"));
  expect(kennels.filter(({ leader }) => leader)).toEqual([]);
  expect(kennels.filter(({ monsters }) => monsters[0].name === "Orc").length / kennels.length).toBeGreaterThanOrEqual(
    0.5,
  );
});

test("risen beasts live as beasts", () => {
  const ways = ["Zombie Wolf", "Skeletal Hound", "Ogre Zombie", "Ghoul"].map((name) => waysOf({ name, hd: 2 }));
  expect(ways).toEqual(["wild", "wild", "dead", "dead"]);
});

test.each([
  ["the built-in bestiary", { level: 1 }],
  ["the built-in bestiary, deeper", { level: 5 }],
  ["dnd5e", { system: "dnd5e", level: 3, monsters: RATED.dnd5e, choice: "budget" }],
])("a small level from %s has three kinds or more, and a loner", (_, request) => {
  const busy = levels({ ...request, rooms: rooms.slice(0, 13) }, 20)
    .map(inhabited)
    .filter(({ length }) => length >= 3);
  expect(busy.length).toBeGreaterThan(10);
  expect(busy.map(kindsIn).filter(({ length }) => length < 3)).toEqual([]);
  expect(busy.filter((held) => held.every(({ faction }) => faction))).toEqual([]);
});

test("a fate's own faction comes before the theme's", () => {
  const [{ fates, ...tomb }] = BUILT_IN_THEMES.filter(({ id, fates }) => id === "tomb" && fates);
  const factions = [{ ways: "folk", names: ["the Heirs"], came: "They came.", wants: "it", offers: "that" }];
  const themes = [{ ...tomb, replaces: true, fates: [{ ...fates[0], factions }] }];
  expect(levels({ theme: "tomb", themes, native: "Orc" }, 3).map((level) => level.factions[0].name)).toEqual(
    Array(3).fill("the Heirs"),
  );
});

test.each([
  ["dnd5e", 1],
  ["dnd5e", 5],
  ["pf2e", 3],
])("%s fights keep to the budget of a level %i party", (system, partyLevel) => {
  const told = levels({ system, partyLevel, monsters: RATED[system], choice: "budget" });
  const budgets = difficultiesOf(told[0].rules).filter(({ odds }) => odds > 0);
  const costs = told.flatMap((level) => inhabited(level).map(({ monsters }) => costOfFight(monsters, level.rules)));
  expect(Math.max(...costs)).toBeLessThanOrEqual(budgets.at(-1).most);
  expect(costs.filter((cost) => cost < budgets[0].most / 2).length / costs.length).toBeLessThan(0.03);
});

test.each(["dnd5e", "pf2e"])("a story leaves %s wealth at the game's pace", (system) => {
  const request = {
    rooms,
    system,
    level: 3,
    table: "thirds",
    method: "shares",
    monsters: RATED[system],
    choice: "budget",
    pace: "game",
  };
  const wealthToXp = (plans) => {
    const all = plans.flatMap((plan) => plan.rooms);
    return (
      sumOf(all, ({ treasure }) => treasure?.value ?? 0) /
      sumOf(all, ({ monsters }) => costOfFight(monsters, plans[0].rules))
    );
  };
  const plain = seeds(40).map((seed) => stockLevel(request, { seed }));
  expect(wealthToXp(levels(request, 40)) / wealthToXp(plain)).toSatisfy((ratio) => ratio > 0.85 && ratio < 1.15);
});
