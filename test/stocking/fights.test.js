import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/dice/random.js";
import { withAllFacts } from "../../src/monsters/describe.js";
import { costOfFight, difficultiesOf } from "../../src/stocking/budget.js";
import { castFor, withHitDice } from "../../src/stocking/cast.js";
import { companionsOf } from "../../src/stocking/companies.js";
import { allFit } from "../../src/stocking/floor.js";
import { Inhabitants } from "../../src/stocking/inhabitants.js";
import { summarise } from "../../src/stocking/summary.js";
import { creatureXp } from "../../src/systems/figures/index.js";
import { RATED } from "./bestiaries.js";
import { groupsIn, namesIn, ORC, roomsOf, stock } from "./levels.js";

const fights = (more = {}, length = 60) => roomsOf(length, { contents: "monster", ...more });
const budgeted = (system, request, seed) =>
  stock({ system, choice: "budget", monsters: RATED[system], rooms: fights(), ...request }, seed);
const sizeOf = ({ monsters }) => monsters.reduce((sum, { count }) => sum + count, 0);

test.each([
  ["dnd5e", 1, 4, { low: 200, moderate: 300, high: 400 }],
  ["dnd5e", 3, 5, { low: 750, moderate: 1125, high: 2000 }],
  ["dnd5e", 25, 1, { low: 6400, moderate: 13_200, high: 22_000 }],
  ["pf2e", 7, 4, { trivial: 40, low: 60, moderate: 80, severe: 120, extreme: 160 }],
  ["ose", 1, 4, {}],
])("in %s, the budgets at level %i for %i are %j", (system, partyLevel, partySize, budgets) => {
  const difficulties = difficultiesOf({ system, level: 1, partyLevel, partySize });
  expect(Object.fromEntries(difficulties.map(({ name, most }) => [name, most]))).toEqual(budgets);
});

test.each([
  ["dnd5e", [0, 0.125, 0.5, 1, 4, 30], [10, 25, 100, 200, 1100, 155_000]],
  ["pf2e", [-1, 0, 3, 4, 8, 10], [0, 10, 30, 40, 160, 320]],
])("in %s, ratings %j are worth %j to a party of level 4", (system, ratings, xp) => {
  expect(ratings.map((rating) => creatureXp(system, rating, 4))).toEqual(xp);
});

describe.each(["dnd5e", "pf2e"])("in %s", (system) => {
  test("a fight spends half to all of the budget that it is labelled with, and fits its room", () => {
    const party = fc.record({ partyLevel: fc.integer({ min: 1, max: 8 }), partySize: fc.integer({ min: 3, max: 7 }) });
    const floors = fc.constantFrom([9, 1, 1], [16, 4, 1, 1], [60, 15, 6], 30, undefined);
    const holds = fc.property(party, floors, fc.string(), (request, capacity, seed) => {
      const { rooms, rules } = budgeted(system, { ...request, rooms: fights({ capacity }, 10) }, seed);
      for (const { monsters, difficulty, instead } of rooms) {
        const { most } = difficultiesOf(rules).find(({ name }) => name === difficulty);
        expect(instead).toBeUndefined();
        expect(costOfFight(monsters, rules)).toBeGreaterThanOrEqual(most / 2);
        expect(costOfFight(monsters, rules)).toBeLessThanOrEqual(most);
        expect(monsters.length).toBeLessThanOrEqual(3);
        expect(allFit(monsters, capacity)).toBe(true);
      }
    });
    fc.assert(holds, { seed: 3, numRuns: 40 });
  });

  test("fights vary in size, kinds and difficulty, and none is extreme", () => {
    const { rooms } = budgeted(system, { partyLevel: 3 });
    expect(new Set(rooms.map(sizeOf)).size).toBeGreaterThanOrEqual(5);
    expect(rooms.filter(({ monsters }) => monsters.length > 1).length).toBeGreaterThan(12);
    expect(new Set(rooms.map(({ difficulty }) => difficulty)).size).toBeGreaterThanOrEqual(3);
    expect(rooms.filter(({ difficulty }) => difficulty === "extreme")).toEqual([]);
  });

  test("wanderers are a low or moderate fight that holds the monster rolled", () => {
    const { rules } = budgeted(system, { partyLevel: 2 });
    const monsters = withHitDice(RATED[system], rules);
    const inhabitants = new Inhabitants(rules, monsters);
    const budgetOf = (wanted) => difficultiesOf(rules).find(({ name }) => name === wanted);
    for (const seed of "abcdefgh") {
      const met = inhabitants.wanderers(
        withAllFacts(monsters.find(({ name }) => name === "Hobgoblin")),
        new Random(seed),
      );
      expect(met[0].name).toBe("Hobgoblin");
      expect(costOfFight(met, rules)).toBeGreaterThanOrEqual(budgetOf("low").least);
      expect(costOfFight(met, rules)).toBeLessThanOrEqual(budgetOf("moderate").most);
    }
  });
});

describe("a difficulty asked for one room", () => {
  test("is given there, even where the dice left it empty, and changes no other", () => {
    const before = budgeted("pf2e", { rooms: roomsOf(20), partyLevel: 3 }).rooms;
    const { id } = before.find(({ contents }) => contents === "empty");
    const rooms = roomsOf(20).map((room) => (room.id === id ? { id, difficulty: " Extreme" } : room));
    const after = budgeted("pf2e", { rooms, partyLevel: 3 }).rooms;
    expect(after.find((room) => room.id === id)).toMatchObject({ contents: "monster", difficulty: "extreme" });
    expect(after.filter((room) => room.id !== id)).toEqual(before.filter((room) => room.id !== id));
  });

  test("is given on a level whose other monsters are matched", () => {
    const { rooms } = budgeted("dnd5e", {
      choice: "matched",
      partyLevel: 3,
      rooms: fights({ difficulty: "high" }, 10),
    });
    expect(rooms.filter(({ difficulty, instead }) => difficulty !== "high" || instead)).toEqual([]);
  });

  test("must be one of the game's", () => {
    expect(() => budgeted("dnd5e", { rooms: [{ id: "a", difficulty: "severe" }] })).toThrow(
      /^rooms.0.difficulty takes low, moderate or high/,
    );
  });
});

describe("where nothing fits the budget", () => {
  const only = (...names) => RATED.dnd5e.filter(({ name }) => names.includes(name));

  test("the nearest is used, and the room says so", () => {
    const plan = budgeted("dnd5e", { monsters: only("Troll", "Vampire"), rooms: fights({}, 1) });
    expect(plan.rooms[0]).toMatchObject({ monsters: [{ name: "Troll", count: 1 }], instead: "nearest" });
    expect(summarise(plan)).toMatchObject({ dangerous: ["r0"], instead: [{ id: "r0", instead: "nearest" }] });
  });

  test("a room that was asked to be harder says what it is", () => {
    const [room] = budgeted("dnd5e", { monsters: only("Kobold"), rooms: fights({ difficulty: "high" }, 1) }).rooms;
    expect(room).toMatchObject({ monsters: [{ count: 9 }], difficulty: "moderate", instead: "nearest" });
  });

  test.each([
    ["unrated", { system: "dnd5e" }],
    ["no-budget", { system: "ose" }],
  ])("monsters are matched to the level, with the notice %s", (kind, request) => {
    const plan = stock({ ...request, choice: "budget" });
    expect(plan.notices).toEqual([{ kind }]);
    expect(groupsIn(plan)).toEqual(groupsIn(stock(request)));
  });
});

describe.each(["budget", "matched"])("a room given its own monsters, by %s", (choice) => {
  const among = ["Goblin", "Hobgoblin", "Wolf"];
  const stocked = (room) => budgeted("dnd5e", { choice, partyLevel: 2, rooms: fights(room, 20) });

  test("holds no others", () => {
    expect(namesIn(stocked({ among }))).toEqual(among);
  });

  test("has its leader first, with followers", () => {
    const { rooms } = stocked({ among, leader: "Goblin Boss" });
    expect(
      rooms.filter(({ monsters: [first, next] }) => first.name !== "Goblin Boss" || first.count > 1 || !next),
    ).toEqual([]);
  });

  test("is led by one of many where the leader is of the only kind", () => {
    expect(stocked({ among: ["Orc"], leader: "Orc" }).rooms.filter((room) => sizeOf(room) < 2)).toEqual([]);
  });

  test("holds others, and says so, where those do not fit", () => {
    const [room] = stocked({ among: ["Ogre"], capacity: [3] }).rooms;
    expect(room).toMatchObject({ contents: "monster", instead: "others" });
  });
});

test("a level's cast is all that its fights can hold, and nothing out of reach", () => {
  const plan = budgeted("dnd5e", { partyLevel: 1 });
  const cast = castFor(plan.rules, withHitDice(RATED.dnd5e, plan.rules)).map(({ name }) => name);
  expect(cast).toEqual(expect.arrayContaining(plan.rooms.map(({ monsters }) => monsters[0].name)));
  expect(cast.filter((name) => ["Rat", "Ogre", "Troll"].includes(name))).toEqual([]);
});

test.each([
  ["Goblin Boss", "Goblin, Bugbear", "Wolf"],
  ["Orc Veteran", "Ogre", "Wolf"],
  ["Bandit Captain", "Thug", "Wolf, Mastiff"],
  ["Wight", "Zombie Wolf, Ogre Zombie", ""],
  ["Young Red Dragon", "Kobold", ""],
  ["Young Gold Dragon", "", ""],
  ["Xulgath Warrior:xulgath,humanoid", "Xulgath Skulker", ""],
])("%s has the fellows %j and keeps %j", (described, fellows, beasts) => {
  const monsterOf = (text) => {
    const [name, type] = text.split(":");
    return withAllFacts({ name, type, hd: 1, ...(type && { nature: "folk" }) });
  };
  const all =
    "Goblin;Bugbear;Ogre;Thug;Guard;Kobold;Wolf;Mastiff;Blink Dog;Zombie Wolf;Ogre Zombie;White Dragon;Xulgath Skulker:xulgath";
  const found = companionsOf(monsterOf(described), all.split(";").map(monsterOf));
  const names = (monsters) => monsters.map(({ name }) => name).join(", ");
  expect([names(found.fellows), names(found.beasts)]).toEqual([fellows, beasts]);
});

describe("in Savage Worlds", () => {
  const savage = (request) => stock({ system: "swade", method: "luck", rooms: fights(), ...request });

  test("a Wild Card comes singly with its Extras, and Extras alone outnumber or match the party", () => {
    const monsters = [
      { name: "Orc Chieftain", hd: 2, cv: 60, wildCard: true },
      { name: "Orc", hd: 2, cv: 50, wildCard: false },
    ];
    for (const room of savage({ rank: "seasoned", monsters }).rooms) {
      expect(room.monsters.at(-1).name).toBe("Orc");
      expect(room.monsters[0].count).toSatisfy((count) => (room.monsters[0].wildCard ? count === 1 : count >= 4));
    }
  });

  test("Extras leave half the floor free", () => {
    const { rooms } = savage({ rooms: fights({ capacity: 6 }) });
    expect(Math.max(...rooms.map(sizeOf))).toBe(3);
  });

  test("the built-in dragons are Wild Cards", () => {
    const dragons = groupsIn(savage({ rank: "heroic" })).filter(({ nature }) => nature === "dragon");
    expect(new Set(dragons.map(({ wildCard, count }) => `${count} ${wildCard}`))).toEqual(new Set(["1 true"]));
  });
});

test("any party, floor and handful of monsters gives a level with no number out of place", () => {
  const request = fc.record({
    system: fc.constantFrom("dnd5e", "pf2e", "swade", "ose"),
    method: fc.constantFrom("shares", "xp", "depth", "type"),
    table: fc.constantFrom("thirds", "bx"),
    partyLevel: fc.double({ min: 0, max: 100, noNaN: true }),
    partySize: fc.integer({ min: 1, max: 100 }),
    ownTable: fc.boolean(),
    native: fc.constantFrom(undefined, "goblin", "vampire"),
    monsters: fc.subarray([...RATED.dnd5e, ...RATED.pf2e], { maxLength: 5 }).map((some) => [ORC, ...some]),
  });
  const room = fc.record({
    capacity: fc.constantFrom(undefined, 0, 1, 0.5, [], [2], [400, 90, 40]),
    among: fc.constantFrom(undefined, [], ["Goblin", "Troll"]),
    leader: fc.constantFrom(undefined, "Ogre", "Goblin"),
    lair: fc.boolean(),
  });
  const holds = fc.property(request, room, fc.string(), (rules, wants, seed) => {
    const plan = stock({ ...rules, choice: "budget", pace: "game", rooms: roomsOf(6, wants) }, seed);
    for (const { monsters } of plan.rooms) {
      expect(monsters.filter(({ count }) => !Number.isInteger(count) || count < 1)).toEqual([]);
      expect(allFit(monsters, wants.capacity)).toBe(true);
    }
    const { xp, treasure, levelShare } = summarise(plan);
    expect([xp, treasure, levelShare ?? 0].every(Number.isFinite)).toBe(true);
  });
  fc.assert(holds, { seed: 6, numRuns: 150 });
});
