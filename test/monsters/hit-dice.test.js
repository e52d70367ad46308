import fc from "fast-check";
import { expect, test } from "vitest";
import { firstDice, parseAppearing, typedDice } from "../../src/monsters/appearing.js";
import { formatHitDice, parseHitDice } from "../../src/monsters/hit-dice.js";

const each = (cases) => cases.flatMap(([value, ...texts]) => texts.map((text) => [text, value]));

test.each(
  each([
    [
      3,
      "3",
      "3+1",
      "3 + 1**",
      "3d8+1",
      "3D8 - 2",
      " 3 ",
      "HD 3",
      "3 HD",
      "3hd",
      "Hit Dice: 3",
      "3* (13hp)",
      "３",
      "3.0",
    ],
    [1, "1", "1-1", "1–1", "1d8", "d8", "1d8-1", "1+1"],
    [0.5, "½", "1/2", "1⁄2", "¼", "0.5", "0,5", ".25", "0", "1hp", "1 hit point", "1d4", "1d4 hp", "1d8 / 2", "<1"],
    [7, "7-9", "7 to 9", "7—9", "7..9", "HD 7-9 [varies]"],
    [10, "10 + 1d4hp", "10+"],
    [null, "", "lots", "-", "special", "3 1", "-3", "1½", "three", "d", "3".repeat(201)],
  ]),
)("Hit Dice %j are %s", (text, hd) => {
  expect(parseHitDice(text)).toBe(hd);
});

test("a label, a modifier, stars, a note and spaces never change the number of dice", () => {
  const of = fc.constantFrom;
  const parts = [
    of("", "HD ", "hd: "),
    fc.integer({ min: 2, max: 100 }),
    of("", "d8", "D10"),
    of("", "+1", " - 2"),
    of("", "*", "**"),
    of("", " (9 hp)", " "),
  ];
  fc.assert(
    fc.property(...parts, (...text) => parseHitDice(text.join("")) === text[1]),
    { seed: 1 },
  );
});

test("any text is ½, a whole number or unknown, and what is read can be written and read again", () => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."0123d+-/*(). hp½") }));
  const property = fc.property(texts, (text) => {
    const hd = parseHitDice(text);
    return hd === null || ((hd === 0.5 || (Number.isInteger(hd) && hd > 0)) && parseHitDice(formatHitDice(hd)) === hd);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test.each(
  each([
    ["2d4", "2d4", "2D4", "2-8", "2 – 8"],
    ["1d6*10", "1d6 x 10", "d6×10", "1d6 * 10"],
    ["1d6-1", "1d6-1", "0-5"],
    ["1d3+2", "3-5"],
    ["(1d6+1)*10", "(1d6+1)*10"],
    ["0", "0"],
  ]),
)("a number appearing of %j is %s", (text, formula) => {
  expect([firstDice(text), typedDice(text)]).toEqual([formula, formula]);
});

test.each([
  ["2d4, Wild 3d6, Lair 10d6", "2d4", "10d6"],
  ["1d3 or 1d6 (in lair)", "1d3", "1d6"],
  ["Wild 1d4", "0", "1d4"],
  ["domestic only", "0", undefined],
  ["Varies", undefined, undefined],
])("%j is %s in a dungeon and %s in a lair", (text, number, lairNumber) => {
  expect(parseAppearing(text)).toEqual({ number, lairNumber });
});
