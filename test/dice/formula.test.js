import fc from "fast-check";
import { expect, test } from "vitest";
import { meanOfFormula, oddsOfFormula, rollFormula } from "../../src/dice/formula.js";
import { Random } from "../../src/dice/random.js";

test.each([
  ["2d6", 7],
  ["D8 + 1", 5.5],
  ["(1d6+1)*10", 45],
  ["1d4 x 10", 25],
  ["1d6*10+1d6", 38.5],
  ["d%", 50.5],
  ["0", 0],
  ...["", "lots", "2d", "1d0", "(1d6", "1d6+", "4d6kh3", "99999d6"].map((text) => [text, null]),
])("the mean of %j is %s", (text, mean) => {
  expect(meanOfFormula(text)).toBe(mean);
});

test("odds are exact, and refused where they would take too long", () => {
  expect(oddsOfFormula("2d6").get(7)).toBeCloseTo(1 / 6);
  expect(oddsOfFormula("1d6*10+1d6").size).toBe(36);
  expect(oddsOfFormula("1000d1000")).toBeNull();
});

test("any text is unreadable, or rolls a total that its odds allow", () => {
  const texts = fc
    .array(fc.constantFrom("d6", "2d4", "3", "+", "-", "*", "(", ")", " ", "x"))
    .map((parts) => parts.join(""));
  const holds = (text) => {
    const total = rollFormula(text, new Random(text));
    expect(total === null).toBe(meanOfFormula(text) === null);
    if (total !== null) expect(oddsOfFormula(text)?.has(total) ?? true).toBe(true);
  };
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 2000 });
});

test("near-equal seeds start without a pattern", () => {
  const firsts = Array.from({ length: 6000 }, (_, room) => new Random(`a/r${room}`).roll(6));
  const repeats = firsts.filter((face, index) => face === firsts[index - 1]).length;
  expect(repeats / firsts.length).toBeCloseTo(1 / 6, 1);
});
