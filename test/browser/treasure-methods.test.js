import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { changeSettings, openTreasure, treasureWindow, textsOf } from "./support/treasure.js";

const MANUAL = readFileSync("docs/gm/dice.md", "utf8");

/** The faces that the manual says to type for an example. */
const facesFor = (example) => new RegExp(`^\\| ${example} .*\\| \`([\\d ]+)\``, "m").exec(MANUAL)[1];

const forecastOf = (window) => window.texts(".hoardwright-forecast dd");

test("the manual's worked examples can be typed in", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await changeSettings(world, { "shares.precious": "flat" });
  await window.roll({ hd: 7, code: "BFJKKS", realDice: true, faces: facesFor("A white dragon") });
  expect(await window.lots()).toEqual({
    Gems: "700 gp",
    Furs: "1,400 gp",
    Jewellery: "700 gp",
    Coins: "700 gp",
    Silver: "1,400 gp",
  });
  expect(await window.texts("strong.hoardwright-magic")).toHaveLength(2);

  await window.roll({ count: 20, hd: 1, code: "HKORWZ", faces: facesFor("Twenty orcs") });
  expect(await window.lots()).toEqual({
    Hardware: "150 gp",
    Coins: "300 gp",
    Ore: "75 gp",
    Rations: "50 gp",
    Weaponry: "100 gp",
  });

  await changeSettings(world, {
    "treasure.coinage": "lotfp",
    "xp.xpTable": "lotfp",
    "xp.standard": "silver",
    "xp.goods": false,
  });
  await window.roll({ method: "xp", count: 12, style: "raider", faces: facesFor("Twelve elves") });
  expect([await window.total(), Object.keys(await window.lots()).length]).toEqual(["480 sp", 5]);
});

test("the Savage Worlds examples can be typed in, with today's names and a campaign's gaps", async () => {
  const world = await openWorld({ system: "swade" });
  const window = await openTreasure(world);
  await window.roll({ rank: "seasoned", device: "never", diceCount: 3, realDice: true, faces: facesFor("A cache") });
  expect(await window.total()).toBe("$130");
  await window.roll({ faces: "8, 8, 1" });
  expect(await window.root.textContent()).toContain("A 1! The money is gone.");

  await changeSettings(world, { "devices.missingTraits": ["Athletics"], "devices.batteryPoints": 7 });
  await window.set({ method: "device", rank: "novice", place: "tomb" });
  for (const [faces, device] of [
    [facesFor("A device"), /^Device: Lower Fighting 10 Power Points/],
    ["1", /^Device: Protection /],
    ["3", /^Device: Bolt .*(rod|wand)/],
    ["16", /^Device: Shape Change \((hawk|rabbit|cat)\)/],
    ["4 3 3 1", /^Device: Boost Battle \(Tactics\)/],
    ["4 1 2 1", /^Broken device: Boost Athletics/],
    ["4 6 6", /^Device: battery 7 Power Points/],
  ]) {
    await window.roll({ faces });
    expect(await window.lines()).toEqual([expect.stringMatching(device)]);
  }
  await changeSettings(world, { "devices.edgePercent": 100 });
  await window.roll({ faces: "" });
  expect(await window.lines()).toEqual([expect.stringContaining("a temporary Edge")]);
});

test("the window says which real die comes next, and refuses one that cannot be", async () => {
  const window = await openTreasure(await openWorld());
  for (let rows = 1; rows < 8; rows++) await window.press("addRow");
  await window.set({ hd: 2, code: "GGGGGG", realDice: true });
  const isInSight = (notes) => {
    const [inner, outer] = [notes, notes.closest(".hoardwright-scroll")].map((box) => box.getBoundingClientRect());
    return inner.bottom <= outer.bottom + 1;
  };
  for (const [faces, said] of [
    ["", "die 1: a d6 for shares"],
    ["3,4", "die 3: a d6 for magic"],
    ["3 4 6 6", "every die needed"],
    ["3 7", "Die 2 is a d6, which cannot show “7”"],
    ["3 4 6 6 1", "You typed 5 dice, but this roll takes 4"],
  ]) {
    await window.set({ faces });
    expect((await window.errors())[0] ?? (await window.note("faces"))).toContain(said);
    expect(await window.root.locator('[data-note="faces"]').evaluate(isInSight)).toBe(true);
  }
  await window.roll({ faces: "3" });
  expect([await window.errors(), await window.lines()]).toEqual([[expect.stringContaining("Next, die 2")], []]);
});

test("an XP budget is rolled for a lair, for wanderers or for a proxy", async () => {
  const window = await openTreasure(await openWorld());
  await window.set({ method: "xp", name: "Red Dragon", hd: 10 });
  expect(await window.field("style").inputValue()).toBe("hoarder");
  await window.roll({ style: "raider", realDice: true, faces: "5 12" });
  expect(await window.total()).toBe("3,600 gp");
  expect((await window.lines()).at(-1)).toMatch(/The hoard allows up to [\d,]+ gp/);

  await window.roll({ found: "wandering", faces: "9 7" });
  expect(await window.lots()).toEqual({ Gems: "900 gp" });
  await window.roll({ faces: "8" });
  expect(await window.lines()).toEqual([]);

  await window.roll({ found: "unguarded", level: 3, realDice: false });
  expect(await window.root.textContent()).toMatch(/Rolled for a proxy monster: \d+ \w/);
  expect(await window.field("title").inputValue()).toBe("Treasure of dungeon level 3");
});

test("the forecast follows the fields and the settings, and compares methods", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.set({ hd: 7, code: "GGGGGG" });
  expect(await forecastOf(window)).toEqual(["4,900 gp", "4,900 gp", "0%", expect.stringMatching(/^(5[5-9]|6[01])%/)]);
  await changeSettings(world, { "treasure.multiplier": "0,5", "shares.magic": false });
  expect(await forecastOf(window)).toEqual(["2,450 gp", "2,450 gp", "0%", "0%"]);

  await window.set({ hd: 2, code: "GGGZZZ" });
  expect((await forecastOf(window)).slice(0, 3)).toEqual(["100 gp", "0 gp to 200 gp", expect.stringMatching(/^2\d%/)]);
  expect(await window.root.locator("svg rect").count()).toBe(3);
  expect(await window.texts("figcaption span")).toEqual(["0 gp", expect.stringMatching(/gp or more$/)]);

  await window.press("compare");
  const compared = () => window.texts(".hoardwright-forecast tbody th");
  expect(await compared()).toEqual(["Shares", "XP budget", "Depth, level 2", "Luck, 4 dice", "Tally"]);
  await window.set({ method: "depth", level: 5 });
  expect(await compared()).toContain("Depth, level 5");
});

test("typing redraws only the forecast, once it pauses", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.set({ hd: 1 });
  const drawn = await window.cell("count").evaluate(async (input) => {
    const parts = [];
    Hooks.on("renderTreasureWindow", (_window, _element, _context, options) => parts.push(...options.parts));
    for (input.value of ["2", "20", "200"]) input.dispatchEvent(new Event("input", { bubbles: true }));
    await sandbox.idle();
    return parts;
  });
  expect(drawn).toEqual(["forecast"]);
});

test("the settings window shows a group at a time, and stores only sound changes", async () => {
  const world = await openWorld();
  const root = world.page.locator("#hoardwright-settings");
  const field = (name) => root.locator(`[name="${name}"]`);
  const group = (name) => root.getByRole("button", { name, exact: true }).click();
  const save = () => world.writesDuring(() => root.locator('[type="submit"]').click());
  const open = () => world.page.getByRole("button", { name: "Open Hoardwright settings" }).click();
  await world.openSidebar("settings");
  await open();
  await group("Lettered shares");
  expect(await textsOf(root.locator("legend:visible"))).toEqual(["Lettered shares"]);
  await field("shares.shareValue").fill("lots");
  await group("XP budget");
  await field("xp.budget").fill("2.5");
  expect(await save()).toEqual([]);
  expect(await textsOf(root.locator(".hoardwright-error:visible"))).toEqual(["Type a whole number from 1 to 10,000."]);

  await root.getByRole("button", { name: "Restore" }).click();
  await world.settle();
  expect([await field("shares.shareValue").inputValue(), await field("xp.budget").inputValue()]).toEqual([
    "100",
    "2.5",
  ]);
  world.failWrite(1);
  expect([await save(), await root.count()]).toMatchObject([[{ failed: true }], 1]);
  await save();
  expect(await root.count()).toBe(0);
  await world.reload();
  await world.openSidebar("settings");
  await open();
  expect(await field("xp.budget").inputValue()).toBe("2.5");
});

test("a new default replaces the remembered choice", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.set({ method: "xp" });
  await changeSettings(world, { "treasure.window": "depth", "depth.table": "classic" });
  expect([await window.field("method").inputValue(), await window.field("table").inputValue()]).toEqual([
    "depth",
    "classic",
  ]);
});

test.each([
  ["ose", "shares xp shares bx 100 0"],
  ["acks", "shares xp shares acks 100 0"],
  ["dnd5e", "shares shares shares bx 10 0"],
  ["swade", "luck luck tally bx 100 6"],
])("the defaults follow %s", async (system, defaults) => {
  const world = await openWorld({ system, samples: false });
  await (await openTreasure(world)).press("settings");
  const names = "treasure.window treasure.stocking treasure.fallen xp.xpTable shares.magicCap devices.oneIn".split(" ");
  const values = await Promise.all(names.map((name) => world.page.locator(`[name="${name}"]`).inputValue()));
  expect(values.join(" ")).toBe(defaults);
});

test("a precious share's factor is shown, and may be typed after the author's dice", async () => {
  const window = await openTreasure(await openWorld());
  await window.set({ name: "Vampire", hd: 1, code: "JJJJJJ", realDice: true });
  expect(await window.note("faces")).toContain("a d6 for shares (Vampire)");
  await window.roll({ faces: "3" });
  expect(await window.root.locator("details p").textContent()).toMatch(/precious shares.*\(d6\): \d/);
  await window.roll({ faces: "3 6 9" });
  expect(await window.total()).toBe("900 gp");
});

test("a treasure type is typed or known by name, rolled with real dice, and compared", async () => {
  const window = await openTreasure(await openWorld());
  await window.roll({ method: "type", name: "Orcs", hd: 1 });
  expect(await window.cell("treasureType").inputValue()).toBe("D");
  await window.press("compare");
  expect(await window.texts(".hoardwright-forecast tbody th")).toEqual(
    expect.arrayContaining(["Shares", "Treasure types"]),
  );

  await window.cell("treasureType").fill("W");
  await window.roll();
  expect(await window.errors()).toEqual([expect.stringContaining("from A to V")]);
  await window.cell("treasureType").fill("(s) j");
  await window.set({ realDice: true, faces: "1 2" });
  expect(await window.note("faces")).toContain("die 3: a d100 for the chance of copper (J)");
  await window.roll({ faces: "1 2 25 3 00" });
  expect(await window.lots()).toEqual({ Copper: "30 gp", Gold: "3 gp" });
});

test("a treasure type is read from the sheet, and forecast", async () => {
  const treasure = { table: "@UUID[RollTable.x]{Type L}" };
  const actors = [{ name: "Orc", type: "monster", system: { hp: { hd: "1d8" }, details: { treasure } } }];
  const world = await openWorld({ samples: false, documents: { actors } });
  await world.run(() => game.modules.get("hoardwright").api.openTreasure({ actors: game.actors.contents }));
  const window = treasureWindow(world);
  await window.set({ method: "type" });
  expect(await window.rows()).toEqual(["1 Orc 1 L"]);
  expect(await window.texts(".hoardwright-foe [data-note]")).toEqual(["Treasure type from its sheet."]);
  // Half of these lairs hold gems, and none holds magic.
  expect((await forecastOf(window)).slice(2)).toEqual([expect.stringMatching(/^(4[6-9]|5[0-4])%/), "0%"]);
  await window.set({ found: "wandering" });
  expect([await window.note("found"), (await forecastOf(window))[2]]).toEqual([
    expect.stringContaining("P to V"),
    "100%",
  ]);
});

test("in dnd5e a hoard keeps the game's pace, and the forecast compares the method's own with it", async () => {
  const window = await openTreasure(await openWorld({ system: "dnd5e" }));
  await window.roll({ hd: 2, code: "GGGGGG", realDice: true, faces: "1 1 4" });
  expect(await window.total()).toBe("45 gp");
  await window.set({ pace: "method" });
  expect(await window.texts(".hoardwright-expected")).toEqual([expect.stringMatching(/Mean 400 gp.*expects 45 gp/)]);
  await window.set({ method: "type", found: "unguarded", pace: "game" });
  expect(await window.texts(".hoardwright-expected")).toEqual([expect.stringMatching(/Mean 4\d gp.*expects 45 gp/)]);
});
