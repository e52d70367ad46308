import { expect, test } from "vitest";
import { expectAccessible } from "./support/own-things.js";
import { openDesk, recordOf } from "./support/stocking.js";

test("a check is made from the toolbar, and its card places the wanderers", async () => {
  const { world, desk, page } = await openDesk();
  await desk.stock();
  await world.openSidebar("chat");
  const card = page.locator(".chat-message").last();
  const click = (locator) => locator.click().then(() => world.settle());
  const press = (name) => click(card.getByRole("button", { name }));
  const tokenCount = () => world.run(() => canvas.scene.tokens.size);

  for (const turn of [1, 2]) {
    await world.scriptDice([5]);
    await click(page.locator("[data-tool=hoardwright-wandering]"));
    expect(await card.innerText()).toMatch(new RegExp(`Turn ${turn}: 5 on a d6\\s+Nothing comes`));
  }
  await world.notifications();
  await press("Count turns afresh");
  expect(await world.notifications()).toEqual([expect.stringContaining("2 turns had passed")]);
  await press("Roll wanderers anyway");
  expect(await card.innerText()).toMatch(/HD \S+.*ft away/s);
  await expectAccessible(world, ".chat-message");

  const before = await tokenCount();
  await press("Place tokens");
  await desk.answer("close");
  expect(await tokenCount()).toBe(before);
  await press("Place tokens");
  const [{ number, name }] = (await recordOf(world)).rooms;
  expect(await page.locator("dialog option").allInnerTexts()).toContain(`${number}. ${name}`);
  await desk.answer("ok");
  const placed = (await tokenCount()) - before;
  expect(placed).toBeGreaterThan(0);
  await press("Add to combat");
  expect(world.stored.combats[0].combatants).toHaveLength(placed);

  await world.scriptDice([6]);
  await click(page.locator("[data-tool=hoardwright-wandering]"));
  await press("Add to combat");
  await desk.answer("ok");
  expect(world.stored.combats[0].combatants).toHaveLength((await tokenCount()) - before);
});
