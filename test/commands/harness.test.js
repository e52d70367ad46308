import { expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";

const writeThree = async () => {
  for (const name of ["A", "B", "C"]) await JournalEntry.create({ name });
};
const names = (tab) => tab.run(() => game.journal.map(({ name }) => name));

test.each(VERSIONS)("the module starts from source in v%i, in a tab for each user", async (version) => {
  const world = await openWorld({ version, system: "dnd5e" });
  const player = await world.join("Player");
  await world.run(writeThree);
  expect(await names(player)).toEqual(["A", "B", "C"]);
  expect(await player.run(() => [game.user.name, game.release.generation])).toEqual(["Player", version]);
  expect(await player.run(() => game.modules.get("hoardwright").api.parseHitDice("3d8"))).toBe(3);
  expect(await world.call("engine", "parseHitDice", "4d8")).toBe(4);
});

test("a refused write is not stored", async () => {
  const world = await openWorld();
  world.failWrite(2);
  await expect(world.run(writeThree)).rejects.toThrow("on purpose");
  expect(await names(world)).toEqual(["A"]);
});

test("a tab that crashes at a write gets no further, and starts afresh", async () => {
  const world = await openWorld();
  await world.run(() => void (window.mark = true));
  world.crashAtWrite(2);
  await expect(world.run(writeThree)).rejects.toThrow("crashed");
  await world.reload();
  expect(await names(world)).toEqual(["A", "B"]);
  expect(await world.run(() => window.mark)).toBeUndefined();
});

test("a saved world opens again, apart from the first", async () => {
  const world = await openWorld({ version: 13, system: "swade" });
  await world.run(writeThree);
  const copy = await openWorld({ saved: world.save() });
  await copy.run(async () => void (await game.journal.getName("B").delete()));
  expect([await names(world), await names(copy)]).toEqual([
    ["A", "B", "C"],
    ["A", "C"],
  ]);
  expect(await copy.run(() => [game.system.id, game.release.generation])).toEqual(["swade", 13]);
});

test("stored HTML is cleaned, and its bytes are counted", async () => {
  const world = await openWorld();
  const post = async (content) => void (await ChatMessage.create({ content }));
  const short = await world.bytesDuring(() => world.run(post, "<p>a<svg></svg></p>"));
  const long = await world.bytesDuring(() => world.run(post, "<p>aé</p>"));
  expect(world.stored.messages[0].content).toBe("<p>a</p>");
  expect(long - short).toBe(2);
});

test("waiting takes no time, and waiting for nothing fails", async () => {
  const world = await openWorld();
  expect(await world.run(() => new Promise((resolve) => setTimeout(resolve, 300_000, "late")))).toBe("late");
  await expect(world.run(() => new Promise(() => {}))).rejects.toThrow("never comes");
});

test("a violation is reported with its place in the source, even if it is caught", async () => {
  const world = await openWorld();
  await world.run(() => JournalEntry.create({ name: "A", content: "old" }).catch(() => {}));
  expect(world.takeProblems()).toEqual([expect.stringMatching(/has no field "content"[^]*documents\/changes\.ts:\d+/)]);
});

test("the module's own compendia come on request", async () => {
  const world = await openWorld({ modulePacks: true });
  expect(await world.run(() => game.packs.get("hoardwright.macros").index.size)).toBeGreaterThan(0);
});
