import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCodeList, parseCodeList } from "../../src/monsters/code-list.js";
import { nameKey, withCodes } from "../../src/monsters/codes.js";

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
  ["Monster | Code | Source\nOrc | HKORWZ | FOSOMA", { Orc: "HKORWZ" }],
  ["Source;Treasure code;Name\nFOSOMA;hkorwz;Orc", { Orc: "HKORWZ" }],
  ["Monster,1,2,3,4,5,6,Source\nOrc,H,K,O,R,W,Z,FOSOMA", { Orc: "HKORWZ" }],
  ['My list, 2nd draft\n\nMonster,Code,Note\nOrc,HKORWZ,"fond of\nspears"', { Orc: "HKORWZ" }],
  ["Zombie | zzzzzz | undead", { Zombie: "ZZZZZZ" }],
  ["Ghoul,Undead,AAAAAA", { Ghoul: "AAAAAA" }],
  ["Dragon, White,BFJKKS", { "Dragon, White": "BFJKKS" }],
  ["Monster,Code\nDragon, White,BFJKKS", { "Dragon, White": "BFJKKS" }],
  ["# Source: FOSOMA\nOrc HKORWZ", { Orc: "HKORWZ" }],
  ["Troll | CKRSZZ | OSRIC", { Troll: "CKRSZZ" }],
  ["Orc|HKORWZ|Elf|AJMNTX", { Orc: "HKORWZ", Elf: "AJMNTX" }],
  ["| **Orc** | HKORWZ | FOSOMA |\n| Elf | AJMNTX | OSE |", { Orc: "HKORWZ", Elf: "AJMNTX" }],
  ["Monster\tCode\n\n|---|---|\n,,\nOrc HKORWZ\norcs hkorwz", { orcs: "HKORWZ" }],
  [
    'Orcs HKORWZ\n"Dragon, White",BFJKKS\nGhoul: K, V, Z, Z, Z, Z\n| Elf | AJMNTX | Dwarf | EGHKOX |',
    { Orcs: "HKORWZ", "Dragon, White": "BFJKKS", Ghoul: "KVZZZZ", Elf: "AJMNTX", Dwarf: "EGHKOX" },
  ],
  ["Orc,HKORWZ\nElf,1,AJMNTX", { Orc: "HKORWZ", Elf: "AJMNTX" }],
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

test.each(["Orc,HKORWZ,FOSOMA", "Monster,Old code,New code\nOrc,HKORWZ,FOSOMA"])("%j asks for its column", (list) => {
  expect(parseCodeList(list)).toMatchObject({ codes: {}, choices: [{ column: 1 }, { column: 2 }] });
  expect(parseCodeList(list, 1)).toEqual({ codes: { Orc: "HKORWZ" }, unread: [] });
});

test("a mistyped code is not replaced by another column's letters", () => {
  expect(parseCodeList('Monster,Code,Source\nOrc,HKORWZ,"a\nb"\nTroll,CKRSZ,FOSOMA').unread).toEqual([
    { line: 4, text: "Troll,CKRSZ,FOSOMA", problem: "unreadable" },
  ]);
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
    .filter((name) => /\p{L}/u.test(nameKey(name)));
  const codes = fc.oneof(fc.stringMatching(/^[A-Z]{6}$/), fc.constant("GOBLIN"));
  const property = fc.property(fc.dictionary(names, codes), (typed) => {
    const table = withCodes({}, typed);
    expect(parseCodeList(formatCodeList(table))).toEqual({ codes: table, unread: [] });
    expect(formatCodeList(table)).not.toMatch(/^"?[=+@-]/m);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a change replaces or removes a name however it was written", () => {
  const codes = { Orcs: "AAAAAA", "Dragon, White": "BBBBBB", Elf: "CCCCCC" };
  expect(withCodes(codes, { orc: "DDDDDD", "White Dragon": null })).toEqual({ orc: "DDDDDD", Elf: "CCCCCC" });
});
