import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";

test("a card in the light chat log stays legible inside a dark interface on a light page", async () => {
  const world = await openWorld({ theme: "light" });
  await world.run(async () => {
    document.querySelector("#sidebar").classList.add("themed", "theme-dark");
    const { api } = game.modules.get("hoardwright");
    await api.saveHoard(api.rollHoard({ method: "depth", level: 9 }, { seed: "salt" }), { to: "chat" });
  });
  expect(await world.page.locator(".chat-message .hoardwright-muted").count()).toBeGreaterThan(0);
  expect(await world.axe(".chat-message")).toEqual([]);
});
