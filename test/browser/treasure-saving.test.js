import { expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { HOSTILE, LIVE, openTreasure, plain, textsOf } from "./support/treasure.js";

const DRAGON = { name: "White Dragon", hd: 13, seed: "frost" };

const METHODS = [
  { method: "shares", ...DRAGON },
  { method: "xp" },
  { method: "depth", level: 8 },
  { method: "type", found: "unguarded" },
  { method: "luck", rank: "novice", realDice: true, diceCount: 2, faces: "4 5" },
  { method: "tally", points: 300 },
  { method: "device", realDice: false },
];

const cardsOf = (tab) => textsOf(tab.page.locator(".chat-message .message-content"));
const typesOf = (writes) =>
  writes.map(({ action, type }) => `${action} ${type}`).filter((write) => !/Setting/.test(write));

async function drawAll(world) {
  return world.run(async () => {
    const table = game.tables.contents.at(-1);
    const names = [];
    for (let draws = table.results.size; draws >= 0; draws--) {
      names.push(...(await table.draw()).results.map(({ name }) => name));
    }
    return names;
  });
}

test("every method's hoard saves in every way, in one write each", async () => {
  const world = await openWorld({ documents: { journal: [{ name: "Notes" }] } });
  const window = await openTreasure(world);
  const ways = [
    ["journal", "create JournalEntry", ([{ pages }]) => pages[0].text.content],
    [{ label: "Notes" }, "create JournalEntryPage", ([page]) => page.text.content],
    ["table", "create RollTable", ([{ results }]) => results.map(({ name }) => name).join()],
    ["chat", "create ChatMessage", ([card]) => card.content],
    ["players", "create ChatMessage", ([card]) => card.content],
  ];
  for (const fields of METHODS) {
    await window.roll(fields);
    const [firstLine] = await window.texts(".hoardwright-lines p");
    // A device shows everyone its looks; any other hoard, its first thing.
    const thing = /Looks like: (.*)\./.exec(firstLine)?.[1] ?? firstLine.split(";")[0];
    for (const [to, write, textIn] of ways) {
      const writes = await window.save(to);
      expect(typesOf(writes), `${fields.method} to ${write}`).toEqual([write]);
      expect(textIn(writes.find(({ type }) => type !== "Setting").data).replace(/&#(x27|39);/g, "'")).toContain(thing);
    }
  }
  expect(await world.notifications()).toEqual([]);
});

test.each(VERSIONS)("in v%i players see only the card that is shown to them, without its secrets", async (version) => {
  const shared = {
    name: "Handouts",
    ownership: { default: 2 },
    pages: [{ name: "Map", type: "text", sort: 500_000 }],
  };
  const world = await openWorld({ version, documents: { journal: [shared] } });
  const player = await world.join("Player");
  const window = await openTreasure(world);
  await window.roll(DRAGON);
  for (const to of ["journal", { label: "Handouts" }, "table", "chat"]) await window.save(to);
  const visible = await player.run(() =>
    [...game.journal, ...game.journal.contents.flatMap(({ pages }) => pages.contents), ...game.tables]
      .filter((document) => document.testUserPermission(game.user, "LIMITED"))
      .map(({ name }) => name),
  );
  expect([visible, await cardsOf(player)]).toEqual([["Handouts", "Map"], []]);
  const sorts = await world.run(() => game.journal.getName("Handouts").pages.map(({ sort }) => sort));
  expect(sorts[1]).toBeGreaterThan(sorts[0]);

  await window.save("players");
  const [[secret], [shown]] = [await cardsOf(world), await cardsOf(player)];
  const magic = await window.texts("strong.hoardwright-magic");
  expect(magic.length).toBeGreaterThan(0);
  expect(shown).toContain(await window.total());
  for (const hidden of [...magic, "seed frost", "Hand out"]) {
    expect([secret.includes(hidden), shown.includes(hidden)], hidden).toEqual([true, false]);
  }
});

test("a table gives each thing once, and only a GM identifies its magic", async () => {
  const world = await openWorld();
  const player = await world.join("Player");
  const window = await openTreasure(world);
  await window.roll(DRAGON);
  const [write] = await window.save("table");
  expect((await drawAll(world)).sort()).toEqual(write.data[0].results.map(({ name }) => name).sort());
  await window.close();

  const identify = (tab) => tab.page.locator(".chat-message").getByRole("button", { name: "Identify" });
  expect(await identify(player).count()).toBe(0);
  const seen = await cardsOf(player);
  expect(await player.page.locator("#chat").textContent()).not.toMatch(/white dragon/i);
  await identify(world).first().click();
  await world.settle();
  expect((await cardsOf(world)).at(-1)).toContain("Looks like:");
  expect(await cardsOf(player)).toEqual(seen);
});

test("a failed write is reported, loses nothing, and can be tried again", async () => {
  const world = await openWorld({ documents: { journal: [{ name: "Notes" }] } });
  const window = await openTreasure(world);
  await window.roll(DRAGON);
  const lines = await window.lines();
  for (const to of ["journal", { label: "Notes" }, "table", "chat", "players"]) {
    await window.roll();
    world.failWrite(1);
    expect(await window.save(to)).toMatchObject([{ failed: true }]);
    expect(String(await world.notifications("error"))).toContain("Hoardwright could not finish");
    expect([await window.lines(), await window.texts(".hoardwright-done")]).toEqual([lines, []]);
    expect(await window.save(to)).toMatchObject([{ failed: false }]);
    expect(await window.texts(".hoardwright-done")).toHaveLength(1);
  }
});

test("a deleted entry or an empty hoard is refused, and a double click saves once", async () => {
  const world = await openWorld({ documents: { journal: [{ name: "Notes" }] } });
  const window = await openTreasure(world);
  await window.roll({ name: "Zombie", hd: 2 });
  await world.run(() =>
    game.journal
      .getName("Notes")
      .delete()
      .then(() => {}),
  );
  expect([...(await window.save({ label: "Notes" })), ...(await window.save("table"))]).toEqual([]);
  expect(await world.notifications("warning")).toEqual([
    "That journal entry no longer exists.",
    "An empty hoard cannot be made into a roll table.",
  ]);
  await window.field("to").selectOption("journal");
  expect(await world.writesDuring(() => window.field("save").dblclick({ delay: 150 }))).toHaveLength(1);
});

test("a saved page and the window lead to the same hand-out", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.roll(DRAGON);
  await window.save("journal");
  await window.press("openSaved");
  expect(await world.axe(".journal-entry-page")).toEqual([]);
  await world.page.locator(".journal-entry-page").getByRole("button", { name: "Hand out" }).click();
  await world.settle();
  await window.field("handOut").dispatchEvent("click");
  await world.settle();
  expect(await world.page.locator(".application.hoardwright-hand-out").count()).toBe(1);
});

test("hostile names stay text in the window, pages, tables and chat", async () => {
  const actors = HOSTILE.map((name) => ({ name, type: "monster", system: { hp: { hd: "13d8" } } }));
  const world = await openWorld({ documents: { actors } });
  const window = await openTreasure(world);
  const all = HOSTILE.join(" ");
  for (const name of HOSTILE) {
    const uuid = await world.run((wanted) => game.actors.getName(wanted).uuid, name);
    await world.drop(window.cell("name"), { type: "Actor", uuid });
  }
  await window.roll({ code: "FFFFFF", seed: all });
  for (const line of [0, (await window.lines()).length - 1]) {
    await window.press(`edit-${line}`);
    await window.set({ "edit.0.name": all, ...(line > 0 && { "edit.0.looks": all, "edit.0.effect": all }) });
    await window.field("edit.0.name").press("Enter");
    await world.settle();
  }
  await window.set({ title: all });
  for (const to of ["chat", "players", "table", "journal"]) await window.save(to);
  await drawAll(world);
  await window.press("openSaved");
  await world.run(() => void game.tables.contents[0].sheet.render({ force: true }));
  await world.page.locator(".chat-message button", { hasText: "Identify" }).last().dispatchEvent("click");
  await world.settle();

  expect(await world.page.locator(LIVE).count()).toBe(0);
  const cards = world.page.locator(".chat-message");
  const places = [window.root, cards.nth(0), cards.nth(1), cards.nth(2), world.page.locator(".journal-entry-page")];
  for (const place of [...places, world.page.locator(".application table", { hasText: "Result" })]) {
    const text = plain(await place.textContent());
    for (const name of HOSTILE) expect(text).toContain(name);
  }
});
