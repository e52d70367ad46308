import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { deskOf } from "./support/stocking.js";

test("a card in the light chat log stays legible inside a dark interface on a light page", async () => {
  const world = await openWorld({ theme: "light" });
  await deskOf(world).stock();
  await world.run(async () => {
    document.querySelector("#sidebar").classList.add("themed", "theme-dark");
    await game.modules.get("hoardwright").api.wanderingCheck();
  });
  expect(await world.page.locator(".chat-message .hoardwright-muted").count()).toBeGreaterThan(0);
  expect(await world.axe(".chat-message")).toEqual([]);
});
