// The rows that every theme shares must not give themselves away from one dungeon to the next.
import { expect, test } from "vitest";
import { listThemes } from "../../src/story/book.js";
import { Dealer, pileOf } from "../../src/story/dealer.js";
import { COMMON } from "../../src/story/themes.js";
import { isSpeaking } from "../../src/story/ways.js";
import { compose, randomMap, seeds } from "./levels.js";

const rowsOf = (...lists) => COMMON.flatMap((file) => lists.flatMap((list) => file[list] ?? []));

/** Whether a level used a row: the level below would not find it fresh. */
function usedBy({ memory }) {
  const below = new Dealer("below", memory.spent);
  return (row) => !below.isFresh(row);
}

test("a row that follows many misfits is dealt about as often as its fellows", () => {
  const rows = seeds(60);
  const fitting = rows.slice(50);
  const dealt = seeds(3000).map((seed) => new Dealer(seed).any(pileOf(rows), "hand", (row) => fitting.includes(row)));
  const counts = fitting.map((row) => dealt.filter((each) => each === row).length);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.5);
});

test("no shared row is in more than one small level in six", () => {
  const themes = listThemes();
  const levels = seeds(180).map((seed, i) =>
    usedBy(compose({ areas: randomMap(seed, 13), theme: themes[i % themes.length].id, level: 1 + (i % 5) }, seed)),
  );
  const rows = rowsOf(
    "activities",
    "manners",
    "errands",
    "leaders",
    "views",
    "factions",
    "traps",
    "hiding",
    "containers",
  );
  const counts = rows.map((row) => levels.filter((used) => used(row)).length);
  expect(counts.filter(Boolean).length).toBeGreaterThan(rows.length / 2);
  expect(rows.filter((_, i) => counts[i] > levels.length / 6)).toEqual([]);
});

test.each([
  ["Wight", true],
  ["Mummy Lord", true],
  ["Goblin", true],
  ["Skeleton", false],
  ["Ogre Zombie", false],
  ["Shadow", false],
  ["Wolf", false],
])("whether a %s speaks is %s", (name, speaks) => {
  expect(isSpeaking({ name, hd: 2 })).toBe(speaks);
});

test("only the dead that can speak are given speech", () => {
  const speeches = rowsOf("activities", "manners", "errands", "leaders").filter(({ needs = "" }) =>
    needs.split(" ").includes("speaking"),
  );
  const speaks = (name) =>
    seeds(8).some((seed) =>
      speeches.some(usedBy(compose({ areas: randomMap(seed, 13), monsters: [{ name, hd: 2 }] }, seed))),
    );
  expect([speaks("Wight"), speaks("Skeleton")]).toEqual([true, false]);
});
