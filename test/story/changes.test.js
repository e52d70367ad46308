// The GM's word wins, and a change disturbs only what it touches.
import { describe, expect, test } from "vitest";
import { rollHoard } from "../../src/engine.js";
import { BUILT_IN_THEMES, COMMON } from "../../src/story/themes.js";
import { ORC } from "../stocking/levels.js";
import { compose, heldBy, kindsIn, looseEndsOf, proseOf, randomMap, roomIn, rowOf, seeds } from "./levels.js";

const COMMON_KITCHEN = COMMON.flatMap(({ purposes = [] }) => purposes).find(({ names }) => names[0] === "Kitchen");

const areas = randomMap("changes", 32);
const told = (request, seed) => compose({ areas, theme: "temple", ...request }, seed);
const before = told();

const wordsOf = ({ name, description, features, activity, manner }) => ({
  name,
  description,
  features,
  activity,
  manner,
});
const diceOf = ({ contents, monsters, treasure }) => ({ contents, monsters, treasure });
const allOf = (room) => ({ ...wordsOf(room), ...diceOf(room), trap: room.trap, hiding: room.hiding });
const others = ({ rooms }, but, partOf = allOf) => rooms.filter(({ id }) => id !== but).map(partOf);

describe("rerolls", () => {
  test.each(seeds(3))("a room's changes that room alone, and mends its threads (%s)", (seed) => {
    const first = told({}, seed);
    const ends = new Set(first.threads.flatMap(({ from, to }) => [from, to]));
    for (const id of ends) {
      const after = told({ rooms: [{ id, reroll: 1 }] }, seed);
      const touches = ({ from, to }) => from === id || to === id;
      // A leader whose room is emptied moves to another.
      if (!roomIn(first, id).leader) {
        expect(others(after, id)).toEqual(others(first, id));
        expect(after.threads).toEqual(expect.arrayContaining(first.threads.filter((thread) => !touches(thread))));
      }
      expect(roomIn(after, id).description).not.toBe(roomIn(first, id).description);
      expect(looseEndsOf(after)).toEqual([]);
      expect(after.threads.flatMap(({ door }) => door ?? [])).toEqual(first.threads.flatMap(({ door }) => door ?? []));
    }
  });

  test("a room's words leave its dice", () => {
    const { id } = before.rooms.find(({ treasure, monsters }) => treasure && monsters.length > 0);
    const after = told({ rooms: [{ id, retell: 1 }] });
    expect(after.rooms.map(diceOf)).toEqual(before.rooms.map(diceOf));
    expect(others(after, id)).toEqual(others(before, id));
    expect(roomIn(after, id).description).not.toBe(roomIn(before, id).description);
  });

  test("the story's leaves what each room holds, and where the set pieces are", () => {
    const after = told({ retell: 1 });
    const skeleton = ({ rooms }) => rooms.map(({ contents, role }) => [contents, role]);
    expect(skeleton(after)).toEqual(skeleton(before));
    expect(after.history).not.toBe(before.history);
  });

  test("a faction's leaves the ground, and the other factions' monsters", () => {
    const [first, second] = before.factions;
    const after = told({ factions: [{ id: first.id, reroll: 1 }] });
    expect(after.factions.map(({ territory }) => territory)).toEqual(before.factions.map(({ territory }) => territory));
    expect(after.factions[0].name).not.toBe(first.name);
    expect(after.factions[0].monsters).not.toEqual(first.monsters);
    expect(after.factions[1].name).toBe(second.name);
    expect(heldBy(after, second).map(diceOf)).toEqual(heldBy(before, second).map(diceOf));
    expect(proseOf(after).filter((text) => text.includes(first.leader.name))).toEqual([]);
  });

  test("a locked room outlasts another seed", () => {
    const locked = before.rooms.find(({ trap, setPiece }) => trap && !setPiece);
    expect(allOf(roomIn(told({ rooms: [{ id: locked.id, locked }] }, "other"), locked.id))).toEqual(allOf(locked));
  });
});

describe("the GM's own", () => {
  test("reserved rooms are set pieces that nothing is put in", () => {
    const hoard = rollHoard({ method: "depth", level: 1 }, { seed: "hoard" });
    const ids = [before.threads[0].from, before.rooms.find(({ role }) => role === "treasure").id];
    const own = { reserved: true, name: "Throne of Ash", note: "Mine.", guardian: { ...ORC, count: 3 }, hoard };
    const after = told({ rooms: ids.map((id) => ({ id, ...own })) });
    for (const id of ids) {
      const room = roomIn(after, id);
      expect(room).toMatchObject({
        name: own.name,
        note: own.note,
        treasure: hoard,
        role: "own",
        trap: null,
      });
      expect(room.clues.filter(({ text }) => !text.includes(" door"))).toEqual([]);
      expect([room.monsters, room.faction, room.activity]).toEqual([[own.guardian], undefined, undefined]);
    }
    expect(after.rooms.filter(({ setPiece }) => setPiece)).toHaveLength(3);
    expect(after.rooms.flatMap(({ clues }) => clues).filter(({ kind }) => kind === "relic")).toHaveLength(1);
    expect(looseEndsOf(after)).toEqual([]);
  });

  test("words to read aloud stand as they were typed", () => {
    const description = "A {bare|empty} room, marked <keeper>.";
    const after = told({ rooms: [{ id: "a3", description }] });
    expect(roomIn(after, "a3").description).toBe(description);
    expect(others(after, "a3")).toEqual(others(before, "a3"));
  });

  test("name for a room, typed or on the map, furnishes it", () => {
    const row = rowOf(["door", "door"]);
    const typed = compose({ areas: row, theme: "tomb", rooms: [{ id: "a1", name: "Old Kitchen" }] });
    const mapped = compose({ areas: row.with(1, { ...row[1], name: "Old Kitchen" }), theme: "tomb" });
    const kitchen = COMMON_KITCHEN.features.map(({ name }) => name);
    for (const { name, features } of [typed.rooms[1], mapped.rooms[1]]) {
      expect(name).toBe("Old Kitchen");
      expect(kitchen).toContain(features[0].name);
    }
  });

  test("names replace ours everywhere, are never patterns, and change nothing else", () => {
    const names = Object.fromEntries(Object.keys(before.names).map((key, i) => [key, ` The {N|${i}} <relic> `]));
    const after = told({ names });
    const prose = proseOf(after).join("\n");
    expect(after.title).toBe("The {N|0} <relic>");
    expect(prose).toContain(" the {N|0} <relic>");
    expect(prose).not.toMatch(/[a-z,] The \{/);
    expect(Object.values(before.names).filter((name) => prose.includes(name))).toEqual([]);
    expect(after.rooms.map(diceOf)).toEqual(before.rooms.map(diceOf));
    expect(told({ names: { dungeon: " " } })).toEqual(before);
  });

  test.each([
    ["The Salt Vaults", "The Salt Vaults were dug. The lord of the Salt Vaults was mad."],
    ["Halls of Ash", "Halls of Ash were dug. The lord of Halls of Ash was mad."],
    ["The Abyss", "The Abyss was dug. The lord of the Abyss was mad."],
    ["Tomb of Kings", "Tomb of Kings was dug. The lord of Tomb of Kings was mad."],
  ])("name for the dungeon reads well in a sentence: %s", (dungeon, start) => {
    const [tomb] = BUILT_IN_THEMES.filter(({ id, origins }) => id === "tomb" && origins);
    const themes = [{ ...tomb, replaces: true, origins: ["<dungeon> was dug. The lord of <dungeon> was mad."] }];
    const { history } = compose({ areas: rowOf([]), theme: "tomb", themes, names: { dungeon } });
    expect(history.slice(0, start.length)).toBe(start);
  });

  test("choice of a faction's monsters fills its rooms, under the first", () => {
    const after = told({ factions: [{ id: "faction-1", monsters: ["ogres", " ORC ", ""] }] });
    const [faction] = after.factions;
    expect(faction.monsters).toEqual(["Ogre", "Orc"]);
    expect(kindsIn(heldBy(after, faction))).toEqual(["Ogre", "Orc"]);
    expect(roomIn(after, faction.leader.room).leader.monster).toBe("Ogre");
  });

  test("emptying of a leader's room moves the leader", () => {
    const faction = before.factions.find((each) => heldBy(before, each).length > 1);
    const after = told({ rooms: [{ id: faction.leader.room, contents: "empty" }] });
    const { leader } = after.factions.find(({ id }) => id === faction.id);
    expect(leader.room).not.toBe(faction.leader.room);
    expect(roomIn(after, leader.room).leader.name).toBe(faction.leader.name);
  });

  test("tables of traps stand in place of the theme's", () => {
    const { rooms } = compose({ areas }, "test", { traps: [{ name: "Banana skin" }] });
    expect([...new Set(rooms.flatMap(({ trap }) => trap?.name ?? []))]).toEqual(["Banana skin"]);
  });

  test("theme needs only names, an origin and a fate", () => {
    const trace = { name: "Comb", kind: "wall", seen: "Wax cells cover one wall.", details: ["<keeper> made it."] };
    const fate = {
      id: "swarm",
      history: "<culprit> let them out.",
      below: ["They went down."],
      relic: { name: "the Smoker", looks: "A tin pot.", power: "It calms bees." },
      traces: [trace],
      rumours: [{ text: "It hums.", true: true }],
    };
    const names = {
      dungeon: ["the Hive"],
      builders: ["the Keepers"],
      founder: ["Ann"],
      keeper: ["Bo"],
      culprit: ["Cy"],
    };
    const themes = [{ id: "hive", names, origins: ["<builders> dug <dungeon>."], fates: [fate] }];
    const level = told({ theme: "hive", themes });
    expect(level.history).toMatch(/^The Keepers dug the Hive\. Cy let them out\./);
    expect(level.rooms.flatMap(({ features }) => features)).toContainEqual({
      name: "Comb",
      kind: "wall",
      detail: "Bo made it.",
    });
    expect(level.rooms.filter(({ description }) => description.split(" ").length < 12)).toEqual([]);
  });
});
