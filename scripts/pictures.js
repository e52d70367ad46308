// Takes the manual's pictures in the sandbox.
import { openWorld, shutDown } from "../test/browser/harness/world.js";

const [SEED = "brine"] = process.argv.slice(2);

const world = await openWorld({ system: "dnd5e" });
const { page } = world;

const settled = (action) => action.then(() => world.settle());
const press = (selector) => settled(page.click(selector));
const type = (name, text) => settled(page.fill(`[name=${name}]`, text));

async function picture(name, selector) {
  await page.mouse.move(0, 0);
  await world.screenshot(`docs/pictures/${name}.png`, selector);
}

await press('[data-tool="hoardwright-stocking"]');
await type("seed", SEED);
await press("[name=onward]");
await page
  .locator(".hoardwright-lines > li")
  .first()
  .evaluate((room) => room.scrollIntoView());
await picture("stocking", "#hoardwright-stocking");
await press("[name=step-story]");
await picture("story", "#hoardwright-stocking");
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
await type("seed", SEED);
await press("[name=roll]");
await picture("treasure", "#hoardwright-treasure");

await shutDown();
