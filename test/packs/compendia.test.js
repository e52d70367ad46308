import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PACK_FOLDERS, PACKS } from "../../scripts/packs/index.js";
import manifest from "../../module.json";
import { readBack } from "./read-back.js";

const { documents, folders } = await readBack();
const all = [...documents.values()];
const tables = all.filter((source) => source.results);
const pagesOf = (name) => all.find((source) => source.name === name).pages.toSorted((a, b) => a.sort - b.sort);

test("ids never change, because worlds link to them", async () => {
  const lines = [...documents].flatMap(([uuid, { name, pages = [] }]) => [
    `${uuid} ${name}`,
    ...pages.map((page) => `${uuid}.JournalEntryPage.${page._id} ${page.name}`),
  ]);
  await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot("released-ids.txt");
});

test("every compendium is hidden from players, and in the module's folder", () => {
  expect(PACKS.map(({ ownership }) => ownership.PLAYER)).toEqual(["NONE", "NONE", "NONE", "NONE"]);
  expect(PACK_FOLDERS[0].packs).toEqual(["treasure-tables", "dungeon-tables", "guide", "macros"]);
});

test("every table is in a folder of its own compendium, with a name of its own and a line on its use", () => {
  for (const [uuid, table] of [...documents].filter(([, source]) => source.results)) {
    expect(folders.get(uuid.replace(table._id, table.folder))?.type, table.name).toBe("RollTable");
    expect(table.description, table.name).toMatch(/^<p>.{30,}<\/p>$/);
  }
  expect(new Set(tables.map(({ name }) => name)).size).toBe(tables.length);
});

test("no record claims a later Foundry than the oldest supported", () => {
  const records = [...all, ...folders.values()].flatMap((each) => [each, ...(each.results ?? each.pages ?? [])]);
  expect(new Set(records.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set([manifest.compatibility.minimum]));
});

test("three sample wandering tables have Native, level and Mixed rows", () => {
  const samples = tables.filter(({ results }) => results.some(({ name }) => name === "Mixed"));
  expect(samples).toHaveLength(3);
  for (const { results } of samples) {
    const rows = results.slice(4).map(({ range, name }) => `${range.join("-")} ${name.split(":")[0]}`);
    expect(rows).toEqual(["5-7 Native", "8-8 −1 level", "9-10 +1 level", "11-11 +2 levels", "12-12 Mixed"]);
  }
});

test("the guide has a page for each section of the manual's rules", () => {
  const headings = [...readFileSync("docs/reference/rules.md", "utf8").matchAll(/^## (.+)/gm)].map(
    ([, heading]) => heading,
  );
  const pages = pagesOf("Guide to the methods");
  expect(pages.map(({ name }) => name)).toEqual(headings);
  for (const { name, text } of pages) {
    expect(text.content, name).toContain("<strong>Ours");
    expect(text.content, name).not.toMatch(/<a |\*\*\w/);
  }
});

test.each([
  ["Roll treasure for the selected tokens", "openTreasure"],
  ["Stock this scene", "openStocking"],
  ["Wandering check", "wanderingCheck"],
])("the macro %s calls %s", async (name, call) => {
  const { type, command } = all.find((source) => source.name === name);
  let calls = 0;
  const game = { modules: new Map([["hoardwright", { api: { [call]: () => calls++ } }]]) };
  await new Function("game", `return (async () => { ${command} })()`)(game);
  expect([type, calls]).toEqual(["script", 1]);
});
