import { expect, test } from "vitest";
import { idOf, oseMonster, table, tableUuid } from "../browser/support/own-things.js";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld } from "./harness/index.js";

const SLOT = "goods-furs";

async function worldUsing(tables, documents = {}, slot = SLOT) {
  const world = await openWorld({ documents: { tables, ...documents } });
  await world.send("useTable", { slot, uuid: tableUuid(tables[0].name) });
  return world;
}

/** What can come up in a slot, each with its chance. Undefined where ours is used. */
const drawable = (world, slot = SLOT) =>
  world.run(async (slot) => {
    const tables = await (await sandbox.source("foundry/world/tables/own-tables")).loadTables();
    const rows = (await sandbox.source("tables/check-tables")).checkTables(tables)[slot];
    return rows && JSON.parse(JSON.stringify((await sandbox.source("tables/draw")).flatten(rows)));
  }, slot);

const oddsIn = async (world) => Object.fromEntries((await drawable(world)).map(({ name, odds }) => [name, odds]));

test("a table is read as typed, nested rows too, and reading writes nothing", async () => {
  const pelts = ["2d6 yeti pelts (5 gp)", { description: "<p>[[1d4]] mink stoles</p>" }, tableUuid("Rare")];
  const world = await worldUsing([table("Pelts", pelts, { replacement: false }), table("Rare", ["Hide, 1,200gp"])]);
  expect(await world.writesDuring(() => drawable(world))).toEqual([]);
  expect(await drawable(world)).toMatchObject([
    { name: "yeti pelts", quantity: "2d6", price: 5 },
    { name: "mink stoles", quantity: "1d4" },
    { name: "Hide", price: 1200 },
  ]);
});

test.each([
  ["an unclear price", "Seal, 1.200 gp", "unclear price"],
  ["a damaged flag", { name: "Seal", flags: { hoardwright: { row: { version: 1, json: "{" } } } }, "damaged"],
  ["a deleted table", tableUuid("Gone"), "has been deleted"],
  ["an empty table", tableUuid("Empty"), "“Empty” has no rows"],
  ["a circle", tableUuid("Pong"), "“Pelts” draws on itself"],
])("%s costs one row, and is named once", async (_, row, fault) => {
  const world = await worldUsing([
    table("Pelts", ["Fox", row]),
    table("Empty", []),
    table("Pong", [tableUuid("Pelts")]),
  ]);
  expect([await oddsIn(world), await oddsIn(world)]).toEqual([{ Fox: 1 }, { Fox: 1 }]);
  expect(await world.notifications()).toEqual([expect.stringContaining(fault)]);
});

test.each([
  [[table("Ping", [tableUuid("Pong")]), table("Pong", [tableUuid("Ping")])], "“Ping” draws on itself"],
  [[table("Loop", [tableUuid("Loop")])], "“Loop” draws on itself"],
  [[table("Empty", [])], "“Empty” has no rows"],
  [Array.from("ABCDEFGHIJK", (name, at) => table(name, [at < 10 ? tableUuid("BCDEFGHIJK"[at]) : "Fox"])), "10 deep"],
])("ours stands in for a table with no row to use (%#)", async (tables, fault) => {
  const world = await worldUsing(tables);
  expect([await drawable(world), await drawable(world)]).toEqual([undefined, undefined]);
  expect(await world.notifications()).toEqual([expect.stringContaining(fault)]);
});

test("ours stands in for a table that is deleted after it was read", async () => {
  const world = await worldUsing([table("Doomed", ["Fox"])]);
  await drawable(world);
  await world.run(async () => void (await game.tables.getName("Doomed").delete()));
  expect(await drawable(world)).toBeUndefined();
  expect(await world.notifications()).toEqual([expect.stringContaining("“Doomed” has been deleted")]);
});

test("a row that points at its own table rolls again, and a counted one draws that often", async () => {
  const twice = `Roll twice on @UUID[${tableUuid("100 Hides")}]{it}`;
  const hundred = { type: "document", name: "100 Hides", documentUuid: tableUuid("100 Hides") };
  const world = await worldUsing([table("Pelts", [tableUuid("Pelts"), twice, hundred]), table("100 Hides", ["Ox"])]);
  expect(await oddsIn(world)).toEqual({ Ox: 1.5 });
  expect(await world.notifications()).toEqual([]);
});

test("OSE's treasure table gives each row its own percentage", async () => {
  const rows = Object.entries({ "[[1d6 * 1000]] cp.": 25, "[[6d6]] gems.": 50 });
  const results = rows.map(([description, weight]) => ({ description, weight, range: [0, 0] }));
  const world = await worldUsing([table("Type", results, { formula: "", flags: { ose: { treasure: true } } })]);
  expect(await oddsIn(world)).toEqual({ "copper pieces": 0.25, gems: 0.5 });
});

test("Better Rolltables' percentages share the faces that they both cover, and the rest give nothing", async () => {
  const upTo = (name, percent) => ({ name, flags: { "better-rolltables": { "brt-percentage-high-value": percent } } });
  const flags = { "better-rolltables": { "brt-use-percentage": true } };
  const world = await worldUsing([table("Pelts", [upTo("Fox", 60), upTo("Sable", 20), upTo("Yeti", 0)], { flags })]);
  const { rows, results } = await world.run(async () => {
    const { readingOf } = await sandbox.source("foundry/world/tables/readings");
    return JSON.parse(JSON.stringify(await readingOf(game.tables.getName("Pelts"), "goods")));
  });
  expect(rows).toEqual([
    { name: "Fox", odds: expect.closeTo(0.5) },
    { name: "Sable", odds: expect.closeTo(0.1) },
    { nothing: true, odds: 0.4 },
  ]);
  expect(results.at(-1).chance).toBe(0);
});

test("a monster table doubts only the names that stocking would not know", async () => {
  const rows = ["Native: Goblin", "−1 level", "+2 levels", "Mixed", "The level's list", "2d4 quillbacks", "3 wumpuses"];
  const packs = [{ id: "ose.more", type: "Actor", documents: [oseMonster("Quillback", 2)] }];
  const world = await openWorld({ documents: { tables: [table("Wild", rows)] }, packs });
  const doubted = await world.run(async () => {
    const { readingOf } = await sandbox.source("foundry/world/tables/readings");
    const doubtAbout = await (await sandbox.source("foundry/apps/tables/doubts")).doubterOf("monsters");
    const { results } = await readingOf(game.tables.getName("Wild"), "monsters");
    return results.filter((result) => result.problem ?? doubtAbout(result)).map(({ words }) => words);
  });
  expect(doubted).toEqual(["3 wumpuses"]);
});

test("a linked Item keeps its own price and weight, and the reading follows it and its table", async () => {
  const items = [{ _id: idOf("Bag"), name: "Bag", type: "item", system: { cost: 4000, weight: 100 } }];
  const world = await worldUsing([table("Bags", [`@UUID[Item.${idOf("Bag")}]{A bag} (150 gp)`])], { items });
  expect(await drawable(world)).toMatchObject([{ name: "Bag", price: 4000, weight: 10 }]);
  await world.run(async () => void (await game.items.getName("Bag").update({ "system.cost": 7 })));
  expect(await drawable(world)).toMatchObject([{ price: 7 }]);
  await world.run(async () => void (await game.tables.getName("Bags").results.contents[0].update({ name: "Sack" })));
  expect(await oddsIn(world)).toEqual({ Sack: 1 });
});

test("a table is not read again while nothing that it depends on changes", async () => {
  const world = await worldUsing([table("Pelts", ["Fox"])]);
  const same = await world.run(async () => {
    const { loadTables } = await sandbox.source("foundry/world/tables/own-tables");
    const before = await loadTables();
    await game.actors.getName("Orc").update({ "system.hp.value": 0 });
    return before["goods-furs"] === (await loadTables())["goods-furs"];
  });
  expect(same).toBe(true);
});

test("a row finds the world's actor by name, also one made since", async () => {
  const rows = ["2d4 orcs", "Grue, Giant [[1d3]]", "1d6 goblins dicing for boots", "Giant Wombat"];
  const world = await worldUsing([table("Foes", rows)], { actors: [oseMonster("Giant", 8)] }, "monsters-1");
  const found = async () => (await drawable(world, "monsters-1")).map(({ name, uuid }) => uuid && name);
  expect(await found()).toEqual(["Orc", undefined, "Goblin", undefined]);
  await world.run(async (grue) => void (await Actor.create(grue)), oseMonster("Giant Grue", 3));
  expect(await found()).toEqual(["Orc", "Giant Grue", "Goblin", undefined]);
});

test("two GMs' corrections to one row both hold, until its words change", async () => {
  const _id = idOf("seal");
  const world = await worldUsing([table("Pelts", [{ _id, name: "Seal, 1.200 gp" }])]);
  const other = await world.join("Second GM");
  const correct = (tab, correction) => tab.send("correctRow", { uuid: tableUuid("Pelts"), id: _id, correction });
  await Promise.all([correct(world, { name: "Sealskin" }), correct(other, { price: 1200 })]);
  expect(await drawable(other)).toEqual([{ name: "Sealskin", price: 1200, odds: 1 }]);
  await world.run(async () => void (await game.tables.getName("Pelts").results.contents[0].update({ name: "Otter" })));
  expect(await drawable(other)).toEqual([{ name: "Otter", odds: 1 }]);
});

test("there is one copy of our table, whoever asks and however often", async () => {
  const world = await openWorld();
  const other = await world.join("Second GM");
  const copies = await Promise.all([world, other].map((tab) => tab.send("copyTable", { slot: SLOT })));
  await world.run(async (uuid) => void (await (await fromUuid(uuid)).update({ name: "Mine" })), copies[0]);
  await world.send("useTable", { slot: SLOT, uuid: null });
  expect(new Set([...copies, await world.send("copyTable", { slot: SLOT })]).size).toBe(1);
  expect(world.stored.tables.map(({ name }) => name)).toEqual(["Mine"]);
});

test("a copy that format 1 stored is read, and is reused", async () => {
  const world = await openWorld(format1("ose"));
  const stored = await world.run(() => JSON.parse(game.settings.get("hoardwright", "tables").json));
  const [slot, { uuid }] = Object.entries(stored).find(([, { name }]) => name.endsWith("(Hoardwright)"));
  expect((await drawable(world, slot)).length).toBeGreaterThan(5);
  await world.send("useTable", { slot, uuid: null });
  expect(await world.send("copyTable", { slot })).toBe(uuid);
});
