// The smallest and largest levels, and input that is refused.
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine.js";
import { roomsOf } from "../stocking/levels.js";
import { compose, looseEndsOf, proseOf, randomMap, rowOf, seeds } from "./levels.js";

describe("any size", () => {
  test.each([0, 1, 2, 3, 5, 9])("%i rooms, with a map or without", (length) => {
    for (const seed of seeds(6)) {
      for (const level of [
        compose({ areas: randomMap(seed, length) }, seed),
        compose({ rooms: roomsOf(length) }, seed),
      ]) {
        expect(level.rooms.filter(({ description }) => description)).toHaveLength(length);
        expect(looseEndsOf(level)).toEqual([]);
        expect(proseOf(level).filter((text) => /^$|[<>]|undefined/.test(text))).toEqual([]);
        if (length < 2) expect(level.factions).toEqual([]);
      }
    }
  });

  test("with no map, the first room is the way in, and nothing is said of doors or the compass", () => {
    for (const seed of seeds(10)) {
      const level = compose({ rooms: roomsOf(30) }, seed);
      expect(level.entrances).toEqual(["r0"]);
      expect(level.threads.length).toBeGreaterThanOrEqual(3);
      expect(level.threads.filter(({ door }) => door)).toEqual([]);
      expect(level.history).not.toMatch(/hold the (north|south|east|west)/);
    }
  });

  test("400 rooms are all described", () => {
    const level = compose({ areas: randomMap("large", 400) });
    expect(
      level.rooms.filter(({ name, description, features }) => name && description && features[0].detail),
    ).toHaveLength(400);
    expect(level.factions).toHaveLength(4);
    expect(looseEndsOf(level)).toEqual([]);
  });
});

test.each([
  ["theme", { theme: "no such theme" }],
  ["level", { level: 0 }],
  ["mostFactions", { mostFactions: 5 }],
  ["rooms", { rooms: [{ id: "a1" }, { id: "a1" }] }],
  ["rooms", { areas: undefined, rooms: roomsOf(2001) }],
  ["areas", { areas: [...rowOf([]), ...rowOf([])] }],
  ["areas", { areas: rowOf(Array(2000).fill("door")) }],
  ["areas.0.kind", { areas: [{ ...rowOf([])[0], kind: "shed" }] }],
  ["above.0.theme", { above: [{}] }],
  ["native", { native: "Nobody" }],
  ["factions.0.monsters", { factions: [{ id: "faction-1", monsters: ["Nobody"] }] }],
  ["factions.0.monsters", { factions: [{ id: "faction-1", monsters: Array(6).fill("Orc") }] }],
  ["themes.0.names.dungeon", { themes: [{ id: "mine own" }] }],
  ["themes.0.air.0.needs", { themes: [{ id: "tomb", air: [{ text: "Damp.", needs: "soggy" }] }] }],
  ["themes.0.air.0.text", { themes: [{ id: "tomb", air: [{ text: "<nobody> was here." }] }] }],
])("bad input is refused by the name of its field: %s", (field, request) => {
  const run = () => compose({ areas: randomMap("bad"), ...request });
  expect(run).toThrow(InputError);
  expect(run).toThrow(expect.objectContaining({ field }));
});
