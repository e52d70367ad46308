// Takes the manual's pictures in the sandbox.
import { openWorld, shutDown } from "../test/browser/harness/world.js";

const SEED = "brine";

const world = await openWorld({ system: "dnd5e" });
const { page } = world;
const picture = (name) => world.screenshot(`docs/pictures/${name}.png`, `#hoardwright-${name}`);

await page.click('[data-tool="hoardwright-stocking"]');
await page.fill("[name=level]", "3");
await page.fill("[name=seed]", SEED);
await world.settle();
await page.click("[name=onward]");
await page.mouse.move(0, 0);
await picture("stocking");
await page.click("#hoardwright-stocking [data-action=close]");

await world.viewScene("Roadside Ambush");
await world.select("White Dragon");
await page.click('[data-tool="hoardwright-treasure"]');
await page.fill("[name=seed]", SEED);
await world.settle();
await page.click("[name=roll]");
await page.mouse.move(0, 0);
await picture("treasure");

await shutDown();
