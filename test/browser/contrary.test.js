// The main flows, as a GM meets them, with every unsettled fact about Foundry taken the other way.
import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { actorNamed, endCombat, fell, openAmbush, press, startCombat, textOf, wealth, WINDOW } from "./support/loot.js";
import { deskOf, snapshot } from "./support/stocking.js";
import { openTreasure } from "./support/treasure.js";

const after = (tab, step) => step.then(() => tab.world.settle());

async function openPage(world, find) {
  await world.run(
    `(${find})().then((page) => page.parent.sheet.render({ force: true, pageId: page.id })).then(() => {})`,
  );
  return world.page.locator(".journal-entry-page");
}

describe.each(VERSIONS)("in a contrary v%i", (version) => {
  test("a hoard is rolled, saved in every way, and handed out once", async () => {
    const world = await openWorld({ version, contrary: true });
    const window = await openTreasure(world);
    await window.roll({ method: "shares", name: "Dragon [[1d6]]", hd: 13, code: "KKKKKK", seed: "frost" });
    for (const to of ["journal", "table", "chat"]) await window.save(to);
    await window.close();
    expect(await world.run(async () => (await game.tables.contents[0].draw()).results.length)).toBe(1);
    expect(await world.page.locator(".chat-log .inline-roll").count()).toBe(0);

    const before = wealth(actorNamed(world, "Brannoc"));
    await after(world, world.page.locator(".chat-message").getByRole("button", { name: "Hand out" }).click());
    await press(world, "Give", WINDOW);
    expect(wealth(actorNamed(world, "Brannoc"))).toBeGreaterThan(before);
    await press(world, "Undo last", WINDOW);
    expect(wealth(actorNamed(world, "Brannoc"))).toBe(before);
    expect(await world.notifications("error")).toEqual([]);
  });

  test("a scene is stocked, played in, and undone without a question", async () => {
    const world = await openWorld({ version, contrary: true });
    const desk = deskOf(world);
    const before = await snapshot(world);
    await desk.stock({ level: 3 });
    const { notes, tokens } = await snapshot(world);
    expect([notes.length, tokens.length > before.tokens.length]).toEqual([13, true]);

    const page = await openPage(world, async () => canvas.scene.notes.contents[0].page);
    await after(world, page.getByLabel("Cleared").check());
    await world.reload();
    const reopened = await openPage(world, async () => canvas.scene.notes.contents[0].page);
    expect(await reopened.getByLabel("Cleared").isChecked()).toBe(true);
    await world.run(async () => void (await canvas.scene.notes.contents[0].entry.sheet.close()));

    await world.scriptDice([6]);
    await after(world, world.page.click("[data-tool=hoardwright-wandering]"));
    expect(await world.page.locator(".chat-message").count()).toBe(1);

    await desk.open();
    await desk.press("undo");
    await desk.answer("yes");
    expect(await snapshot(world)).toEqual(before);
    expect(await world.notifications("error")).toEqual([]);
  });

  test("fallen foes give one card, whose loot reaches a character", async () => {
    const world = await openAmbush({ version, contrary: true, system: "dnd5e" });
    await world.viewScene("Roadside Ambush");
    await startCombat(world, "Orc", "Goblin");
    await fell(world, "Orc", 0, 2);
    await world.run(async () => {
      const goblin = canvas.scene.tokens.getName("Goblin");
      await goblin.actor.toggleStatusEffect("dead", { active: true });
    });
    await endCombat(world);
    expect(world.stored.messages).toHaveLength(1);
    expect(await textOf(world)).toMatch(/Orc.*Goblin|Goblin.*Orc/i);

    const before = wealth(actorNamed(world, "Brannoc"));
    await press(world, "Split coins");
    expect(wealth(actorNamed(world, "Brannoc"))).toBeGreaterThan(before);
    expect(await world.notifications("error")).toEqual([]);
  });

  test("a player opens a cache, once", async () => {
    const world = await openWorld({ version, contrary: true, system: "swade" });
    const player = await world.join("Player");
    const window = await openTreasure(world);
    await window.set({ device: "never" });
    await window.press("offer");
    await after(player, player.page.click('.hoardwright-offer button[value="3"]'));
    expect(world.stored.messages.flatMap(({ rolls }) => rolls)).toHaveLength(1);
    expect(await player.notifications()).toEqual([]);
  });

  test("each directory has its buttons once, and a sheet in the locked compendium prints", async () => {
    const world = await openWorld({ version, contrary: true });
    for (const tab of ["journal", "tables"])
      expect(await world.page.locator(`#${tab} .hoardwright-launchers`).count(), tab).toBe(1);
    const page = await openPage(world, async () => {
      const entries = await game.packs.get("hoardwright.guide").getDocuments();
      return entries.flatMap(({ pages }) => pages.contents).find(({ name }) => name === "During play");
    });
    await after(world, page.getByText("Print this sheet").click({ force: true }));
    expect(await world.page.locator(".hoardwright-print-frame").count()).toBe(1);
  });
});

test("the treasure and stocking windows work when detached, and so does a page", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.set({ method: "shares", name: "Ogre", hd: 4, code: "KKKKKK" });
  const treasure = await world.detach("hoardwright-treasure");
  await after(world, treasure.click("[name=roll]"));
  expect(await treasure.locator(".hoardwright-result").count()).toBe(1);

  const desk = deskOf(world);
  await desk.open();
  const detached = deskOf({ world, page: await world.detach("hoardwright-stocking") });
  await detached.clickPlan(1850, 450);
  expect(await detached.control("note").count()).toBe(1);
  await detached.press("step-setUp");
  for (let steps = 0; steps < 2; steps++) await detached.press("onward");
  expect(world.stored.scenes[0].notes).toHaveLength(13);

  const sheetId = await world.run(() => canvas.scene.notes.contents[0].entry.sheet.id);
  const journal = await world.detach(sheetId);
  const shownPage = () => journal.getAttribute(".journal-entry-page", "data-page-id");
  const overview = await shownPage();
  await after(world, journal.locator("svg [data-room-id]").first().dispatchEvent("click"));
  expect(await shownPage()).not.toBe(overview);
});
