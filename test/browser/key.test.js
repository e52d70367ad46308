import { describe, expect, test } from "vitest";
import { contains } from "../../src/rooms/geometry.js";
import { VERSIONS } from "./harness/index.js";
import { countsOf, deskOf, openDesk, recordOf, snapshot, WINDOW } from "./support/stocking.js";

async function undo(desk, ...answers) {
  await desk.open();
  await desk.press("undo");
  for (const answer of ["yes", ...answers]) await desk.answer(answer);
  await desk.close();
}

async function markCleared(world, { pageId }) {
  await world.run((id) => game.journal.contents[0].sheet.render({ force: true, pageId: id }).then(() => {}), pageId);
  await world.page.getByLabel("Cleared").check();
  await world.run(() => game.journal.contents[0].sheet.close().then(() => {}));
}

const pageTexts = ({ journal: [{ pages }] }) => Object.fromEntries(pages.map(({ _id, text }) => [_id, text.content]));

describe.each(VERSIONS)("a key in v%i", (version) => {
  test("is written in a few batches, out of the players' sight, and undone after a reload", async () => {
    const { world, desk } = await openDesk({ version });
    const before = await snapshot(world);
    await desk.stock({ regions: true, level: 3, prefixed: true });
    expect(world.writes.length).toBeLessThanOrEqual(12);

    const { rooms, areas, sceneId } = await recordOf(world);
    const after = await snapshot(world);
    const [journal] = after.journal;
    expect(journal).toMatchObject({ name: "The Salt Vaults, level 3", ownership: { default: 0 } });
    expect(journal.pages.map(({ name }) => name)).toContain(`3-1. ${rooms.find(({ number }) => number === 1).name}`);
    expect([journal.pages.length, after.notes.length, after.regions.length]).toEqual([14, 13, 13]);
    expect(after.folders.map(({ name }) => name)).toEqual(Array(3).fill("The Salt Vaults"));
    const imports = after.actors.flatMap(({ _stats }) => _stats.compendiumSource ?? []);
    expect(imports.sort()).toEqual(
      [...new Set(rooms.flatMap(({ monsters }) => monsters.map(({ uuid }) => uuid)))].sort(),
    );

    const tokens = await world.run((id) => game.scenes.get(id).toObject().tokens, sceneId);
    expect(tokens.length).toBe(rooms.flatMap(({ monsters }) => monsters).reduce((sum, { count }) => sum + count, 0));
    expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(tokens.length);
    for (const { _id, x, y, width, hidden, actorLink } of tokens) {
      const room = rooms.find((one) => one.tokens.some(({ id }) => id === _id));
      const inside = contains(
        areas.find(({ id }) => id === room.id),
        { x: x + 50 * width, y: y + 50 * width },
      );
      expect({ hidden, actorLink, inside }).toEqual({ hidden: true, actorLink: false, inside: true });
    }

    const links = JSON.stringify(journal).matchAll(/@UUID\[([^\]]+)\]/g);
    const uuids = [...new Set([...links].map(([, uuid]) => uuid))];
    expect(uuids.length).toBeGreaterThan(13);
    expect(
      await world.run(async (all) => (await Promise.all(all.map((uuid) => fromUuid(uuid)))).every(Boolean), uuids),
    ).toBe(true);

    const player = await world.join("Player");
    const seen = await player.run(() => [...game.journal, ...game.tables].filter(({ visible }) => visible).length);
    expect([seen, await player.page.locator("#board [data-note-id], #board [data-token-id]").count()]).toEqual([0, 0]);
    expect(await player.page.locator("[data-tool^=hoardwright]").count()).toBe(0);

    await world.reload();
    await undo(desk);
    expect(await snapshot(world)).toEqual(before);
  });

  test("is never doubled: the same plan changes nothing, and another replaces it when the GM agrees", async () => {
    const { world, desk } = await openDesk({ version });
    await desk.stock();
    const first = await snapshot(world);
    expect(await world.writesDuring(() => desk.stock())).toEqual([]);

    await desk.preview({ seed: "pepper" });
    await desk.press("onward");
    await desk.answer("no");
    expect(await snapshot(world)).toEqual(first);
    await desk.press("onward");
    await desk.answer("yes");
    const { rooms } = await recordOf(world);
    expect(countsOf(await snapshot(world))).toMatchObject({
      journal: 1,
      notes: 13,
      tables: first.tables.length,
      folders: 3,
      tokens: 15 + rooms.flatMap(({ tokens }) => tokens).length,
    });
  });

  test("is restocked in its cleared rooms alone, keeping the GM's words, and that can be undone", async () => {
    const { world, desk } = await openDesk({ version });
    await desk.stock();
    await desk.open();
    await world.notifications();
    await desk.press("restock");
    expect(await world.notifications()).toEqual([expect.stringContaining("No room is marked cleared")]);
    await desk.close();

    const { rooms, overviewId } = await recordOf(world);
    const [plain, edited] = rooms.filter(({ monsters }) => monsters.length > 0);
    await world.run(async (id) => {
      await game.journal.contents[0].pages.get(id).update({ "text.content": "<p>The duke hides here.</p>" });
    }, edited.pageId);
    await markCleared(world, plain);
    const before = await snapshot(world);

    await desk.open();
    await desk.press("step-rooms");
    await desk.press(`select-${edited.id}`);
    await desk.press("cleared");
    expect(await world.page.locator(`${WINDOW} path[data-mark=cleared]`).count()).toBe(2);
    await desk.press("restock");
    await desk.close();
    const [old, fresh] = [pageTexts(before), pageTexts(await snapshot(world))];
    const changed = Object.keys(fresh).filter((id) => fresh[id] !== old[id] && id !== overviewId);
    expect(changed.sort()).toEqual([plain.pageId, edited.pageId].sort());
    expect(fresh[edited.pageId]).toMatch(/hoardwright-room.*The duke hides here/s);

    await world.reload();
    await undo(desk);
    const after = await snapshot(world);
    expect([pageTexts(after), after.tokens, after.actors]).toEqual([old, before.tokens, before.actors]);
  });

  test("asks before Undo removes what the GM edited, and never removes what they added", async () => {
    const { world, page, desk } = await openDesk({ version });
    const before = countsOf(await snapshot(world));
    await desk.stock();
    await world.run(async () => {
      const journal = game.journal.contents[0];
      await journal.pages.contents.at(-1).update({ name: "My shrine" });
      await journal.createEmbeddedDocuments("JournalEntryPage", [{ name: "My rumours", type: "text" }]);
      await canvas.scene.tokens.contents[0].update({ name: "Grushnak" });
    });
    const edited = await snapshot(world);

    await desk.open();
    await desk.press("undo");
    await desk.answer("yes");
    expect(await page.innerText("dialog")).toMatch(/Page: My shrine\s+Token: Grushnak/);
    await desk.answer("cancel");
    expect(await snapshot(world)).toEqual(edited);

    await undo(desk, "keep");
    const after = await snapshot(world);
    expect(after.journal[0].pages.map(({ name }) => name).sort()).toEqual(["My rumours", "My shrine"]);
    expect(countsOf(after)).toMatchObject({
      notes: 0,
      tables: 0,
      tokens: before.tokens + 1,
      actors: before.actors + 1,
    });
  });

  test("comes to no harm from deleted documents or a duplicated scene", async () => {
    const { world, desk } = await openDesk({ version });
    const before = await snapshot(world);
    await desk.stock();
    const { rooms } = await recordOf(world);
    await markCleared(world, rooms[0]);
    await world.run(async (pageId) => {
      await game.journal.contents[0].pages.get(pageId).delete();
      await canvas.scene.notes.contents[1].delete();
      await game.actors.find(({ folder }) => folder).delete();
      const { _id, ...copy } = canvas.scene.toObject();
      await Scene.create({ ...copy, name: "Copy", active: false });
    }, rooms[0].pageId);

    await world.viewScene("Copy");
    await desk.open();
    expect(await desk.control("undo").count()).toBe(0);
    await world.viewScene("The Salt Vaults");
    await world.run(() =>
      game.scenes
        .getName("Copy")
        .delete()
        .then(() => {}),
    );
    await desk.open();
    await desk.press("restock");
    expect((await snapshot(world)).journal[0].pages).toHaveLength(14);
    await undo(desk);
    await undo(desk);
    expect(await snapshot(world)).toEqual(before);
  });
});

test("a monster with no actor is text only, and the GM is told", async () => {
  const { world, desk } = await openDesk();
  await desk.stock({ source: "bestiary" });
  const { rooms } = await recordOf(world);
  const [{ name }] = rooms.flatMap(({ monsters }) => monsters);
  expect(await world.notifications("warning")).toEqual([expect.stringMatching(`No actor was found for.*${name}`)]);
  expect(rooms.flatMap(({ tokens }) => tokens)).toEqual([]);
});

test("300 rooms with no map take no more writes than 13", async () => {
  const { world, desk } = await openDesk({ samples: false });
  await desk.open();
  await desk.press("step-rooms");
  await desk.type("count", 300);
  await desk.stock();
  expect(world.writes.length).toBeLessThanOrEqual(12);
  expect((await snapshot(world)).journal[0].pages).toHaveLength(301);
});

test("a second GM sees the key, and can undo it", async () => {
  const { world, desk } = await openDesk();
  const before = await snapshot(world);
  await desk.stock();
  await undo(deskOf(await world.join("Second GM")));
  expect(await snapshot(world)).toEqual(before);
});

test.each([
  ["damaged", { version: 1, json: "[{}]" }],
  ["later release", { version: 2, json: "[]" }],
])("a record that is %s gets a message and is left untouched", async (words, keys) => {
  const { world, desk } = await openDesk();
  await world.run((value) => canvas.scene.update({ flags: { hoardwright: { keys: value } } }).then(() => {}), keys);
  expect(await world.writesDuring(() => desk.open())).toEqual([]);
  expect(await world.notifications()).toEqual([expect.stringContaining(words)]);
});

test("tokens that Foundry numbers each get a number of their own", async () => {
  const { world, desk } = await openDesk();
  await world.run(() =>
    game.actors
      .getName("Ogre")
      .update({ "prototypeToken.appendNumber": true })
      .then(() => {}),
  );
  await desk.open();
  await desk.clickPlan(1850, 450);
  const uuid = await world.run(() => game.actors.getName("Ogre").uuid);
  for (let i = 0; i < 3; i++) await world.drop(desk.control("note"), { type: "Actor", uuid });
  await desk.stock();
  const names = await world.run(() => canvas.scene.tokens.map(({ name }) => name));
  expect(names.filter((name) => name.startsWith("Ogre")).sort()).toEqual(["Ogre (1)", "Ogre (2)", "Ogre (3)"]);
});

test("the key opens in a game system's older kind of journal sheet", async () => {
  const { world, desk } = await openDesk();
  await desk.stock();
  await world.run(() => {
    const sheet = { render: (...words) => (window.rendered = words) };
    Object.defineProperty(game.journal.contents[0], "sheet", { value: sheet });
  });
  await desk.open();
  await desk.press("openKey");
  expect(await world.run(() => window.rendered)).toEqual([true, { pageId: (await recordOf(world)).overviewId }]);
});
