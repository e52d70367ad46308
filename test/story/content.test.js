import { describe, expect, test } from "vitest";
import { check } from "../../src/input.js";
import { listThemes } from "../../src/story/book.js";
import { themeSchema } from "../../src/story/theme.js";
import { BUILT_IN_THEMES, COMMON } from "../../src/story/themes.js";

const FILES = [...COMMON, ...BUILT_IN_THEMES];
const rowsOf = (id, list) => FILES.filter((file) => file.id === id).flatMap((file) => file[list] ?? []);

const featuresOf = (id) => [
  ...rowsOf(id, "purposes").flatMap(({ features }) => features),
  ...rowsOf(id, "fates").flatMap(({ traces }) => traces),
  ...rowsOf(id, "features"),
  ...rowsOf(id, "signs"),
];
const readAloud = (id) => [
  ...[...featuresOf(id), ...rowsOf(id, "specials")].map(({ seen }) => seen),
  ...rowsOf(id, "air").map(({ text }) => text),
];
const proseOf = (id) => [...readAloud(id), ...featuresOf(id).flatMap(({ details }) => details)];
const sentencesOf = (id) => proseOf(id).flatMap((text) => text.toLowerCase().split(/(?<=[.!?])\s+/));
const wordCount = (text) => text.replace(/\|[^}]*/g, "").split(" ").length;

describe.each(["common", ...listThemes().map(({ id }) => id)])("%s", (id) => {
  test("is in the format", () => {
    for (const file of FILES.filter((each) => each.id === id)) expect(check(themeSchema, file)).toEqual(file);
  });

  test("has no sentence twice, nor one of the common rows'", () => {
    const sentences = [...sentencesOf(id), ...(id === "common" ? [] : sentencesOf("common"))].sort();
    expect(sentences.filter((sentence, i) => sentence === sentences[i + 1])).toEqual([]);
  });

  test("names each relic in the singular, since it takes a verb", () => {
    const relics = [...rowsOf(id, "relics"), ...rowsOf(id, "fates").map(({ relic }) => relic)];
    expect(relics.filter(({ name }) => /[^s]s$/.test(name.split(" of ")[0]))).toEqual([]);
  });

  test("opens a sentence about the dungeon only with a verb that can be made plural", () => {
    const text = JSON.stringify(FILES.filter((file) => file.id === id));
    expect(text.match(/("|[.!?] )<dungeon> (?!was|is|has)[a-z]+s\b/g)).toBeNull();
  });

  test("is written in whole sentences", () => {
    expect(proseOf(id).filter((text) => !/^["{<A-Z].*[.!?]"?$/.test(text) || /\ba \{?[aei]| {2}/.test(text))).toEqual(
      [],
    );
  });

  test("has no 'a' before a vowel or a mark, nor a stray space", () => {
    const texts = JSON.stringify(FILES.filter((file) => file.id === id)).split(/(?<!\\)"/);
    expect(texts.filter((text) => /\b[Aa] (\{([^}]*\|)?)?([aei]|<(?!damage|depth))| {2}| [,.]/.test(text))).toEqual([]);
  });

  test("calls a room's monsters 'they' only where there are several", () => {
    const ends = rowsOf(id, "threads").flatMap(({ from, here, to, there }) => [
      { needs: from, text: here },
      { needs: to, text: there },
    ]);
    const isOfMonsters = ({ needs = "" }) => /(?<!!)\b(folk|dead|wild|made|cunning|held|loner|lair)\b/.test(needs);
    const plural = [...ends, ...rowsOf(id, "manners")].filter(({ text }) =>
      /(^|[.!?] )(They|Their|One of them)\b/.test(text),
    );
    expect(plural.filter((row) => isOfMonsters(row) && !/(?<!!)group/.test(row.needs))).toEqual([]);
  });

  test("reads aloud briefly, and neither addresses the players nor names what they cannot know", () => {
    expect(readAloud(id).filter((text) => wordCount(text) > 26 || /\byour?\b|</i.test(text))).toEqual([]);
  });

  test("puts a purpose only beside one that exists", () => {
    const purposes = [...rowsOf(id, "purposes"), ...rowsOf("common", "purposes")];
    const names = purposes.flatMap((purpose) => purpose.names);
    expect(purposes.flatMap(({ beside = [] }) => beside).filter((name) => !names.includes(name))).toEqual([]);
  });
});

test.each(listThemes())("$id has enough for three levels", ({ id }) => {
  expect(rowsOf(id, "purposes").length).toBeGreaterThanOrEqual(20);
  expect(rowsOf(id, "fates").length).toBeGreaterThanOrEqual(3);
  expect(featuresOf(id).filter(({ details }) => details.length < 2)).toEqual([]);
  // Lower down, <relic> is another thing than the fate's own.
  expect(rowsOf(id, "fates").flatMap(({ below }) => below.filter((text) => text.includes("<relic>")))).toEqual([]);
});
