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
  expect(having("untried", results)).toEqual(["Index", "ViewedLevel", "SecondTab", "Coins", "Magic", "Monster"]);
});

test("a world that has been played in is left as it was", async () => {
  const world = await open(format1("ose"));
  const before = world.save();
  expect(having("failed", await run(world))).toEqual([]);
  expect(world.save()).toEqual(before);
});

/** Each line, with what breaks it: a reading of the sandbox's, or what a game system might do. */
const FAULTS = Object.entries({
  Packs: "packsAreEmpty",
  Literal: "joinersAreStripped",
  Editor: "editorFlattens",
  CardField: "inputsAreStripped",
  Nesting: "tablesNestLess",
  RowName: "drawsTrustNames",
  PreUpdate: "preUpdateChangesAreLost",
  EndedCombat: "endedCombatsAreEmpty",
  Copy: "copiesLoseFlags",
  Region: "regionPointsAreRelative",
  ViewedLevel: "viewedLevelIsUnknown",
  Picture: "levelsHaveNoPicture",
  SecondTab: "socketSkipsOwnTabs",
  Save: () => Hooks.on("preUpdateTableResult", () => false),
  Coins: () => Hooks.on("preUpdateActor", ({ isToken }, { system }) => isToken || !system),
  Magic: () => Hooks.on("preCreateItem", () => false),
  Monster: async () => {
    for (const monster of await game.packs.get("dnd5e.monsters").getDocuments()) monster.system.details.cr = 30;
  },
  BaseActor: "baseActorIsTheOwn",
  NewDelta: "newDeltasAreDropped",
  TokenActor: "tokenActorsHaveOwnIds",
  Defeat: "statusesMakeNoEffect",
  Wandering: () => Hooks.on("preCreateChatMessage", (card) => card.updateSource({ whisper: [] })),
  Restock: () => Hooks.on("preUpdateJournalEntryPage", ({ flags }, { text }) => !(text && flags.hoardwright?.room)),
  Untouched: "newDocumentsAreTouched",
});

async function failedUnder(faults) {
  const world = await open({ system: "dnd5e", contrary: faults.filter((fault) => typeof fault === "string") });
  const hasSecondTab = faults.some((fault) => String(fault).startsWith("socket"));
  if (hasSecondTab) await world.join("Gamemaster");
  const before = world.save();
  for (const fault of faults) if (typeof fault !== "string") await world.run(fault);
  const results = await run(world, hasSecondTab);
  expect(world.save()).toEqual(before);
  return having("failed", results);
}

// The nth fault is present in the runs that spell n in binary, so a line that followed another's fault would show.
test.each([1, 2, 4, 8, 16])("each fault fails its own line and no other: those numbered with bit %i", async (bit) => {
  expect(FAULTS.length).toBeLessThan(32);
  const present = FAULTS.filter((_, index) => (index + 1) & bit);
  expect(await failedUnder(present.map(([, fault]) => fault))).toEqual(present.map(([check]) => check));
});

test.each([
  ["Index IndexFlags Folder Untouched Undo", ["indexesLackDetails", "foldersTakeTheirContents"]],
  [
    "Index SecondTab Untouched Undo",
    ["indexesLackUuids", "socketHidesTheSender", () => Hooks.on("preDeleteNote", () => false)],
  ],
  ["Stock Wandering Restock Untouched Undo", [() => Hooks.on("preCreateNote", () => false)]],
])("faults that reach further fail %s", async (checks, faults) => {
  expect((await failedUnder(faults)).join(" ")).toBe(checks);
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
  // A crash leaves the server as its last write did.
  const states = new Map();
  const deliver = world.deliver.bind(world);
  world.deliver = (...message) => {
    const count = world.writes.length;
    deliver(...message);
    for (const { action, type } of world.writes.slice(count)) states.set(count && `${action} ${type}`, world.save());
  };
  await run(world);
  expect(states.size).toBeGreaterThan(20);
  for (const [write, saved] of states) expect((await open({ saved })).save(), write).toEqual(before);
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
