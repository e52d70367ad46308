/* global kill, tokens */
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  addItem,
  actorNamed,
  closeWindow,
  coins,
  fell,
  hoardOf,
  offer,
  openAmbush,
  PELTS,
  press,
  stashes,
  stored,
  textOf,
  wealth,
  wealthOfAll,
  WINDOW,
} from "./support/loot.js";

const CHEST = hoardOf([coins("gp", 103), coins("sp", 20), PELTS]);
const WAND = { name: "wand of fear", quantity: 1, looks: "bone rod", effect: "Foes flee" };
const CHARM = { name: "Charm of Toads", quantity: 2, looks: "green stone", effect: "Toads obey" };

const itemsOf = (world, name) => actorNamed(world, name).items;
const namesOf = (world, name) =>
  itemsOf(world, name)
    .map((item) => item.name)
    .sort();
const count = (world, line) => world.page.locator(`${WINDOW} [name=count]`).nth(line);
const act = (world, name) => press(world, name, WINDOW);

describe.each(VERSIONS)("v%i", (version) => {
  test.each([
    ["ose", 1],
    ["dnd5e", 1],
    ["swade", 100],
  ])("%s: split, give some, discard and undo, with every coin accounted for", async (system, unit) => {
    const world = await openAmbush({ version, system, theme: version === 13 ? "light" : "dark" });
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
    for (let undone = 0; undone < 3; undone++) await act(world, "Undo last");
    expect(stashes(world)).toMatchObject([{ left: { value: CHEST.value }, handOuts: [] }]);
    expect(wealthOfAll(world)).toBe(start);
    expect(itemsOf(world, "Isolde")).toEqual([]);
  });

  test("coins join the stacks that are there, and spent loot cannot be taken back", async () => {
    const world = await openAmbush({ version });
    const purse = { name: "Gold Coins", type: "item", system: { treasure: true, cost: 1, quantity: { value: 7 } } };
    await addItem(world, "Brannoc", purse);
    for (const name of ["First", "Second"]) {
      await offer(world, CHEST, name);
      await act(world, "Give");
      if (name === "First") await closeWindow(world);
    }
    const quantities = Object.fromEntries(
      itemsOf(world, "Brannoc").map(({ name, system }) => [name, system.quantity.value]),
    );
    expect(quantities).toEqual({ "Gold Coins": 213, SP: 40, "Wolf pelt": 6 });
    expect(itemsOf(world, "Brannoc")).toHaveLength(3);

    await world.run(() =>
      game.actors
        .getName("Brannoc")
        .items.getName("Gold Coins")
        .update({ "system.quantity.value": 50 })
        .then(() => {}),
    );
    expect(await world.writesDuring(() => act(world, "Undo last"))).toEqual([]);
    expect(await textOf(world, WINDOW)).toContain("Brannoc was given 103 × GP, and has 50 now");
  });

  test("a missing, null or string purse ends up as numbers", async () => {
    const purses = [{}, { currency: null }, { currency: { gp: "1,200", sp: null } }];
    const actors = purses.map((system, at) => ({
      _id: `purse${at}`.padEnd(16, "x"),
      name: `Purse ${at}`,
      type: "character",
      system,
    }));
    const world = await openAmbush({ version, system: "dnd5e", documents: { actors } });
    await offer(world, hoardOf([coins("gp", 30), coins("sp", 3)]));
    for (const { _id } of actors) {
      await world.drop(world.page.locator(".hoardwright-hand-out-body"), { type: "Actor", uuid: `Actor.${_id}` });
      await count(world, 0).fill("10");
      await count(world, 1).fill("1");
      await act(world, "Give");
    }
    expect(actors.map(({ name }) => actorNamed(world, name).system.currency)).toEqual(
      [10, 10, 1210].map((gp) => ({ gp, sp: 1 })),
    );
  });

  test("the party actor takes everything in one click", async () => {
    const party = { _id: "theParty00000000", name: "The Company", type: "group", system: { members: [] } };
    const world = await openAmbush({ version, system: "dnd5e", documents: { actors: [party] } });
    await fell(world, "White Dragon");
    const [{ left }] = stashes(world);
    await press(world, "The Company");
    expect(wealth(actorNamed(world, "The Company"))).toBe(left.value);
    expect(await textOf(world)).toContain("Nothing is left");
  });

  test("wrong counts are refused beside their box", async () => {
    const world = await openAmbush({ version });
    await offer(world, CHEST);
    for (const typed of ["104", "-1", "1.5"]) {
      await count(world, 0).fill(typed);
      expect(await world.writesDuring(() => act(world, "Give"))).toEqual([]);
      expect(await textOf(world, WINDOW)).toContain("Enter a whole number from 0 to 103");
    }
    await act(world, "None");
    await act(world, "Give");
    expect(await textOf(world, WINDOW)).toContain("Choose at least one thing");
  });

  test("ose: magic arrives as its looks alone, and is matched to the compendium once identified", async () => {
    const world = await openAmbush({ version });
    await offer(world, hoardOf([], [WAND]));
    await act(world, "Give");
    expect(namesOf(world, "Brannoc")).toEqual(["Bone rod"]);
    const [{ flags: _, ...shown }] = itemsOf(world, "Brannoc");
    expect(JSON.stringify(shown)).not.toMatch(/fear|flee|6000/i);

    await closeWindow(world);
    await world.openSidebar("actors");
    await world.page.locator("#actors [data-entry-id]", { hasText: "Brannoc" }).click({ button: "right" });
    await world.page.locator("#context-menu").getByText("Identify loot").click();
    await world.page.click("dialog [data-action=ok]");
    await world.settle();
    expect(itemsOf(world, "Brannoc")).toMatchObject([{ name: "Wand of Fear", system: { cost: 6000 } }]);
  });

  test("dnd5e: magic is the compendium's item or a plain one, unidentified unless the GM says", async () => {
    const world = await openAmbush({ version, system: "dnd5e" });
    const given = () => itemsOf(world, "Brannoc").toSorted((a, b) => a.name.localeCompare(b.name));
    await offer(world, hoardOf([], [WAND, CHARM]));
    await act(world, "Give");
    expect(given()).toMatchObject([
      {
        name: "Charm of Toads",
        type: "loot",
        system: { quantity: 2, identified: false, unidentified: { name: "Green stone" } },
      },
      { name: "Wand of Fear", type: "equipment", system: { identified: false, unidentified: { name: "Bone rod" } } },
    ]);
    await act(world, "Undo last");
    await world.page.getByLabel("The magic is identified").check();
    await act(world, "Give");
    expect(given().filter(({ system }) => system.identified !== false)).toHaveLength(2);
  });

  test("a reroll keeps the value, and a saved copy leads back to the same loot", async () => {
    const world = await openAmbush({ version });
    await offer(world, hoardOf([{ ...PELTS, name: "odd pelt", plural: "odd pelts" }]));
    await act(world, "Reroll");
    expect(await textOf(world, WINDOW)).toMatch(/Left: 75 gp(?!.*odd pelt)/);
    await closeWindow(world);

    await offer(world, CHEST, "The hoard");
    await act(world, "Split coins");
    await act(world, "Save to journal");
    await act(world, "Undo last");
    await closeWindow(world);
    await world.run(() =>
      game.journal
        .getName("The hoard")
        .sheet.render({ force: true })
        .then(() => {}),
    );
    await press(world, "Hand out", ".journal-entry-page");
    await act(world, "Give");
    expect(wealthOfAll(world)).toBe(CHEST.value);
    await closeWindow(world);
    await press(world, "Hand out", ".journal-entry-page");
    expect(await textOf(world, WINDOW)).toContain("Nothing is left");
  });

  test("an unknown system's sheets are left alone, with the reason", async () => {
    const world = await openAmbush({ version, system: "homebrew" });
    await offer(world, CHEST);
    expect(await textOf(world, WINDOW)).toContain("does not know how this game system keeps coins");
    expect(await world.page.locator(`${WINDOW} [data-loot=give]`).count()).toBe(0);
    await act(world, "Save to journal");
    expect(stored(world).journal.map(({ name }) => name)).toEqual(["The chest"]);
  });

  test("users' names stay text on the card and in the window", async () => {
    const name = "<img src=x onerror=alert(1)> [[1d6]] @UUID[x]";
    const world = await openAmbush({ version });
    await world.run(async (name) => {
      await game.actors.getName("Brannoc").update({ name });
      await tokens("Orc")[0].actor.update({ name });
      await kill(tokens("Orc")[0]);
    }, name);
    await world.page.locator(".hoardwright-loot button", { hasText: "onerror" }).click();
    await world.settle();
    expect(await textOf(world)).toContain(`To ${name}: 81 gp`);
    await press(world, "Undo last");
    await press(world, "Hand out…");
    expect(await textOf(world, WINDOW)).toContain(name);
    expect(await world.page.locator(".hoardwright :is(img, .inline-roll, .content-link)").count()).toBe(0);
  });

  test("a ledger page from a later release is reported and left as it is", async () => {
    const world = await openAmbush({ version });
    await fell(world, "Orc");
    await world.run(() =>
      game.journal.contents[0].pages.contents[0].update({ "flags.hoardwright.stash.version": 99 }).then(() => {}),
    );
    expect(await world.writesDuring(() => press(world, "Brannoc"))).toEqual([]);
    expect(await world.notifications()).toEqual([expect.stringMatching(/later|newer/)]);
    await fell(world, "Orc", 1);
    expect(stored(world).journal[0].pages.map(({ flags }) => flags.hoardwright.stash.version)).toEqual([99, 1]);
  });
});
