import fc from "fast-check";
import { expect, test } from "vitest";
import { countedName, levelInName } from "../../src/stocking/typed.js";

test.each([
  ["Salt Vaults - Level 2", "Salt Vaults", 2],
  ["Salt Vaults, LEVEL12 ", "Salt Vaults", 12],
  ["Salt Vaults (lvl. 3)", "Salt Vaults", 3],
  ["Level 4", "", 4],
  ["Sea Level 400", "Sea Level 400", 1],
  ["Area 51", "Area 51", 1],
])("the scene %j is %j, level %i", (name, dungeon, level) => {
  expect(levelInName(name)).toEqual({ dungeon, level });
});

test.each([
  ["an ogre", 1, "ogre"],
  [" Two  ogres", 2, "ogres"],
  ["the three ogres", 3, "ogres"],
  ["One-Eyed Ogre", 1, "One-Eyed Ogre"],
  ["2 xorns", 2, "xorns"],
  ["Hydra (5 HD)", 1, "Hydra (5 HD)"],
])("%j is %i of %j", (typed, count, words) => {
  expect(countedName(typed)).toEqual({ count, words });
});

test("a count is read on either side of any name", () => {
  const forms = ["# @", "#x @", "# × @", "@ x#", "@ ×#", "@ (#)"];
  const names = fc.stringMatching(/^[b-m]{3,9}( [b-m]{3,9})?$/);
  const holds = fc.property(
    fc.constantFrom(...forms),
    fc.integer({ min: 1, max: 999 }),
    names,
    (form, count, words) => {
      expect(countedName(form.replace("#", count).replace("@", words))).toEqual({ count, words });
    },
  );
  fc.assert(holds, { seed: 1 });
});
