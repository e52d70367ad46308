import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld } from "./harness/index.js";
import { expectAccessible } from "./support/own-things.js";
import { countsOf, openDesk, recordOf, snapshot, WINDOW } from "./support/stocking.js";

const PAGE = ".journal-entry-page";

/** A key's journal, worked by mouse. */
function journalOf(world, { journalId }) {
  const shown = world.page.locator(PAGE);
  return {
    shown,
    open: (pageId) =>
      world.run(
        async ([id, pageId]) => void (await game.journal.get(id).sheet.render({ force: true, pageId })),
        [journalId, pageId],
      ),
    press: (name) =>
      shown
        .getByRole("button", { name })
        .first()
        .click()
        .then(() => world.settle()),
    tick: () =>
      shown
        .getByLabel("Cleared")
        .check()
        .then(() => world.settle()),
  };
}

async function stocked(options, fields) {
  const { world, desk, page } = await openDesk(options);
  const bare = await snapshot(world);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await desk.stock(fields);
  const key = await recordOf(world);
  return { world, desk, page, key, bare, fetched, journal: journalOf(world, key) };
}

test("another plan replaces the key only when the GM agrees, and players see no pin or token", async () => {
  const { world, desk, fetched } = await stocked();
  expect(fetched.filter((url) => url.endsWith("key/room.hbs"))).toHaveLength(1);
  const first = await snapshot(world);
  const player = await world.join("Player");
  expect(await player.page.locator("#board [data-note-id], #board [data-token-id]").count()).toBe(0);

  await desk.preview({ seed: "pepper" });
  await desk.press("onward");
  await desk.answer("no");
  expect(await snapshot(world)).toEqual(first);
  await desk.press("onward");
  await desk.answer("yes");
  expect([(await recordOf(world)).seed, countsOf(await snapshot(world))]).toMatchObject([
    "pepper",
    { journal: 1, notes: 13 },
  ]);
});

test("rooms are cleared on their pages or in the window, and restocked and undone from the overview", async () => {
  const { world, desk, page, key, journal, bare } = await stocked();
  await desk.open();
  await desk.press("step-rooms");
  await desk.press(`select-${key.rooms[1].id}`);
  await desk.press("cleared");
  expect(await page.locator(`${WINDOW} path[data-mark=cleared]`).count()).toBe(1);
  await desk.close();
  await journal.open(key.rooms[0].pageId);
  await journal.tick();

  await journal.open(key.overviewId);
  expect(await journal.shown.locator("path[data-mark=cleared]").count()).toBe(2);
  await expectAccessible(world, PAGE);
  await world.notifications();
  world.failWrite(3);
  await journal.press("Restock cleared rooms");
  await journal.press("Restock cleared rooms");
  expect(await page.innerText("dialog")).toContain("only partly written");
  await desk.answer("yes");
  expect(await world.notifications()).toContain("Restocked 2 rooms.");
  await journal.press("Undo");
  await desk.answer("yes");

  await world.run(async () => void (await canvas.scene.tokens.contents[0].update({ name: "Grushnak" })));
  for (const answer of ["cancel", "all"]) {
    await journal.press("Undo");
    await desk.answer("yes");
    expect(await page.innerText("dialog")).toContain("Token: Grushnak");
    await desk.answer(answer);
  }
  expect(await snapshot(world)).toEqual(bare);
});

test("a room is run from its page, and players get only the words that are read aloud", async () => {
  const { world, key, journal } = await stocked();
  const player = await world.join("Player");
  const heard = () => player.run(() => game.messages.filter(({ visible }) => visible).map(({ content }) => content));
  const lastCard = () => world.stored.messages.at(-1).content;

  const told = key.rooms.find(({ html }) => html.includes("read-aloud"));
  await world.run(
    async ([journalId, pageId]) => {
      const page = game.journal.get(journalId).pages.get(pageId);
      await page.update({
        "text.content": page.text.content.replace(/(<blockquote[^>]*>\s*<p>)[^<]*/, "$1A cold draught."),
      });
    },
    [key.journalId, told.pageId],
  );
  await journal.open(told.pageId);
  await journal.press("Show players");
  expect(await heard()).toEqual([expect.stringMatching(/^<blockquote[^>]*><p>A cold draught\.<\/p><\/blockquote>$/)]);

  const lair = key.rooms.find(({ html }) => html.includes("[morale:") && html.includes("[reaction:"));
  await journal.open(lair.pageId);
  expect(await journal.shown.innerText()).toMatch(/morale \d+.*Exits\s+(North|East|South|West)/s);
  await expectAccessible(world, PAGE);
  await world.scriptDice([1, 1, 6, 6]);
  await journal.press("Reaction");
  expect(lastCard()).toContain("2 on 2d6: they attack");
  await journal.press("Morale");
  expect(lastCard()).toMatch(/12 on 2d6 against morale \d+: they flee/);
  await journal.press("Add to combat");
  expect(await player.page.locator("#board [data-token-id]").count()).toBe(lair.tokens.length);
  expect(world.stored.combats[0].combatants).toHaveLength(lair.tokens.length);
  expect(await heard()).toHaveLength(1);
});

test("the whole key, with the GM's own words, prints with its map and saves as Markdown", async () => {
  const { world, page, key, journal } = await stocked({ system: "dnd5e", version: 13 });
  await world.run(async (pageId) => {
    const room = game.journal.contents[0].pages.get(pageId);
    await room.update({ "text.content": `${room.text.content}<p>The <strong>duke</strong> hides here. &lt;b&gt;</p>` });
  }, key.rooms[2].pageId);
  await journal.open(key.rooms[2].pageId);
  await journal.tick();
  await journal.open(key.overviewId);
  await journal.press("Print");
  const paper = page.frameLocator(".hoardwright-print-frame");
  const titles = key.journal.pages.slice(1).map(({ name }) => name);
  expect(await paper.locator("h2").allTextContents()).toEqual(expect.arrayContaining(titles));
  expect(await paper.locator("svg [data-room-id]").count()).toBe(13);
  expect(await paper.locator("svg image").count()).toBe(1);
  expect(await paper.locator(".hoardwright-legend").textContent()).toMatch(/Monster.*Secret door/s);
  expect(await paper.locator("body").textContent()).not.toMatch(/@UUID|@Hoardwright|\[\[|seed salt/);

  const [download] = await Promise.all([page.waitForEvent("download"), journal.press("Save as Markdown")]);
  const markdown = await readFile(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe("The-Salt-Vaults-level-1.md");
  expect(markdown).toMatch(/^# The Salt Vaults, level 1\n.*\n## 3\. .*The \*\*duke\*\* hides here/s);
  expect(markdown).toMatch(/\*Unlock:\* DC \d+ Dexterity check/);
  expect(markdown).not.toMatch(/@UUID|@Hoardwright|(?<!\\)<\w/);
  expect(markdown).toMatch(/\n## 3\. .*\n\n.* \(now cleared\)\n/);
});

test("the buttons on the first release's pages still work", async () => {
  const world = await openWorld(format1("ose"));
  const key = await recordOf(world);
  const journal = journalOf(world, key);
  await journal.open(key.rooms[0].pageId);
  await journal.tick();
  expect((await recordOf(world)).rooms[0].cleared).toBe(true);
  await journal.open(key.overviewId);
  await journal.press("Print");
  expect(await world.page.frameLocator(".hoardwright-print-frame").locator("svg [data-room-id]").count()).toBe(13);
  await world.notifications();
  await journal.press("Restock cleared rooms");
  expect(await world.notifications()).toContain("Restocked 2 rooms.");
});

test("by keyboard alone, a link is followed, a room is cleared, and a story's letter is handed out", async () => {
  const { world, page, key, journal } = await stocked({ system: "dnd5e" }, { theme: "tomb" });
  const type = (key) => page.keyboard.press(key).then(() => world.settle());
  async function tabTo(control) {
    await journal.shown.focus();
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      if (await control.evaluate((element) => element.matches(":focus"))) return;
    }
    throw new Error(`Tab never reaches ${control}.`);
  }
  const room = key.rooms.find(({ clues }) => clues.some(({ handout }) => handout));
  const { handout } = room.clues.find((clue) => clue.handout);

  await journal.open(key.overviewId);
  await expectAccessible(world, PAGE);
  await tabTo(journal.shown.locator(".hoardwright-index summary"));
  await type("Space");
  await tabTo(journal.shown.locator(`.hoardwright-index [data-id="${room.pageId}"]`));
  await type("Enter");
  expect(await journal.shown.getAttribute("data-page-id")).toBe(room.pageId);

  await tabTo(journal.shown.getByLabel("Cleared"));
  for (const cleared of [true, false]) {
    await type("Space");
    expect((await recordOf(world)).rooms.find(({ id }) => id === room.id).cleared).toBe(cleared);
  }

  await tabTo(journal.shown.locator("[data-marker=handout] button").first());
  await type("Enter");
  await page.locator(".hoardwright-hand-out").getByRole("button", { name: "Give" }).first().press("Enter");
  await world.settle();
  const given = world.stored.actors.flatMap(({ items = [] }) => items);
  const named = given.filter(({ name }) => name.toLowerCase() === handout.name.toLowerCase());
  expect(named.map(({ system }) => system.description.value)).toEqual([
    expect.stringContaining(/[\w ]{8,}/.exec(handout.text)[0]),
  ]);
});

test("the key opens in a game system's older kind of journal sheet", async () => {
  const { world, desk, key } = await stocked();
  await world.run(() => {
    const sheet = { render: (...words) => (window.rendered = words) };
    Object.defineProperty(game.journal.contents[0], "sheet", { value: sheet });
  });
  await desk.open();
  await desk.press("openKey");
  expect(await world.run(() => window.rendered)).toEqual([true, { pageId: key.overviewId }]);
});
