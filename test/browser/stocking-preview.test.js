import { describe, expect, test } from "vitest";
import { openDesk, recordOf, WINDOW } from "./support/stocking.js";

/** A room's exits tell of its neighbours, and so change with them. */
const without = (key, ...ids) =>
  Object.entries(key).flatMap(([id, text]) => (ids.includes(id) ? [] : text.replace(/Exits.*(?=Dice)/, "")));

describe("the preview", () => {
  test("writes nothing, and a change to one room leaves the others as they are", async () => {
    const { world, desk } = await openDesk({ system: "dnd5e" });
    await desk.preview();
    // A room's exits tell of its neighbours, and so change with them.
    const contents = async () =>
      Object.fromEntries(Object.entries(await desk.key()).map(([id, text]) => [id, text.split(" Exits ")[0]]));
    const first = await contents();
    expect(Object.values(first).join()).toMatch(/\(CR [¼½\d]\)/);
    const [rerolled, locked, changed] = Object.keys(first);
    const cleared = Object.keys(first).findLast((id) => first[id].includes("Treasure"));

    await desk.press(`reroll-${rerolled}`);
    await desk.press(`lock-${locked}`);
    await desk.press(`clear-${cleared}`);
    await desk.press(`select-${changed}`);
    await desk.choose("contents", "trapped-treasure");
    const second = await contents();
    expect(second[rerolled]).not.toBe(first[rerolled]);
    expect(second[cleared]).not.toContain("Treasure");
    expect(second[changed]).toMatch(/Trap:.*Trigger:.*Effect:.*Treasure/);
    expect(without(second, rerolled, cleared, changed)).toEqual(without(first, rerolled, cleared, changed));

    await desk.press("rerollAll");
    const third = await contents();
    expect(Object.keys(third).filter((id) => third[id] === second[id])).toEqual([locked]);
    expect(third[changed]).toMatch(/Trap:.*Treasure/);
    expect(world.writes).toEqual([]);
  });

  test("a reserved room holds only what the GM puts there, and their text stays text", async () => {
    const hostile = "<img src=x onerror=alert(1)> [[1d6]] @UUID[x]";
    const { world, page, desk } = await openDesk({ version: 13 });
    await desk.open();
    await desk.choose("theme", "dice-only");
    await desk.type("dungeon", hostile);
    await page.locator(`${WINDOW} [data-action=reserve]`, { hasText: "the largest" }).click();
    await desk.type("roomName", hostile);
    await desk.type("note", hostile);
    await desk.type("guardian", "3 snarks");
    expect(await desk.problem("guardian")).toContain("“snarks” is in neither");
    await desk.type("guardian", "");
    const uuid = await world.run(() => game.actors.getName("Ogre").uuid);
    for (let i = 0; i < 2; i++) await world.drop(desk.control("note"), { type: "Actor", uuid });
    expect(await desk.control("guardian").inputValue()).toBe("2 ogres");

    await desk.press("chooseHoard");
    await page.click('#hoardwright-treasure [name="roll"]');
    await page.click('#hoardwright-treasure [data-action="place"]');
    await world.settle();
    await desk.press("onward");
    await desk.press("onward");

    const { rooms } = await recordOf(world);
    const [room, ...others] = rooms.filter(({ contents }) => contents === "reserved");
    expect(others).toEqual([]);
    expect(room).toMatchObject({ monsters: [{ name: "Ogre", count: 2 }], trap: null, note: hostile });
    expect([room.tokens.length, room.treasure.value > 0]).toEqual([2, true]);

    await page.click(`.journal-entry-page [data-room-id="${room.id}"]`, { position: { x: 8, y: 8 } });
    await world.settle();
    const shown = page.locator(".journal-entry-page");
    expect((await shown.innerText()).replaceAll("\u2060", "")).toContain(hostile);
    expect(await shown.locator("img, .inline-roll, .broken").count()).toBe(0);
  });

  test("bad set-up gets a message beside its field, and no preview", async () => {
    const { world, page, desk } = await openDesk({ version: 13 });
    await desk.preview({ level: "101", partySize: "lots" });
    expect(await desk.problem("level")).toContain("100");
    expect(await desk.problem("partySize")).toContain("whole number");
    expect(await page.evaluate(() => document.activeElement.name)).toBe("level");
    await desk.type("level", "2");
    await desk.type("partySize", "5");
    await desk.type("native", "snarks");
    await desk.press("onward");
    expect(await desk.problem("native")).toContain("Type one kind of monster");
    expect([await desk.key(), world.writes]).toEqual([{}, []]);
  });
});

test("the Native folk is met, those left out are not, and a deep level is flagged", async () => {
  const { page, desk } = await openDesk();
  const summary = () => page.innerText(`${WINDOW} .hoardwright-summary`);
  await desk.open();
  await desk.press("step-rooms");
  await desk.choose("from", "count");
  await desk.type("count", 120);
  await desk.preview();
  expect(await summary()).toMatch(/kobolds.*party of 4; [\d.]+ times the monsters' XP/s);
  await desk.press("step-setUp");
  await desk.type("native", " OGRES ");
  await desk.type("exclude", "Kobolds; ,goblin");
  await desk.press("onward");
  expect(await summary()).toMatch(/ogres/);
  expect(await summary()).not.toMatch(/\b(kobold|goblin)/);
  await desk.press("step-setUp");
  await desk.type("level", 9);
  await desk.press("onward");
  expect(await summary()).toContain("Far above the party");
});

test("in Savage Worlds the rank follows the level, and the system's own monsters get tokens", async () => {
  const { world, desk } = await openDesk({ system: "swade" });
  await desk.open();
  expect(await desk.control("source").inputValue()).toBe("system");
  await desk.type("level", 5);
  expect(await desk.control("rank").inputValue()).toBe("veteran");
  await desk.type("seed", "salt");
  await desk.press("onward");
  await desk.press("onward");
  const { rooms } = await recordOf(world);
  expect(new Set(rooms.flatMap(({ cache }) => cache?.rank ?? []))).toEqual(new Set(["veteran"]));
  expect(rooms.flatMap(({ tokens }) => tokens).length).toBeGreaterThan(0);
});

test.each(["light", "dark"])("every step passes axe and fits the screen in %s", async (theme) => {
  const { world, page, desk } = await openDesk({ theme });
  await desk.preview({ dungeon: "The Very Long Name ".repeat(10) });
  await desk.press(`select-${(await desk.roomIds())[0]}`);
  for (const step of ["key", "rooms", "setUp"]) {
    await desk.press(`step-${step}`);
    expect(await world.axe(WINDOW)).toEqual([]);
    const { x, y, width, height } = await page.locator(`${WINDOW} footer`).boundingBox();
    expect([x + width <= 1366, y + height <= 768]).toEqual([true, true]);
  }
});

test("the keyboard alone stocks a level", async () => {
  const { world, page } = await openDesk();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => world.settle());
  };
  const seed = () => page.innerText(`${WINDOW} footer span`);
  await press("Alt+KeyK", "Space");
  const first = await seed();
  await press("Shift+Tab", "Space");
  expect(await seed()).not.toBe(first);
  await press("Tab", "Enter");
  expect((await recordOf(world)).rooms).toHaveLength(13);
});

test("a key names a secret passage and a locked door, even to rooms that have another way in", async () => {
  const { page, desk } = await openDesk();
  await desk.preview();
  const vault = Object.values(await desk.key()).find((text) => /West: locked door/.test(text));
  expect(vault).toMatch(/secret door, then a passage to \d+/);

  await desk.press(`select-${(await desk.roomIds())[0]}`);
  await page.click(`${WINDOW} .hoardwright-room-editor [data-action=select]`);
  await expect.poll(() => page.locator(`${WINDOW}:focus-within`).count()).toBe(1);
});
