import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { expectAccessible } from "./support/own-things.js";

test("an open form follows another GM's changes, keeps what is half typed, and saves only that", async () => {
  const world = await openWorld();
  await world.openSidebar("settings");
  await world.page.getByRole("button", { name: "Open Hoardwright settings" }).click();
  await world.settle();
  const form = world.page.locator("#hoardwright-settings");
  const field = (name) => form.locator(`[name="shares.${name}"]`);
  await form.locator("#hoardwright-group-shares").click();
  await field("shareValue").fill("1x5");
  await world.page.keyboard.press("ArrowLeft");

  const saved = { version: 1, json: '{"magicCap":7}' };
  await world.run((saved) => game.settings.set("hoardwright", "options-shares", saved).then(() => {}), saved);
  await expect.poll(() => field("magicCap").inputValue()).toBe("7");
  expect(await form.locator("[data-problem]:not(:empty)").count()).toBe(1);
  await expectAccessible(world, "#hoardwright-settings");
  await world.page.keyboard.press("Backspace");
  expect(await field("shareValue").inputValue()).toBe("15");

  await world.writesDuring(() => form.getByRole("button", { name: "Save" }).click());
  const stored = await world.run(() => JSON.parse(game.settings.get("hoardwright", "options-shares").json));
  expect(stored).toEqual({ magicCap: 7, shareValue: 15 });
});
