import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tableSources } from "../../scripts/packs/documents.js";
import { linkTo } from "../../scripts/packs/ids.js";
import { buildPacks } from "../../scripts/packs/index.js";
import { drawOn } from "../../scripts/packs/table.js";
import { faultsIn } from "../../scripts/packs/validate.js";

const rows = (...ranges) => ranges.map((range) => ({ name: "row", range }));
const table = (name, fields) => {
  return { key: `dungeon/${name}`, name, folder: "F", use: "", formula: "1d6", results: rows([1, 6]), ...fields };
};
const pack = (...tables) => [{ name: "dungeon-tables", type: "RollTable", sources: tableSources(tables) }];
const leadingTo = (name) => ({ results: [{ range: [1, 6], ...drawOn(table(name)) }] });
const chain = (length) => Array.from({ length }, (_, i) => table(`t${i}`, i < length - 1 && leadingTo(`t${i + 1}`)));

test.each([
  ["a gap at 3", { results: rows([1, 2], [4, 6]) }],
  ["a gap at 6", { results: rows([1, 5]) }],
  ["an overlap at 3", { results: rows([1, 3], [3, 6]) }],
  ["the range 1-7", { results: rows([1, 7]) }],
  ["the range 6-1", { results: rows([6, 1]) }],
  ["a gap at 21", { formula: "1d6*10+1d6", results: rows([11, 16], [22, 66]) }],
  ['the formula ""', { formula: "" }],
  ["which does not exist", leadingTo("gone")],
  ["which does not exist", { use: linkTo("dungeon/gone", "Gone") }],
  ["nests more than 5 deep", leadingTo("a")],
])("finds %s", (fault, fields) => {
  expect(faultsIn(pack(table("a", fields)))[0]).toMatch(new RegExp(`^dungeon-tables: "a" .*${fault}`));
});

test("finds a bad id and a shared one", () => {
  const packs = pack(table("a"));
  packs[0].sources[1].results[0]._id = "short";
  expect(faultsIn(packs)).toEqual(['dungeon-tables: "a" has the bad id short']);
  expect(faultsIn(pack(table("a"), table("a")))[0]).toContain("shares the id");
});

test("tables may nest five deep and no deeper", () => {
  expect(faultsIn(pack(...chain(5)))).toEqual([]);
  expect(faultsIn(pack(...chain(6)))).toEqual(['dungeon-tables: "t0" nests more than 5 deep']);
});

test("a fault stops the build before it writes", async () => {
  const outDir = join(tmpdir(), `hoardwright-never-${process.pid}`);
  await expect(buildPacks(outDir, pack(table("a", { results: rows([1, 5]) })))).rejects.toThrow("a gap at 6");
  expect(existsSync(outDir)).toBe(false);
});
