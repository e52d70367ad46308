import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BESTIARY } from "../../src/monsters/bestiary.js";
import { levelInName } from "../../src/stocking/level-name.js";
import { countedName, guardiansInWords, readGuardians } from "../../src/stocking/typed-guardians.js";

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

describe("typed guardians", () => {
  const own = ["Dragon, White", "Ogre Zombie", "Strahd, the Vampire"].map((name) => ({ name, hd: 6 }));
  const read = (typed) => {
    const result = readGuardians(typed, BESTIARY, own);
    return result.guardians?.map(({ count, name }) => `${count} ${name}`).join("; ") ?? result;
  };

  test.each([
    ["1 ogre and 4 goblins", "1 Ogre; 4 Goblin"],
    ["An OGRE, two wolves, and 2D4 goblins ", "1 Ogre; 2 Wolf; 2d4 Goblin"],
    ["ogre + 1d4 + 1 orcs & d6 giant rats", "1 Ogre; 1d4+1 Orc; 1d6 Giant Rat"],
    ["troll with goblins (2–8)", "1 Troll; 2d4 Goblin"],
    ["2 Dragon, White; ogre", "2 White Dragon; 1 Ogre"],
    ["1 ogre, 2 zombies", "1 Ogre; 2 Zombie"],
    [" , ", ""],
    ["1 ogre and 4 snarks", { problem: "unknown", words: "snarks" }],
    ["0 ogres", { problem: "count", words: "0 ogres" }],
    ["900d6 orcs", { problem: "count", words: "900d6 orcs" }],
    ["orc, ".repeat(11), { problem: "many", words: "" }],
  ])("%j is read whole or not at all", (typed, expected) => {
    expect(read(typed)).toEqual(expected);
  });

  test("are read back from their own words", () => {
    const guardians = own.map((monster, i) => ({ ...monster, count: ["2d4", 3, 1][i] }));
    expect(readGuardians(guardiansInWords(guardians), own)).toEqual({ guardians });
  });
});

test("whatever is typed for guardians, the answer is guardians or a problem", () => {
  const pieces = fc.constantFrom(..."1 0 999 d 6 + - – x × ( ) , ; and ogre orcs the".split(" "), " ");
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(pieces, { maxLength: 200 }).map((all) => all.join("")),
  );
  const answers = (typed) => {
    const { guardians, problem } = readGuardians(typed, BESTIARY);
    return guardians ? guardians.every(({ count }) => count >= 1 || /d/.test(count)) : !!problem;
  };
  fc.assert(fc.property(texts, answers), { seed: 1, numRuns: 300 });
});
