import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codeFor, DEFAULT_CODE, nameKey, PUBLISHED_CODES } from "../../src/monsters/codes.js";
import { habitsOf, leadsAlone } from "../../src/monsters/describe.js";
import { countOf, spokenName } from "../../src/monsters/names.js";
import { pluralOf } from "../../src/monsters/words.js";

const each = (cases) => cases.flatMap(([value, ...names]) => names.map((name) => [name, value]));

describe("a code", () => {
  test.each(Object.entries(PUBLISHED_CODES))("is the published one for %s, however it is written", (name, code) => {
    const indexed = name.split(" ").reverse().join(", ");
    for (const form of [name, name.toUpperCase(), pluralOf(name), indexed, ` ${name}* (2)`, `Young ${name}`]) {
      expect(codeFor(form), form).toEqual({ code, source: "published", matched: name });
    }
  });

  test.each(
    each([
      [
        "White Dragon",
        "Adult White Dragon",
        "White Dragon Wyrmling",
        "Dragon (White)",
        "Dragon, White (6 HD)",
        "Dragon, Large White",
      ],
      ["Orc", "Orc Chieftain", "Orc, Leader", "Half-Orc", "Orc War Chief", "Grik (Orc)", "Orc 3", "Orc Sneak"],
      ["Spectre", "Specter"],
      ["Vampire", "Vampire Spawn", "Strahd, Vampire Lord"],
      ["Zombie", "Ogre Zombie"],
      ["Brigand", "Human, Brigand"],
      ["beetle", "Giant Fire Beetle", "Beetle, Giant Fire"],
      ["bat", "Bat, Giant Vampire", "Swarm of Bats"],
      ["dragon turtle", "Dragon Turtle"],
      ["owlbear", "Owl Bear"],
      ["wererat", "Lycanthrope, Wererat", "Were-rat"],
      ["human", "Human Rat-catcher General"],
      [undefined, "Orcus", "Vampire Moth", "Giant Wombat", "Sorceress Pudge", ""],
    ]),
  )("for %j goes by %s", (name, matched) => {
    expect(codeFor(name).matched).toBe(matched);
  });

  test("comes from the GM's table, else the name, else the creature type, else the default", () => {
    expect(codeFor("Orc Shaman", "undead", { orcs: "AAAAAA" })).toMatchObject({ code: "AAAAAA", source: "own" });
    expect(codeFor("Orc Shaman", "undead")).toMatchObject({ code: "HKORWZ", source: "published" });
    expect(codeFor("Lich", "fiend")).toMatchObject({ source: "name", matched: "lich" });
    expect(codeFor("Grue", "evil,undead")).toMatchObject({ source: "type", matched: "undead" });
    expect(codeFor("Grue")).toEqual({ code: DEFAULT_CODE, source: "default" });
  });

  test("of the GM's with a note speaks for that monster alone", () => {
    const own = { "Hydra (5 heads)": "AAAAAA" };
    expect(["hydra (5 Heads)", "Hydra (9 heads)"].map((name) => codeFor(name, "", own).source)).toEqual([
      "own",
      "name",
    ]);
  });

  test("is six capitals for any name and type", () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("constructor", "__proto__", "((", ", ,"));
    fc.assert(
      fc.property(text, text, (name, type) => /^[A-Z]{6}$/.test(codeFor(name, type).code)),
      { seed: 1 },
    );
  });
});

test.each([
  ["Dragon, White (6 HD)", "White Dragon"],
  ["Cat (Great), Lion", "Lion"],
  ["Goblin, Shaman", "Goblin Shaman"],
  ["Giant, Fire", "Fire Giant"],
])("%j is spoken as %j", (name, spoken) => {
  expect(spokenName(name)).toBe(spoken);
});

test("a name has one key in any order, case, number or spelling", () => {
  expect(nameKey("Ooze, Grey")).toBe(nameKey("gray oozes"));
  expect(nameKey("Succubus")).toBe(nameKey("succubi"));
  expect(nameKey("Grey Ooze")).not.toBe(nameKey("Ooze"));
});

test.each([
  ["Orc", 5, "5 orcs"],
  ["Dragon, White", 1, "1 white dragon"],
  ["Wolf, Dire", 2, "2 dire wolves"],
  ["Lizard Man", 3, "3 lizard men"],
  ["Swarm of Bats", 2, "2 swarms of bats"],
  ["[[1d6]]", 2, "2 × [[1d6]]"],
])("%j × %i is %j", (name, count, phrase) => {
  expect(countOf(name, count)).toBe(phrase);
});

test.each(
  each([
    ["tame", "Cat", "Riding Horse", "Dog, War", "Commoner", "Innkeeper", "Noble", "Human, Merchant"],
    ["water", "Merman", "Sea Hag", "Giant Catfish", "Elemental, Water"],
    ["outdoors", "Treant", "Stegosaurus", "Bear, Polar"],
    ["unique", "The Pale King", "Grik the Flayed"],
    [
      undefined,
      "Orc",
      "Hell Hound",
      "Warhorse Skeleton",
      "Zombie Dog",
      "Will-o'-the-wisp",
      "Lurker in the Dark",
      "Dwarf Noble",
    ],
  ]),
)("the habitat of %j is %s", (name, habitat) => {
  expect(habitsOf(name).habitat).toBe(habitat);
});

test("a human is one of the townsfolk unless its calling says otherwise", () => {
  expect(["Judge", "Bandit"].map((name) => habitsOf(name, "human,humanoid").habitat)).toEqual(["tame", undefined]);
});

test("leaders come alone", () => {
  expect(["Goblin King", "Orc, Chieftain", "King Cobra", "Orc"].map(leadsAlone)).toEqual([true, true, false, false]);
});
