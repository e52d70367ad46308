import { BATTERY, TRAIT_GRID, TRAIT_POWER } from "../../../src/treasure/devices/lists.js";
import { D66, type Result, type Table } from "../table.js";
import { clickToRoll } from "../words.js";

export const TRAIT_TABLE: Table = {
  key: "treasure/traits",
  name: "Trait grid",
  folder: "Savage Worlds",
  use: `Draw for a device of ${TRAIT_POWER}. If your campaign lacks the trait, the device is broken beyond repair.`,
  formula: D66,
  results: TRAIT_GRID.flatMap((traits, row) =>
    traits.map((name, column): Result => {
      const total = 10 * (row + 1) + column + 1;
      const description =
        name === BATTERY ? "A battery for a caster, with no power." : `${clickToRoll("1d6")}: 1–3 boost, 4–6 lower.`;
      return { range: [total, total], name, description };
    }),
  ),
};
