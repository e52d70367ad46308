// Takes the manual's pictures in the sandbox.
import { openWorld, shutDown } from "../test/browser/harness/world.js";

/** The set-up that gives the whole level of docs/gm/story.md. */
const EXAMPLE = { seed: "elm", theme: "temple", source: "bestiary", method: "shares", table: "thirds" };

let world;

const settled = (action) => action.then(() => world.settle());
const press = (selector) => settled(world.page.click(selector));

async function fillIn(fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = world.page.locator(`[name=${name}]`);
    const isMenu = await field.evaluate(({ tagName }) => tagName === "SELECT");
    await settled(isMenu ? field.selectOption(value) : field.fill(value));
  }
}

async function picture(name, selector) {
  await world.page.mouse.move(0, 0);
  await world.screenshot(`docs/pictures/${name}.png`, selector);
}

async function preview(system, fields) {
  world = await openWorld({ system });
  await press('[data-tool="hoardwright-stocking"]');
  await fillIn(fields);
  await press("[name=onward]");
}

await preview("ose", EXAMPLE);
await press("[name=step-story]");
await picture("story", "#hoardwright-stocking");
await world.close();

await preview("dnd5e", { seed: "brine" });
await world.page.$eval(".hoardwright-lines > li", (room) => room.scrollIntoView());
await picture("stocking", "#hoardwright-stocking");
await press("[name=onward]");

await world.run(async () => {
  const [key] = game.journal;
  const lair = key.pages.find(({ text }) => text.content.includes("Leader:"));
  await key.sheet.render({ force: true, pageId: lair.id });
});
await picture("room", ".application:has(.journal-entry-page)");
await world.run(async () => void (await game.journal.contents[0].sheet.close()));

await world.viewScene("Roadside Ambush");
await world.select("White Dragon");
await press('[data-tool="hoardwright-treasure"]');
await fillIn({ seed: "brine", partyLevel: "6" });
await press("[name=roll]");
await picture("treasure", "#hoardwright-treasure");

await shutDown();
