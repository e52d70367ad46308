import { expect, test } from "vitest";
import { openDesk, recordOf, WINDOW } from "./support/stocking.js";

const HALL = [1850, 450];

const drawn = (page, selector) => page.locator(`${WINDOW} .hoardwright-plan ${selector}`).count();
const storyOn = (page) => page.innerText(`${WINDOW} .hoardwright-story`);

test("three clicks give a level with a story, over the scene's picture", async () => {
  const { world, page, desk } = await openDesk();
  await desk.open();
  await desk.press("onward");
  for (const part of ["image", "[data-badge=entrance]", ".hoardwright-thread"]) {
    expect(await drawn(page, part)).toBeGreaterThan(0);
  }
  expect(await desk.control("theme").locator("option:checked").innerText()).toMatch(/^Rolled: /);
  await desk.press("onward");
  const { story, rooms } = await recordOf(world);
  expect([story.title, rooms.every(({ description }) => description)]).toEqual(["The Salt Vaults", true]);
});

test("the GM's ways in, stairs and words win, and a room's words are rerolled alone", async () => {
  const { world, page, desk } = await openDesk();
  await desk.open();
  await desk.clickPlan(...HALL);
  const id = await page.getAttribute(`${WINDOW} path.hoardwright-selected`, "data-area-id");
  await desk.press("entrance");
  await desk.choose("stairs", "down");
  await desk.preview({ theme: "tomb" });
  const first = await desk.key();
  await desk.press(`retell-${id}`);
  const second = await desk.key();
  expect(second[id]).not.toBe(first[id]);

  await desk.press(`select-${id}`);
  await desk.type("description", "Twelve pillars, and one is warm.");
  await desk.press("onward");
  const { story, rooms } = await recordOf(world);
  expect(story).toMatchObject({ theme: "tomb", entrances: [id], stairs: [{ area: id, to: "down" }] });
  expect(rooms.find((room) => room.id === id).description).toBe("Twelve pillars, and one is warm.");
});

test.each(["light", "dark"])("the story is rerolled, renamed and given monsters, in %s", async (theme) => {
  const { world, page, desk } = await openDesk({ theme });
  await desk.open();
  await desk.press("step-rooms");
  await desk.choose("from", "count");
  await desk.type("count", 40);
  await desk.preview({ theme: "tomb", source: "bestiary" });
  await desk.press("step-story");
  expect(await drawn(page, ".hoardwright-territories path")).toBeGreaterThan(4);
  expect(await world.axe(WINDOW)).toEqual([]);

  const first = await storyOn(page);
  await desk.press("retell");
  const second = await storyOn(page);
  await desk.press("reroll-faction-2");
  expect(new Set([first, second, await storyOn(page)]).size).toBe(3);

  await desk.type("rename-faction-1", "the <b>Sour Tooth</b>");
  await desk.type("rename-faction-1-leader", "Old Mab");
  await desk.type("members-faction-1", "snarks");
  expect(await desk.problem("members-faction-1")).toContain("“snarks” is no monster");
  await desk.type("members-faction-1", "Kobolds, goblins");
  expect(await storyOn(page)).toMatch(/The <b>Sour Tooth<\/b>: \d+ (kobold|goblin).*Old Mab/s);
});

test("a copy of a theme is edited in the settings, and chosen in the window", async () => {
  const { world, page, desk } = await openDesk();
  const editor = page.locator("#hoardwright-themes [name=text]");
  const press = (name) => page.click(`#hoardwright-themes [name=${name}]`).then(() => world.settle());
  await world.openSidebar("settings");
  await page.getByRole("button", { name: "Write themes" }).click();
  await page.selectOption("#hoardwright-themes [name=ours]", "tomb");
  await press("copy");
  const copy = await editor.inputValue();
  await editor.fill("{ id: tomb }");
  await press("save");
  expect(await world.notifications("warning")).toEqual([expect.stringContaining("not JSON")]);
  await editor.fill(JSON.stringify({ ...JSON.parse(copy), origins: ["Moles dug <dungeon>."] }));
  await press("save");
  expect(await world.axe("#hoardwright-themes")).toEqual([]);
  await page.click("#hoardwright-themes [data-action=close]");

  await desk.preview({ theme: "my-tomb" });
  expect(await page.innerText(WINDOW)).toContain("Moles dug");
});
