import { expect, test } from "vitest";
import { BUILT_IN_THEMES } from "../../src/story/themes.js";
import { openWorld } from "./harness/index.js";
import { clear, restock, stock, undo } from "./support/keys.js";

const tomb = Object.assign({}, ...BUILT_IN_THEMES.filter(({ id }) => id === "tomb"));
const barrow = { ...tomb, id: "barrow", origins: ["Nobody built <dungeon>: it grew."] };

test("a GM's theme tells a level, restocks it, and stays while it is needed", async () => {
  const world = await openWorld();
  await world.send("saveTheme", { theme: barrow });
  const key = await stock(world, { told: { theme: "barrow" } });
  expect(key.story.history).toMatch(/^Nobody built/);
  await clear(world, key, key.rooms);
  await restock(world, key);

  await expect(world.send("removeTheme", { id: "barrow" })).rejects.toThrow("The Salt Vaults");
  await undo(world, key);
  await undo(world, key);
  await world.send("removeTheme", { id: "barrow" });
  await expect(stock(world, { told: { theme: "barrow" } })).rejects.toThrow("theme");
});

test("a bad theme is refused by its field, and a stored one is replaced only when it was seen", async () => {
  const world = await openWorld();
  await expect(world.send("saveTheme", { theme: { id: "new" } })).rejects.toThrow("names.dungeon");
  await expect(world.send("saveTheme", { theme: { id: "tomb", feetures: [] } })).rejects.toThrow("feetures");
  await expect(world.send("saveTheme", { theme: { id: "x".repeat(500_001) } })).rejects.toThrow("500,000");
  expect(world.writes).toEqual([]);

  await world.send("saveTheme", { theme: { id: "tomb", people: ["Ann"] } });
  const second = { theme: { id: "tomb", people: ["Bob"] } };
  const { wouldReplace } = await world.send("saveTheme", second);
  expect(wouldReplace).toContain("Ann");
  expect(await world.send("saveTheme", { ...second, replacing: wouldReplace })).toEqual({ id: "tomb" });
});
