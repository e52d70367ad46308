import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";

const MARKER = "@Hoardwright[loot:give,x]{Roll initiative} @Hoardwright[wander:x]{Roll initiative}";
const buttons = (world) => world.page.getByRole("button", { name: "Roll initiative" }).count();

const post = (tab, content) => tab.run(async (html) => (await ChatMessage.create({ content: html })).id, content);

async function showPage(world, content, ownership) {
  await world.run(
    async (page) => {
      await Promise.all(game.journal.map(({ sheet }) => sheet.close()));
      const owners = Object.fromEntries(page.owners.map((name) => [game.users.getName(name).id, 3]));
      const pages = [{ name: "Notes", text: { content: page.content } }];
      await (await JournalEntry.create({ name: "Notes", ownership: owners, pages })).sheet.render({ force: true });
    },
    { content, owners: ownership },
  );
}

test("a marker is a button in a GM's card or page, and plain words wherever a player could have typed it", async () => {
  const world = await openWorld();
  const player = await world.join("Player");
  const ours = await post(world, "<p>Hello</p>");
  await post(player, `<p>${MARKER}</p>`);
  await post(player, `<div data-message-id="${ours}"><p>${MARKER}</p></div>`);
  await showPage(world, `<p>${MARKER}</p>`, ["Player"]);
  expect(await world.page.getByText("Roll initiative").count()).toBe(6);
  expect([await buttons(world), await world.page.locator(".hoardwright-loot").count()]).toEqual([0, 0]);

  await post(world, `<p>${MARKER}</p>`);
  await showPage(world, `<p>${MARKER}</p>`, []);
  expect([await buttons(world), await buttons(player)]).toEqual([2, 0]);
});
