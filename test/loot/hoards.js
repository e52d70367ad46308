import fc from "fast-check";
import { rollHoard } from "../../src/engine.js";
import { COINAGES } from "../../src/money/coinage.js";

const request = fc.record({
  method: fc.constant("shares"),
  coinage: fc.constantFrom(...Object.values(COINAGES)),
  multiplier: fc.constantFrom(1, 0.01, 0.33),
  monsters: fc.tuple(
    fc.record({
      code: fc.stringMatching(/^[A-Z]{6}$/),
      hd: fc.constantFrom(0.5, 1, 3, 12),
      count: fc.integer({ min: 1, max: 8 }),
    }),
  ),
});

/** Real hoards, of every kind of goods and in every coinage. */
export const hoards = fc.tuple(request, fc.string()).map(([request, seed]) => rollHoard(request, { seed }));

export const forAll = (arbitraries, holds, numRuns = 300) =>
  fc.assert(fc.property(...arbitraries, holds), { seed: 1, numRuns });

export const sum = (list, of) => list.reduce((total, entry) => total + of(entry), 0);
