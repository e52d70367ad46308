import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";

const WINDOW = "#hoardwright-self-check";

async function check(options) {
  const world = await openWorld(options);
  await world.openSidebar("settings");
  const click = (name) => world.page.getByRole("button", { name }).click();
  const unasked = await world.writesDuring(() => click("Check this installation"));
  await click("Run the check");
  await world.page.waitForSelector(`${WINDOW} [name=copy]`);
  const having = (outcome) =>
    world.page.$$eval(`${WINDOW} [data-outcome=${outcome}]`, (lines) => lines.map(({ dataset }) => dataset.check));
  return { world, unasked, having };
}

test("it asks, passes, closes what it opened, and copies its report", async () => {
  const { world, unasked, having } = await check();
  expect([unasked, await having("failed"), await having("untried")]).toEqual([[], [], ["SecondTab"]]);
  expect(await world.page.locator(".application.sheet, .chat-message").count()).toBe(0);
  expect(await world.axe(WINDOW)).toEqual([]);

  await world.run(() => void (game.clipboard.copyPlainText = (text) => (window.copied = text)));
  await world.page.click(`${WINDOW} [name=copy]`);
  expect(await world.run(() => window.copied)).toContain("0 failed, 1 not tried");
});

test.each([
  ["directoriesHaveOnlyFooters", ["Directories"]],
  ["cardsHaveNoId", ["Card"]],
  ["keysReachFoundryFirst", ["Keys"]],
  ["pagesHaveNoId", ["Page"]],
])("%s fails %j and no other", async (reading, checks) => {
  const { having } = await check({ version: 13, contrary: [reading] });
  expect(await having("failed")).toEqual(checks);
});
