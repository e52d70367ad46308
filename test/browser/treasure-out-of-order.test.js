// The treasure window is left open, half filled in, and opened again for other monsters.
import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { closeWindow, ourFlag, press, textOf, WINDOW as HAND_OUT } from "./support/loot.js";
import { changeSettings, openTreasure } from "./support/treasure.js";

async function openOn(token, options) {
  const world = await openWorld(options);
  await world.viewScene("Roadside Ambush");
  await world.select(token);
  return { world, window: await openTreasure(world) };
}

const openFor = (world, name) =>
  world.run((name) => game.modules.get("hoardwright").api.openTreasure({ actors: [game.actors.getName(name)] }), name);

test("an open window follows changed facts and settings, and a typed level follows the next monsters", async () => {
  const { world, window } = await openOn("Orc", { system: "dnd5e" });
  await changeSettings(world, { "monsters.measure": "dice" });
  expect(await window.rows()).toEqual(["3 Orc 2 HKORWZ"]);
  const flags = ourFlag("facts", { code: "GGGGGG", hd: 3 });
  await world.run(async (flags) => void (await game.actors.getName("Orc").update({ flags })), flags);
  expect(await window.rows()).toEqual(["3 Orc 3 GGGGGG"]);

  await window.set({ method: "depth", level: 9 });
  await openFor(world, "Ogre");
  expect(await window.field("level").inputValue()).toBe("8");
});

test("settings that were left open save only what was changed in them", async () => {
  const { world, window } = await openOn("Orc");
  await window.press("settings");
  await world.page.fill('[name="shares.shareValue"]', "50");
  const second = await world.join("Second GM");
  await openTreasure(second);
  await changeSettings(second, { "treasure.multiplier": 3, "shares.magicCap": 4 });
  await world.page.click("#hoardwright-settings [type=submit]");
  await world.settle();
  const stored = (group) =>
    world.run((key) => JSON.parse(game.settings.get("hoardwright", key).json), `options-${group}`);
  expect([await stored("treasure"), await stored("shares")]).toEqual([
    { multiplier: 3 },
    { shareValue: 50, magicCap: 4 },
  ]);
});

test("a half-typed edit outlasts work on other lots, and an unsaved hoard outlasts other monsters", async () => {
  const { world, window } = await openOn("White Dragon");
  await window.roll({ hd: 3, code: "FAHZZZ", lair: false, realDice: true, faces: "1 2 3" });
  await window.press("edit-0");
  await window.set({ "edit.0.name": "yeti pelt" });
  await window.press("reroll-1");
  await window.press("edit-2");
  await window.set({ "edit.0.name": "ladder", title: "The cave" });
  await window.press("edit-1");
  await window.root.getByText("Cancel").click();
  await world.settle();
  const lines = await window.lines();
  expect(lines).toEqual([/yeti pelt/, /Art/, /ladder/].map((text) => expect.stringMatching(text)));

  await openFor(world, "Ogre");
  expect([await window.rows(), await window.lines()]).toEqual([["1 Ogre 4 KLRSVZ"], lines]);
  await window.roll({ realDice: false });
  expect(await window.field("title").inputValue()).toBe("Treasure of 1 ogre");
  await window.press("previous");
  expect([await window.field("title").inputValue(), await window.lines()]).toEqual(["The cave", lines]);
});

test("what is edited after part of a hoard is given can be handed out, or offered to the players", async () => {
  const { world, window } = await openOn("White Dragon");
  await window.roll({ hd: 2, code: "KFZZZZ", lair: false, realDice: true, faces: "1 2" });
  await window.press("handOut");
  await press(world, "Split coins", HAND_OUT);
  await closeWindow(world);
  await window.press("edit-1");
  await window.set({ "edit.0.name": "yeti pelt" });
  await window.press("handOut");
  expect(await textOf(world, HAND_OUT)).toContain("yeti pelt");
  await closeWindow(world);

  await window.save("take");
  expect(await textOf(await world.join("Player"), ".chat-message")).toMatch(/yeti pelt.*Take/);
});
