// What one part of a level says must not be belied by another.
import { expect, test } from "vitest";
import { isLiving, sizeOfHoard } from "../../src/stocking/furnishings.js";
import { BUILT_IN_THEMES, COMMON } from "../../src/story/themes.js";
import { ORC, roomsOf, WOLF } from "../stocking/levels.js";
import { compose, inhabited, randomMap, rowOf, seeds } from "./levels.js";

const SKELETON = { name: "Skeleton", hd: 1 };
const WIGHT = { name: "Wight", hd: 2 };
const levels = (request, count = 6) => seeds(count).map((seed) => compose({ rooms: roomsOf(20), ...request }, seed));

/** A theme with no rows of its own but these. */
const themed = (rows, fate = {}) => ({
  theme: "trial",
  themes: [
    {
      id: "trial",
      names: { dungeon: ["Trial"], builders: ["the Old"], founder: ["Ann"], keeper: ["Bea"], culprit: ["Cy"] },
      origins: ["It was dug."],
      fates: [
        {
          id: "fell",
          history: "It fell.",
          below: ["It goes on."],
          relic: { name: "the Cup", looks: "A cup.", power: "It pours." },
          traces: [{ name: "Gong", kind: "other", seen: "A gong hangs here.", details: ["<dead> come.", "It rings."] }],
          rumours: [{ text: "<dead> know you.", true: true }],
          ...fate,
        },
      ],
      ...rows,
    },
  ],
});

test("details and rumours speak of the dead only where a faction is of them", () => {
  const saidWith = (monster) =>
    levels({ ...themed(), monsters: [monster] }, 10).flatMap(({ rooms, rumours }) => [
      ...rooms.flatMap(({ features }) => features.map(({ detail }) => detail)),
      ...rumours.map(({ text }) => text),
    ]);
  expect(saidWith(SKELETON)).toEqual(expect.arrayContaining(["The dead come.", "The dead know you."]));
  expect(saidWith(ORC).filter((text) => /(come|know you)\.$/.test(text) && text.length < 20)).toEqual([]);
});

test("every feature has a detail for a level with neither the dead nor made things", () => {
  const features = [...COMMON, ...BUILT_IN_THEMES].flatMap(({ purposes = [], fates = [], features = [] }) => [
    ...purposes.flatMap((purpose) => purpose.features),
    ...fates.flatMap(({ traces }) => traces),
    ...features,
  ]);
  expect(features.filter(({ details }) => details.every((text) => /<(dead|made)>/.test(text)))).toEqual([]);
});

test("the silent dead offer nothing that takes words", () => {
  const row = { ways: "dead", names: ["the Choir"], came: "They sang.", wants: "rest", offers: "a song" };
  const request = themed({}, { factions: [{ ...row, needs: "speaking" }] });
  const sings = (monster) => levels({ ...request, monsters: [monster] }, 1)[0].factions[0].offers === "a song";
  expect([sings(WIGHT), sings(SKELETON)]).toEqual([true, false]);
});

test("beasts are named by the locals, and folk by themselves", () => {
  const historyOf = (monster) => levels({ monsters: [monster] }, 1)[0].history;
  expect(historyOf(WOLF)).toContain("(the locals' name for the wolves) hold the level.");
  expect(historyOf(ORC)).toContain("(orcs) hold the level.");
});

test("no two factions hold the same ground, and a secret meeting is between two of them", () => {
  for (const seed of seeds(30)) {
    const { history, factions, threads } = compose({ areas: randomMap(seed, 10 + 5 * (seed.slice(1) % 8)) }, seed);
    const grounds = [...history.matchAll(/\) hold (the [^.]*)/g)].map(([, ground]) => ground);
    expect(new Set(grounds).size).toBe(grounds.length);
    for (const { text } of threads.filter(({ kind }) => kind === "meeting")) {
      expect(factions.filter(({ name }) => text.includes(name))).toHaveLength(2);
    }
  }
});

test("a keeper with beasts is told as such", () => {
  const manners = COMMON.flatMap((file) => file.manners ?? []).filter(({ needs }) => needs.includes("beasts"));
  const kept = levels({ monsters: [{ name: "Goblin", hd: 1 }, WOLF], native: "Goblin", mostFactions: 1 })
    .flatMap(inhabited)
    .filter(({ monsters, leader }) => monsters.length > 1 && !leader);
  expect(kept.length).toBeGreaterThan(0);
  for (const { manner } of kept) expect(manners.map(({ text }) => text)).toContain(manner);
});

test("a purse needs no cart for the livestock that comes with it", () => {
  const containers = [...COMMON, ...BUILT_IN_THEMES].flatMap((file) => file.containers ?? []);
  const bulkyOnly = containers.filter(({ needs = "" }) => needs.split(" ").includes("bulky"));
  const goodsOf = (hoard) => ({ ...hoard, lots: hoard.lots.filter((lot) => !isLiving(lot)) });
  const mixed = levels({ level: 1 }, 40)
    .flatMap(({ rooms }) => rooms)
    .filter(({ container, treasure }) => container && treasure && sizeOfHoard(treasure) === "bulky")
    .filter(({ treasure }) => sizeOfHoard(goodsOf(treasure)) !== "bulky");
  expect(mixed.length).toBeGreaterThan(0);
  expect(mixed.filter(({ container }) => bulkyOnly.some(({ text }) => container.startsWith(text)))).toEqual([]);
});

test("a map with many ways in has no second porch", () => {
  const areas = rowOf(Array(11).fill("door")).map((area, i) => ({ ...area, entrance: i % 2 === 0 }));
  const names = levels({ areas, rooms: [], theme: "prison" }).flatMap(({ rooms }) => rooms.map(({ name }) => name));
  expect(names.filter((name) => /^Second/.test(name))).toEqual([]);
});
