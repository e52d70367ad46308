// What the browser's loot tests add: pressing the card's buttons and reading it.
import { ambushBy } from "../../support/loot.js";
import { openWorld } from "../harness/index.js";

export * from "../../support/loot.js";

export const openAmbush = (options) => ambushBy(openWorld, options);

export const WINDOW = ".hoardwright-hand-out";
export const CARD = ".hoardwright-loot";

export const button = (tab, name, within = CARD) =>
  tab.page
    .locator(within)
    .last()
    .locator("button", { hasText: new RegExp(`^\\s*${name}\\s*$`) });

export async function press(tab, name, within = CARD) {
  await button(tab, name, within).click();
  await tab.world.settle();
}

export const textOf = async (tab, selector = CARD) =>
  (await tab.page.locator(selector).last().innerText()).replaceAll("\u2060", "").replace(/\s+/g, " ");

/** Opens the hand-out window on a hoard, by way of a whispered card. */
export async function offer(tab, hoard, name = "The chest") {
  await tab.run(
    ([hoard, name]) =>
      game.modules
        .get("hoardwright")
        .api.saveHoard(hoard, { to: "chat", name })
        .then(() => {}),
    [hoard, name],
  );
  await press(tab, "Hand out", ".chat-message");
}

export async function closeWindow(tab) {
  await tab.page.click(`${WINDOW} [data-action=close]`);
  await tab.world.settle();
}
