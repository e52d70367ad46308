import { expect, test } from "vitest";
import { format1 } from "../fixtures/format-1/index.js";
import { ourFlag } from "../support/loot.js";
import { openWorld, VERSIONS } from "./harness/index.js";

/** These need a screen, and test/browser/self-check.test.js tries them. */
const ON_SCREEN = ["Directories", "Card", "Keys", "Page"];

const run = (tab, hasSecondTab = false) => tab.call("foundry/self-check/run", "runSelfCheck", hasSecondTab);
const having = (wanted, results) =>
  results.filter(({ check, outcome }) => outcome === wanted && !ON_SCREEN.includes(check)).map(({ check }) => check);

/** Stands in for the module's own compendia, which are slow to make. */
const OUR_PACK = {
  id: "hoardwright.guide",
  type: "JournalEntry",
  documents: [{ name: "Guide", flags: ourFlag("trial", "") }],
};
const open = (options) => openWorld({ ...options, packs: [OUR_PACK, ...(options?.packs ?? [])] });

test.each([
  [13, "ose"],
  [14, "dnd5e", { "dnd5e.autoRollNPCHP": "yes" }],
  [13, "shadowdark", { "shadowdark.rollNpcHpWhenAddedToScene": true }],
  [14, "swade"],
  [13, "dnd5e"],
  [14, "ose"],
])("in v%i and %s all passes, players see nothing, and the world is as it was", async (version, system, settings) => {
  const world = await open({ version, system, settings });
  const player = await world.join("Player");
  await world.join("Gamemaster");
  await player.run(() => {
    window.seen = [];
    for (const type of ["Actor", "ChatMessage", "Folder", "JournalEntry", "Note", "RollTable", "Scene", "Token"])
      Hooks.on(`create${type}`, (document) => void (document.visible && window.seen.push(type)));
  });
  const before = world.save();
  const results = await run(world, true);
  expect(results.filter(({ outcome }) => outcome === "failed")).toEqual([]);
  expect(having("untried", results)).toEqual(version === 13 ? ["ViewedLevel"] : []);
  expect(world.save()).toEqual(before);
  expect(await player.run(() => window.seen)).toEqual([]);
  expect([...(await player.notifications()), ...(await world.notifications())]).toEqual([]);
});

test.each(VERSIONS)("the module's real compendia pass in v%i", async (version) => {
  const passed = having("passed", await run(await openWorld({ version, modulePacks: true })));
  expect(passed).toEqual(expect.arrayContaining(["Packs", "IndexFlags"]));
});

test("in an empty world of an unknown system, what cannot be tried is not called a failure", async () => {
  const results = await run(await open({ system: "homebrew", samples: false }));
  expect(having("failed", results)).toEqual([]);
  expect(having("untried", results)).toEqual(expect.arrayContaining(["Index", "Monster", "SecondTab"]));
});

test("a world that has been played in is left as it was", async () => {
  const world = await open(format1("ose"));
  const before = world.save();
  expect(having("failed", await run(world))).toEqual([]);
  expect(world.save()).toEqual(before);
});

test.each([
  ["packsAreEmpty", "Packs"],
  ["indexesLackDetails", "Index IndexFlags"],
  ["indexesLackUuids", "Index"],
  ["joinersAreStripped", "Literal"],
  ["editorFlattens", "Editor"],
  ["inputsAreStripped", "CardField"],
  ["tablesNestLess", "Nesting"],
  ["drawsTrustNames", "RowName"],
  ["preUpdateChangesAreLost", "PreUpdate"],
  ["endedCombatsAreEmpty", "EndedCombat"],
  ["foldersTakeTheirContents", "Folder Untouched Undo"],
  ["copiesLoseFlags", "Copy"],
  ["regionPointsAreRelative", "Region"],
  ["viewedLevelIsUnknown", "ViewedLevel"],
  ["levelsHaveNoPicture", "Picture"],
  ["baseActorIsTheOwn", "BaseActor"],
  ["newDeltasAreDropped", "NewDelta"],
  ["tokenActorsHaveOwnIds", "TokenActor"],
  ["statusesMakeNoEffect", "Defeat"],
  ["socketSkipsOwnTabs", "SecondTab"],
  ["socketHidesTheSender", "SecondTab"],
  ["newDocumentsAreTouched", "Untouched"],
])("%s fails %s and no other", async (reading, check) => {
  const world = await open({ contrary: [reading] });
  if (check === "SecondTab") await world.join("Gamemaster");
  const before = world.save();
  expect(having("failed", await run(world, check === "SecondTab")).join(" ")).toBe(check);
  expect(world.save()).toEqual(before);
});

test.each([
  ["drops changes to a purse", ["Coins"], () => Hooks.on("preUpdateActor", (_, changes) => void delete changes.system)],
  ["refuses items", ["Magic"], () => Hooks.on("preCreateItem", () => false)],
  ["never marks a row drawn", ["Save"], () => Hooks.on("preUpdateTableResult", () => false)],
  [
    "refuses pins",
    ["Stock", "Wandering", "Restock", "Untouched", "Undo"],
    () => Hooks.on("preCreateNote", () => false),
  ],
  [
    "posts every card in public",
    ["Wandering"],
    () => Hooks.on("preCreateChatMessage", (card) => card.updateSource({ whisper: [] })),
  ],
  [
    "refuses to rewrite a room",
    ["Restock"],
    () => Hooks.on("preUpdateJournalEntryPage", (page, { text }) => !(text && page.flags.hoardwright?.room)),
  ],
  ["keeps pins", ["Untouched", "Undo"], () => Hooks.on("preDeleteNote", () => false)],
  [
    "works out a monster's rating afresh",
    ["Monster"],
    async () => {
      for (const monster of await game.packs.get("dnd5e.monsters").getDocuments()) monster.system.details.cr = 30;
    },
  ],
])("a game system that %s fails %j", async (_, checks, meddle) => {
  const world = await open({ system: "dnd5e" });
  const before = world.save();
  await world.run(meddle);
  expect(having("failed", await run(world))).toEqual(checks);
  expect(world.save()).toEqual(before);
});

test("what cannot be removed is reported, and goes at the next login", async () => {
  const world = await open();
  const before = world.save();
  await world.run(() => Hooks.on("preDeleteScene", () => false));
  expect(having("failed", await run(world))).toEqual(["Tidy"]);
  await world.reload();
  expect(world.save()).toEqual(before);
});

test("after a crash at any kind of write, the next login removes all that was made", async () => {
  const world = await open();
  const before = world.save();
  const kinds = (await world.writesDuring(() => run(world))).map(({ action, type }) => `${action} ${type}`);
  for (const nth of new Set([1, ...kinds.map((kind) => kinds.lastIndexOf(kind) + 1)])) {
    world.crashAtWrite(nth);
    await expect(run(world), `write ${nth}`).rejects.toThrow("crashed");
    await world.reload();
    expect(world.save(), `write ${nth}`).toEqual(before);
  }
});

test("a tab that opens during the check does not tidy it away, and only the active GM runs it", async () => {
  const world = await open();
  const [results] = await Promise.all([run(world), world.join("Gamemaster")]);
  expect(having("failed", results)).toEqual([]);
  await expect(run(await world.join("Assistant"))).rejects.toThrow("who is Gamemaster");
  await expect(run(await world.join("Player"))).rejects.toThrow("GM");
});

test("the report has versions and errors, and no name from the world", async () => {
  const world = await open();
  await world.run(() => {
    RollTable.create = () => {
      throw new Error("BRANNOC of The Salt Vaults (Sample Monsters) met a troll at https://my.example/x.js, forced");
    };
  });
  const report = await world.call("foundry/self-check/report", "reportOf", await run(world));
  expect(report).toMatch(/^Hoardwright \d+\.\d+\.\d+, Foundry 14.*, ose /);
  expect(report).toMatch(/FAIL Nesting: .*\n +Error: … of … \(…\) met a … at …\/x\.js, forced\n/);
});
