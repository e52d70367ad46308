import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCodeList, parseCodeList, withCodes } from "../../src/monsters/code-list.js";
import { nameKey } from "../../src/monsters/codes.js";

test.each([
  "Orcs HKORWZ",
  "  Orcs   hkorwz  ",
  "Orcs\tHKORWZ",
  "Orcs\tHkorwz\t\t",
  "Orcs\t1\tHKORWZ\tfond of spears",
  "Orcs\tH\tK\tO\tR\tW\tZ",
  "Orcs,HKORWZ",
  "Orcs Hkorwz",
  "Orcs,1,HKORWZ",
  "Orcs;H;K;O;R;W;Z",
  '"Orcs","HKORWZ"',
  "\uFEFFOrcs\u00A0HKORWZ\r",
  "Orcs: H, K, O, R, W, Z",
  "Orcs = H-K-O-R-W-Z",
  "Orcs ........ HKORWZ",
  "Orcs – HKORWZ (they love weapons)",
  "Orcs (HKORWZ)",
  "- **Orcs**: `HKORWZ`",
  "3. Orcs HKORWZ",
  "| Orcs | HKORWZ |",
  "[b]Orcs[/b] HKORWZ",
  "[tr][td]Orcs[/td][td]HKORWZ[/td][/tr]",
  "HKORWZ\tOrcs",
])("%j gives orcs their code", (row) => {
  expect(parseCodeList(row)).toEqual({ codes: { Orcs: "HKORWZ" }, unread: [] });
});

test.each([
  ["Dragon, White BFJKKS", { "Dragon, White": "BFJKKS" }],
  ['"Dragon, White",BFJKKS', { "Dragon, White": "BFJKKS" }],
  ["OLD GRUMPY KOBOLD CHLRZZ", { "OLD GRUMPY KOBOLD": "CHLRZZ" }],
  ["big forest troll ckrszz", { "big forest troll": "CKRSZZ" }],
  ["Hydra (5 heads) KSVWYZ", { "Hydra (5 heads)": "KSVWYZ" }],
  ["Doppelgänger FKSVWZ", { Doppelgänger: "FKSVWZ" }],
  ["| Orc HKORWZ | Elf AJMNTX |", { Orc: "HKORWZ", Elf: "AJMNTX" }],
  ["Orc HKORWZ, Elf AJMNTX", { Orc: "HKORWZ", Elf: "AJMNTX" }],
  ["Monster\tCode\n\n|---|---|\n,,\nOrc HKORWZ\norcs hkorwz", { orcs: "HKORWZ" }],
])("%j is read", (list, codes) => {
  expect(parseCodeList(list)).toEqual({ codes, unread: [] });
});

test.each([
  "Orc HKORW",
  "Orc HKORWZZ",
  "Orc H K O R W Z Z",
  "Orc HK0RWZ",
  "Orc",
  "HKORWZ",
  "Red Dragon",
  "RED DRAGON",
  "giant spider",
  "Orc grunts",
  "dragon, bronze",
  "Thanks for the tables!",
  "Орк",
  "big forest troll",
  "Orc HKORWZ | Gnoll CKLWZ",
  `${"a ".repeat(60)}monster HKORWZ`,
  "x".repeat(2000),
])("%j is listed, and the rest are kept", (text) => {
  expect(parseCodeList(`Elf AJMNTX\n${text}\nOgre KLRSVZ`)).toEqual({
    codes: { Elf: "AJMNTX", Ogre: "KLRSVZ" },
    unread: [{ line: 2, text, problem: "unreadable" }],
  });
});

test("a second code for one monster is listed", () => {
  expect(parseCodeList("Dragon, White AAAAAA\nwhite dragons BBBBBB")).toMatchObject({
    codes: { "Dragon, White": "AAAAAA" },
    unread: [{ line: 2, problem: "repeated" }],
  });
});

test("what is exported is imported as it was, and holds no formula", () => {
  const pieces = [
    "Orc",
    "DEMON",
    "GRUMPY",
    "forest",
    "dragon",
    "A",
    ",",
    ";",
    '"',
    "=",
    "-",
    "(5)",
    "[b]",
    "<i>",
    "*",
    "|",
    "é",
    " ",
  ];
  const names = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((words) => words.join(" ").replace(/\s+/g, " ").trim())
    .filter(nameKey);
  const codes = fc.oneof(fc.stringMatching(/^[A-Z]{6}$/), fc.constant("GOBLIN"));
  const property = fc.property(fc.dictionary(names, codes), (typed) => {
    const table = withCodes({}, typed);
    expect(parseCodeList(formatCodeList(table))).toEqual({ codes: table, unread: [] });
    expect(formatCodeList(table)).not.toMatch(/^"?[=+@-]/m);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any text gives only named, six-letter codes", () => {
  const texts = fc.string({ unit: fc.constantFrom("Orc", "ABCDEF", "abcdef", "a", ...' \t\n,"|()1'), maxLength: 30 });
  const isSound = ([name, code]) => nameKey(name) !== "" && /^[A-Z]{6}$/.test(code);
  fc.assert(
    fc.property(texts, (text) => Object.entries(parseCodeList(text).codes).every(isSound)),
    { seed: 2, numRuns: 1000 },
  );
});

test("a change replaces or removes a name however it was written", () => {
  const codes = { Orcs: "AAAAAA", "Dragon, White": "BBBBBB", Elf: "CCCCCC" };
  expect(withCodes(codes, { orc: "DDDDDD", "White Dragon": null })).toEqual({ orc: "DDDDDD", Elf: "CCCCCC" });
});
