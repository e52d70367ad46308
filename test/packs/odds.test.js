import { describe, expect, test } from "vitest";
import { rollDevice, rollHoard, rollMonsterLevel, stockLevel } from "../../src/engine.js";
import { PUBLISHED_CODES } from "../../src/monsters/codes.js";
import { flatten } from "../../src/tables/draw.js";
import { writeRow } from "../../src/tables/results.js";
import { BUILT_IN } from "../../src/tables/slots.js";
import { word } from "../../scripts/packs/words.js";
import { readBack } from "./read-back.js";

const { documents } = await readBack();
const tables = [...documents.values()].filter((source) => source.results);
const named = (name) => tables.find((table) => table.name.replace(/^[A-Y]: /, "") === name);
const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const resultOn = (table, total) => table.results.find(({ range }) => range[0] <= total && total <= range[1]);
const typed = (...rolls) => ({ seed: "odds", dice: { roll: () => rolls.shift() ?? 1 } });

/** The chance of each result's name, following nested tables `depth` deep. */
function chancesOn(table, depth = Infinity, share = 1, chances = {}) {
  const sides = Number(table.formula.slice(2));
  for (const { name, range, documentUuid } of table.results) {
    const chance = (share * (range[1] - range[0] + 1)) / sides;
    if (documentUuid && depth > 0) chancesOn(documents.get(documentUuid), depth - 1, chance, chances);
    else chances[name] = (chances[name] ?? 0) + chance;
  }
  return chances;
}

/** For what the engine takes from its seed: each name comes up within four standard errors of its chance. */
function expectSampleToFit(sample, chances) {
  expect(new Set(sample)).toEqual(new Set(Object.keys(chances)));
  for (const [name, chance] of Object.entries(chances)) {
    const seen = sample.filter((each) => each === name).length / sample.length;
    expect(Math.abs(seen - chance), name).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / sample.length));
  }
}

test.each(Object.keys(BUILT_IN))("the table for %s has the engine's rows at the engine's odds", (slot) => {
  const expected = flatten(BUILT_IN[slot]).map((row) => [writeRow(row).name, expect.closeTo(row.odds, 9)]);
  expect(chancesOn(named(word(`Tables.Slots.${slot}`)))).toEqual(Object.fromEntries(expected));
});

test.each(Object.entries(PUBLISHED_CODES))("each face of the %s's table is the engine's share", (name, code) => {
  for (const face of faces(6)) {
    const request = { method: "shares", monsters: [{ code, hd: 1, count: 1 }], precious: "flat" };
    const [lot] = rollHoard(request, typed(face)).lots;
    const result = resultOn(named(`${name} (${code})`), face);
    expect(result.name.toLowerCase()).toBe(lot?.kind ?? "zilch");
    if (lot) expect(result.description).toContain(lot.value ? `Worth ${lot.value / 100} gp × HD` : "Unpriced");
  }
});

describe("the XP budget's tables, face by face", () => {
  const elves = { method: "xp", monsters: [{ hd: 1, count: 1000 }] };

  test.each(faces(12))("%i", (face) => {
    const silver = { Low: 20_000, Medium: 40_000, High: 100_000 }[resultOn(named("Lair: value"), face).name];
    expect(rollHoard(elves, typed(face)).value).toBe(silver * 10);

    const style = resultOn(named("Lair: style"), face).name.toLowerCase();
    expect(rollHoard(elves, typed(5, face)).lots).toEqual(rollHoard({ ...elves, style }, typed(5)).lots);

    const pockets = (...dice) => rollHoard({ ...elves, wandering: true }, typed(...dice)).lots;
    expect(pockets(face).length > 0).toBe(resultOn(named("Pockets"), face).type === "document");
    expect(pockets(12, face)[0].kind).toBe(resultOn(named("Pockets: what is in them"), face).name.toLowerCase());
  });
});

const coveringLevel = (start, column, level) =>
  tables.filter(({ name }) => {
    const [, from, to = from, open] =
      new RegExp(`^${start} levels? (\\d+)(?:–(\\d+))?(\\+)? \\(${column}`).exec(name) ?? [];
    return from <= level && (open || level <= to);
  });

describe.each(["uniform", "classic"])("%s", (column) => {
  test.each([...faces(14), 100])("dungeon level %i has one table, with the engine's monster levels", (level) => {
    const found = coveringLevel("Monster on dungeon", column, level);
    expect(found).toHaveLength(1);
    expect(faces(6).map((face) => documents.get(resultOn(found[0], face).documentUuid).name)).toEqual(
      faces(6).map((face) => `Monsters of level ${rollMonsterLevel({ level, table: column }, typed(face))}`),
    );
  });

  test.each([1, 3, 4, 7, 8, 12, 13])("treasure on level %i has the engine's coins and chances", (level) => {
    const [table] = coveringLevel("Treasure,", column, level);
    const hoards = faces(600).map((seed) => rollHoard({ method: "depth", level, table: column }, { seed: `${seed}` }));
    const lotsOf = (kind) => hoards.map(({ lots }) => lots.find((lot) => lot.kind === kind));
    expectSampleToFit(
      lotsOf("gold").map((lot) => (lot ? "Silver and gold" : "Silver")),
      chancesOn(table),
    );

    const { description } = resultOn(table, 1);
    const [silver, gold] = [...description.matchAll(/1d(\d+)\*(\d+)/g)].map(([, sides, times]) =>
      faces(Number(sides)).map((face) => face * times),
    );
    expect(new Set(lotsOf("silver").map((lot) => lot.value / 10))).toEqual(new Set(silver));
    expect(new Set(lotsOf("gold").flatMap((lot) => (lot ? lot.value / 100 : [])))).toEqual(new Set(gold));

    const found = [lotsOf("gems"), lotsOf("jewellery"), hoards.map(({ magic }) => magic[0])];
    const percents = [...description.matchAll(/\{(\d+)%\}/g)].map(([, percent]) => percent / 100);
    found.forEach((sample, index) => {
      const chance = percents[index];
      expectSampleToFit(sample.map(Boolean).map(String), { true: chance, false: 1 - chance });
    });
  });
});

describe("what deep hoards hold", () => {
  const hoards = faces(6000).map((seed) => rollHoard({ method: "depth", level: 13 }, { seed: `deep ${seed}` }));
  const piecesOf = (kind) =>
    hoards
      .flatMap(({ lots }) => lots.filter((lot) => lot.kind === kind).flatMap((lot) => lot.items))
      .flatMap(({ quantity, unitValue }) => Array(quantity).fill(unitValue / 100));
  const figureIn = (text) => Number(/[\d,]+(?= gp)/.exec(text)[0].replace(",", ""));

  test("magic and maps", () => {
    const names = hoards.flatMap(({ magic }) => magic);
    const sample = names.map(({ name, category }) =>
      category === "map" ? name : word(`Tables.Slots.magic-${category}`),
    );
    expectSampleToFit(sample, chancesOn(named("Magic item or map"), 1));
  });

  test("gems, stepping up one time in six", () => {
    const chances = {};
    for (const { name, description } of faces(100).map((face) => resultOn(named("Gem value"), face))) {
      chances[figureIn(name)] = (chances[figureIn(name)] ?? 0) + 5 / 600;
      chances[figureIn(description)] = (chances[figureIn(description)] ?? 0) + 1 / 600;
    }
    expectSampleToFit(piecesOf("gems").map(String), chances);
  });

  test("jewellery", () => {
    const mean = Object.entries(chancesOn(named("Jewellery value"))).reduce((sum, [name, chance]) => {
      const [dice, sides] = name.match(/\d+/g).map(Number);
      return sum + (chance * dice * (sides + 1) * figureIn(name)) / 2;
    }, 0);
    const pieces = piecesOf("jewellery");
    expect(pieces.reduce((sum, gp) => sum + gp) / pieces.length / mean).toBeCloseTo(1, 1.5);
  });
});

test.each([
  ["d6", "Room, one d6"],
  ["d6-traps", "Room, one d6, with traps"],
  ["thirds", "Room, thirds"],
])("the %s room table stocks as the engine does", (table, name) => {
  const rooms = faces(2000).map((id) => ({ id: `${id}` }));
  const plan = stockLevel({ rooms, level: 1, table, method: "tally" }, { seed: "rooms" });
  expectSampleToFit(
    plan.rooms.map(({ contents }) => word(`Key.Contents.${contents}`)),
    chancesOn(named(name)),
  );
});

test("the novice powers and the trait grid answer to the engine's dice", () => {
  const powers = named("Novice powers");
  const traitFace = powers.results.find(({ name }) => name === "Boost/Lower Trait").range[0];
  for (const face of faces(20)) {
    expect(rollDevice({ rank: "novice" }, typed(face)).power).toBe(resultOn(powers, face).name);
  }
  for (const row of faces(6)) {
    for (const column of faces(6)) {
      const { trait = "Power Points" } = rollDevice({ rank: "novice" }, typed(traitFace, row, column));
      expect(resultOn(named("Trait grid"), 10 * row + column).name).toBe(trait);
    }
  }
});
