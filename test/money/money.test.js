import fc from "fast-check";
import { expect, test } from "vitest";
import { COINAGES } from "../../src/money/coinage.js";
import { formatMoney } from "../../src/money/format.js";
import { parseMoney } from "../../src/money/parse.js";

test.each([
  ["1,200gp", 120_000],
  ["1 200 GP", 120_000],
  ["1.200,50 gp", 120_050],
  ["12 gp, 5 sp and 3 copper pieces", 1253],
  ["2.5", 250],
  ["2,5 gold", 250],
  ["0.125 g.p.", 13],
  ...["1.200 gp", "", "lots", "5 pp", "-5 gp", "5 gp or so", "3 4"].map((text) => [text, null]),
])("%j is %s cp", (text, value) => {
  expect(parseMoney(text, COINAGES.standard)).toBe(value);
});

test("money reads back as it is written", () => {
  const holds = (value, coinage) => expect(parseMoney(formatMoney(value, coinage), coinage)).toBe(value);
  const property = fc.property(fc.nat(), fc.constantFrom(...Object.values(COINAGES)), (...args) => void holds(...args));
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a silver standard quotes silver", () => {
  expect(formatMoney(4800, COINAGES.lotfp, 10)).toBe("480 sp");
});
