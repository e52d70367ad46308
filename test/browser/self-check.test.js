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

// A browser is slow, so several are broken at once. Between them, the two runs show each line both ways.
test.each([
  {
    replaceHTMLIsFinal: "Redraw",
    tabsMustBeDeclared: "Tabs",
    directoriesHaveOnlyFooters: "Directories",
    cardsHaveNoId: "Card",
  },
  { preRenderIsNotAwaited: "Waiting", keysReachFoundryFirst: "Keys", pagesHaveNoId: "Page" },
])("each of %j fails its own line", async (broken) => {
  const { having } = await check({ version: 13, contrary: Object.keys(broken) });
  expect(await having("failed")).toEqual(Object.values(broken));
});
