// Properties of the small parsers. Those of formulas, money, Hit Dice, names, code lists and rows lie beside their examples.
import fc from "fast-check";
import { expect, test } from "vitest";
import { meanOfFormula, oddsOfFormula } from "../../src/dice/formula.js";
import { Random } from "../../src/dice/random.js";
import { firstDice, parseAppearing } from "../../src/monsters/appearing.js";
import { parseHitDice } from "../../src/monsters/hit-dice.js";
import { numberAt } from "../../src/systems/data.js";
import { parsePath } from "../../src/systems/generic.js";
import { spell } from "../../src/tables/pattern.js";
import { parseCode } from "../../src/treasure/letters.js";

const of = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const words = fc.array(fc.stringMatching(/^[a-m]{1,6}$/), { minLength: 1, maxLength: 4 });
const forAll = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 300 });

test("a code's case and separators never matter, and its length always does", () => {
  forAll(fc.stringMatching(/^[a-zA-Z]{4,8}$/), of("", " ", ", ", "-", " – ", "\u00a0"), (letters, separator) => {
    expect(parseCode(` ${[...letters].join(separator)} `)).toBe(letters.length === 6 ? letters.toUpperCase() : null);
  });
});

test("a range of monsters becomes dice with the same ends", () => {
  forAll(between(0, 12), between(1, 40), of("-", " – ", "—"), (least, span, dash) => {
    const totals = [...oddsOfFormula(firstDice(`${least}${dash}${least + span}`)).keys()];
    expect([Math.min(...totals), Math.max(...totals)]).toEqual([least, least + span]);
  });
});

test("whatever is read as a number appearing can be rolled", () => {
  const parts = fc.array(of("2d4", "d6", "3", " x ", "-", "+", "(", ")", ", ", " lair ", "Wild "), { maxLength: 4 });
  forAll(parts, (text) => {
    const { number = "1", lairNumber = "1" } = parseAppearing(text.join(" "));
    expect([number, lairNumber].map(meanOfFormula)).not.toContain(null);
  });
});

test("a pattern spells one of its choices", () => {
  forAll(words, fc.string(), (choices, seed) => {
    const spelt = spell(`a {${choices.join("|")}} [loaf|loaves]`, new Random(seed));
    expect(choices.map((choice) => `a ${choice} loaf`)).toContain(spelt);
  });
});

test("a data path is the same however it is copied", () => {
  forAll(words, of("", "@", "system.", "actor.system."), of(".", "?.", " . "), (keys, start, dot) => {
    expect(parsePath(` ${start}${keys.join(dot)} `)).toBe(keys.join("."));
  });
});

test("a sheet's number is the same with separators and stars", () => {
  forAll(fc.nat(), of(",", " ", "'", ""), of("", "*", " xp"), (xp, separator, note) => {
    expect(numberAt({ xp: xp.toLocaleString("en").replaceAll(",", separator) + note }, "xp")).toBe(xp);
  });
});

test("Hit Dice may be hit points with stops, and are never too many to count", () => {
  expect(["1 h.p.", "9".repeat(24)].map(parseHitDice)).toEqual([0.5, null]);
});
