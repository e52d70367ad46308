import { expect, test } from "vitest";
import {
  actorNamed,
  closeWindow,
  coins,
  hoardOf,
  offer,
  openAmbush,
  PELTS,
  press,
  textOf,
  wealth,
  wealthOfAll,
  WINDOW,
} from "./support/loot.js";

const CHEST = hoardOf([coins("gp", 103), coins("sp", 20), PELTS]);
const WAND = { name: "wand of fear", quantity: 1, looks: "bone rod", effect: "Foes flee" };

const count = (world, line) => world.page.locator(`${WINDOW} [name=count]`).nth(line);
const act = (world, name) => press(world, name, WINDOW);

test.each([
  ["ose", 1, 13, "light"],
  ["swade", 100, 14, "dark"],
])("%s: split, give some, discard and undo, with every coin accounted for", async (system, unit, version, theme) => {
  const world = await openAmbush({ version, system, theme });
  const start = wealthOfAll(world);
  const [brannoc, isolde] = ["Brannoc", "Isolde"].map((name) => wealth(actorNamed(world, name)));
  await offer(world, CHEST);
  expect(await world.axe(WINDOW)).toEqual([]);
  await world.page.getByLabel("Wren", { exact: true }).uncheck();
  expect(await textOf(world, WINDOW)).toContain("Each gets 34 gp and 6 sp. Left over, and kept here: 1 gp and 2 sp.");
  await act(world, "Split coins");

  await act(world, "None");
  await count(world, 2).fill("2");
  await world.page.selectOption(`${WINDOW} [name=to]`, { label: "Isolde" });
  await act(world, "Give");
  expect(wealth(actorNamed(world, "Brannoc")) - brannoc).toBeCloseTo(3460 / unit);
  expect(wealth(actorNamed(world, "Isolde")) - isolde).toBeCloseTo(8460 / unit);
  expect(await textOf(world, WINDOW)).toContain("Left: 26 gp 2 sp");
  expect((await textOf(world, WINDOW)).includes("26 XP left, of 180 XP found")).toBe(system === "ose");

  await act(world, "Discard");
  expect(await textOf(world, WINDOW)).toContain("Nothing is left");
  expect(await world.page.locator(`${WINDOW}:focus-within`).count()).toBe(1);
  for (let undone = 0; undone < 3; undone++) await act(world, "Undo last");
  expect(await textOf(world, WINDOW)).toContain("Left: 180 gp");
  expect(wealthOfAll(world)).toBe(start);
  expect(actorNamed(world, "Isolde").items).toEqual([]);
});

test("wrong counts are refused beside their box, and right ones outlast a dropped actor", async () => {
  const mule = { _id: "mule000000000000", name: "Mule", type: "monster", system: {} };
  const world = await openAmbush({ documents: { actors: [mule] } });
  await offer(world, CHEST);
  for (const typed of ["104", "-1", "1.5"]) {
    await count(world, 0).fill(typed);
    expect(await world.writesDuring(() => act(world, "Give"))).toEqual([]);
    expect(await textOf(world, WINDOW)).toContain("Enter a whole number from 0 to 103");
  }
  await act(world, "None");
  await act(world, "Give");
  expect(await textOf(world, WINDOW)).toContain("Choose at least one thing");

  await count(world, 0).fill("10");
  await world.drop(world.page.locator(".hoardwright-hand-out-body"), { type: "Actor", uuid: `Actor.${mule._id}` });
  await act(world, "Give");
  expect([wealth(actorNamed(world, "Mule")), wealthOfAll(world)]).toEqual([1000, 1000]);
  expect(await count(world, 0).inputValue()).toBe("93");
});

test("the counts follow what a player takes while the GM is choosing", async () => {
  const world = await openAmbush();
  const player = await world.join("Second Player");
  await offer(world, hoardOf([PELTS, coins("sp", 20), coins("gp", 103)]));
  await act(world, "Show players");
  await count(world, 0).fill("10");
  await player.page.getByLabel("Take: 3 wolf pelts").click();
  await world.settle();
  await act(world, "Give");
  expect(["Brannoc", "Isolde"].map((name) => wealth(actorNamed(world, name)))).toEqual([6200, 2500]);
});

test("an open window forgets a character that is deleted, and says when its hoard has been rerolled", async () => {
  const world = await openAmbush();
  await offer(world, hoardOf([PELTS, coins("gp", 99)]));
  await world.run(async () => void (await game.actors.getName("Wren").delete()));
  expect(await world.page.textContent(".hoardwright-hand-out")).not.toMatch(/Wren|Rerolled/);
  await act(world, "Reroll");
  expect(await world.page.textContent(".hoardwright-hand-out")).toContain("Rerolled here");
});

test("magic arrives as its looks unless the GM says, and is identified from the actor's menu", async () => {
  const world = await openAmbush();
  const names = () => actorNamed(world, "Brannoc").items.map(({ name }) => name);
  await offer(world, hoardOf([], [WAND]));
  await world.page.getByLabel("The magic is identified").check();
  await act(world, "Give");
  expect(names()).toEqual(["Wand of Fear"]);
  await act(world, "Undo last");
  await act(world, "Give");
  expect(names()).toEqual(["Bone rod"]);

  await closeWindow(world);
  await world.openSidebar("actors");
  await world.page.locator("#actors [data-entry-id]", { hasText: "Brannoc" }).click({ button: "right" });
  await world.page.locator("#context-menu").getByText("Identify loot").click();
  await world.page.click("dialog [data-action=ok]");
  await world.settle();
  expect(names()).toEqual(["Wand of Fear"]);
});

test("a reroll keeps the value, and a saved copy leads back to the same loot", async () => {
  const world = await openAmbush();
  await offer(world, hoardOf([{ ...PELTS, name: "odd pelt", plural: "odd pelts" }]));
  await act(world, "Reroll");
  expect(await textOf(world, WINDOW)).toMatch(/Left: 75 gp(?!.*odd pelt)/);
  await closeWindow(world);

  await offer(world, CHEST, "The hoard");
  await act(world, "Split coins");
  await act(world, "Save to journal");
  await act(world, "Undo last");
  await closeWindow(world);
  await world.run(async () => void (await game.journal.getName("The hoard").sheet.render({ force: true })));
  await press(world, "Hand out", ".journal-entry-page");
  await act(world, "Give");
  expect(wealthOfAll(world)).toBe(CHEST.value);
  await closeWindow(world);
  await press(world, "Hand out", ".journal-entry-page");
  expect(await textOf(world, WINDOW)).toContain("Nothing is left");
});

test("an unknown system's sheets are left alone, with the reason", async () => {
  const world = await openAmbush({ system: "homebrew" });
  await offer(world, CHEST);
  expect(await textOf(world, WINDOW)).toContain("does not know how this game system keeps coins");
  expect(await world.page.locator(`${WINDOW} [data-loot=give]`).count()).toBe(0);
  await act(world, "Save to journal");
  expect(world.stored.journal.map(({ name }) => name)).toEqual(["The chest"]);
});
