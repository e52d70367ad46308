import { expect, test } from "vitest";
import { idOf, oseMonster, table, tableUuid } from "../browser/support/own-things.js";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld, VERSIONS } from "./harness/index.js";

const factsOf = (tab, uuid) =>
  tab.run(async (uuid) => {
    const { factsOf } = await sandbox.source("foundry/world/monsters/facts");
    return JSON.parse(JSON.stringify(factsOf(await fromUuid(uuid))));
  }, uuid);

const setting = (tab, key) => tab.run((key) => JSON.parse(game.settings.get("hoardwright", key).json), key);

test("what two GMs save at once is all kept", async () => {
  const world = await openWorld({ system: "homebrew" });
  const other = await world.join("Second GM");
  const uuid = await world.run(() => game.actors.getName("Ogre").uuid);
  await Promise.all([
    world.send("saveOptions", { shares: { shareValue: 15 } }),
    other.send("saveOptions", { shares: { magicCap: 7 } }),
    world.send("changeCodes", { changes: { Imp: "AAAAAA" }, replace: true }),
    other.send("changeCodes", { changes: { Grue: "BBBBBB" }, replace: true }),
    world.send("saveDataPaths", { hd: "body.dice" }),
    other.send("saveDataPaths", { xp: "worth" }),
    world.send("saveFacts", { uuid, changed: ["hd"], facts: { hd: 9 } }),
    other.send("saveFacts", { uuid, changed: ["code"], facts: { code: "CCCCCC", hd: 1 } }),
  ]);
  expect(await setting(other, "options-shares")).toEqual({ shareValue: 15, magicCap: 7 });
  expect(await setting(other, "monster-codes")).toEqual({ Imp: "AAAAAA", Grue: "BBBBBB" });
  expect(await setting(other, "data-paths")).toEqual({ hd: "body.dice", xp: "worth" });
  expect(await factsOf(other, uuid)).toMatchObject({ hd: 9, code: "CCCCCC" });
});

test("a player, a bad value and a code that would replace another change nothing", async () => {
  const world = await openWorld();
  const player = await world.join("Player");
  await world.send("changeCodes", { changes: { Orcs: "AAAAAA" }, replace: false });
  const writes = await world.writesDuring(async () => {
    await expect(player.send("saveOptions", { shares: { shareValue: 15 } })).rejects.toThrow("GM");
    await expect(world.send("saveOptions", { xp: { budget: 2 }, shares: { shareValue: -1 } })).rejects.toThrow();
    const changes = { orc: "BBBBBB", Imp: "CCCCCC" };
    expect(await world.send("changeCodes", { changes, replace: false })).toEqual({ wouldReplace: ["orc"] });
  });
  expect(writes).toEqual([]);
});

test.each([
  ["saved", {}, []],
  ["damaged", { "hoardwright.data-paths": { version: 1, json: "{" } }, [expect.stringContaining("damaged")]],
])("the module starts with %s data paths", async (_, settings, told) => {
  const saved = format1("homebrew");
  const world = await openWorld({ ...saved, settings: { ...saved.settings, ...settings } });
  await world.send("saveOptions", { shares: { shareValue: 15 } });
  expect(await setting(world, "options-shares")).toMatchObject({ shareValue: 15 });
  expect(await world.notifications()).toEqual(told);
});

test.each(VERSIONS)("a renamed token keeps its actor's code in v%i", async (version) => {
  const world = await openWorld({ version });
  const uuid = await world.run(async () => {
    const token = game.scenes.getName("Roadside Ambush").tokens.getName("Goblin");
    await token.update({ name: "Grik" });
    return token.actor.uuid;
  });
  expect(await factsOf(world, uuid)).toMatchObject({ name: "Goblin", from: { code: "published" } });
});

test("a translated monster goes by its English name, unless the GM's list has its own", async () => {
  const ghoul = oseMonster("Goule", 2, { flags: { babele: { originalName: "Ghoul" } } });
  const packs = [{ id: "world.monstres", type: "Actor", documents: [ghoul, oseMonster("Ghoul", 2)] }];
  const world = await openWorld({ packs, documents: { actors: [ghoul] } });
  const [goule, english] = await world.call("foundry/world/monsters/sources", "loadMonsters", "world.monstres");
  expect(goule).toMatchObject({ name: "Goule", code: english.code, nature: "undead" });
  await world.send("changeCodes", { changes: { goules: "AAAAAA" }, replace: true });
  expect(await factsOf(world, `Actor.${idOf("Goule")}`)).toMatchObject({ code: "AAAAAA" });
});

test("a compendium's index gives what a fight's budget goes by, and no actor is loaded", async () => {
  const world = await openWorld({ system: "dnd5e" });
  const monsters = await world.call("foundry/world/monsters/sources", "loadMonsters", "system");
  expect(monsters.find(({ name }) => name === "Troll")).toMatchObject({
    rating: 5,
    xp: 1800,
    type: expect.stringContaining("giant"),
  });
  expect(world.server.reads.filter(({ ids }) => ids)).toEqual([]);
});

const loadFrom = (world, ...source) => world.call("foundry/world/monsters/sources", "loadMonsters", ...source);

test("a folder gives its subfolders' monsters too, and says when it has none for a dungeon", async () => {
  const folder = (name, parent) => ({ _id: idOf(name), name, type: "Actor", folder: parent && idOf(parent) });
  const folders = [folder("Crypt"), folder("Lower", "Crypt"), folder("Town")];
  const actors = [
    oseMonster("Grue", 1, { folder: idOf("Lower") }),
    oseMonster("Merman", 1, { folder: idOf("Crypt") }),
    oseMonster("Riddle", 1, { folder: idOf("Crypt"), system: {} }),
    oseMonster("Cat", 1, { folder: idOf("Town") }),
  ];
  const world = await openWorld({ documents: { folders, actors } });
  const monsters = await loadFrom(world, `Folder.${idOf("Crypt")}`);
  expect(monsters.map(({ name, habitat }) => [name, habitat])).toEqual([
    ["Grue", undefined],
    ["Merman", "water"],
  ]);
  await expect(loadFrom(world, `Folder.${idOf("Town")}`)).rejects.toThrow("no monster");
});

test("a table gives its rows whatever their level: linked, the world's, a compendium's, ours or unknown", async () => {
  const rows = [`Actor.${idOf("Snark")}`, "2d4 orcs", "Troll [[1d3]]", "1d6 thouls", "Boojum"];
  const tables = [table("Mine", rows), table("Loop", [tableUuid("Loop")])];
  const world = await openWorld({
    system: "dnd5e",
    documents: { tables, actors: [{ _id: idOf("Snark"), name: "Snark", type: "npc", system: { details: { cr: 9 } } }] },
  });
  const monsters = await loadFrom(world, tableUuid("Mine"), 7);
  expect(monsters.map(({ name, hd, uuid }) => [name, hd, uuid?.split(".")[0]])).toEqual([
    ["Snark", 9, "Actor"],
    ["Orc", 0.5, "Actor"],
    ["Troll", 5, "Compendium"],
    ["thouls", 3, undefined],
    ["Boojum", 7, undefined],
  ]);
  await expect(loadFrom(world, tableUuid("Loop"))).rejects.toThrow("“Loop” draws on itself");
});

test.each([
  ["dnd5e", "system"],
  ["swade", "system"],
  ["homebrew", "bestiary"],
])("in %s, monsters come from the %s at first", async (system, source) => {
  const world = await openWorld({ system });
  expect(await world.call("foundry/world/monsters/sources", "defaultMonsterSource")).toBe(source);
});

const packed = (world, source) => world.call("foundry/world/monsters/sources", "loadMonsters", source);
const actorPack = (id, ...documents) => ({ id, type: "Actor", documents });

test.each([
  ["modern", "2024"],
  ["legacy", "2014"],
])("under dnd5e's %s rules, of two ogres the one of %s is stocked", async (rulesVersion, edition) => {
  const ogre = (rules) => ({
    _id: `ogre${rules}`.padEnd(16, "0"),
    name: "Ogre",
    type: "npc",
    system: { details: { cr: 2 }, source: { rules } },
  });
  const packs = [actorPack("world.ogres", ogre("2014"), ogre("2024"))];
  const world = await openWorld({ system: "dnd5e", packs, settings: { "dnd5e.rulesVersion": rulesVersion } });
  expect(await packed(world, "world.ogres")).toMatchObject([{ uuid: expect.stringContaining(edition) }]);
});

test("under dnd5e's legacy rules, a 2024 monster comes only from a compendium that the GM chooses", async () => {
  const system = { details: { cr: 1 }, source: { rules: "2024" } };
  const packs = [actorPack("dnd5e.newer", { _id: "stalker000000000", name: "Bugbear Stalker", type: "npc", system })];
  const world = await openWorld({ system: "dnd5e", packs, settings: { "dnd5e.rulesVersion": "legacy" } });
  const has = async (source) => (await packed(world, source)).some(({ name }) => name === "Bugbear Stalker");
  expect([await has("system"), await has("dnd5e.newer")]).toEqual([false, true]);
});

test("a pf2e monster's size is its trait's, though another module indexes the whole of its traits", async () => {
  const system = { details: { level: { value: 7 } }, traits: { value: ["giant"], size: { value: "huge" } } };
  const giant = { _id: "giant00000000000", name: "Stone Giant", type: "npc", system };
  const world = await openWorld({ system: "pf2e", packs: [actorPack("world.giants", giant)] });
  await world.run(() => CONFIG.Actor.compendiumIndexFields.push("system.traits"));
  expect(await packed(world, "world.giants")).toMatchObject([{ size: 3, rating: 7 }]);
});
