import { expect, test } from "vitest";
import {
  act,
  actorNamed,
  coins,
  enter,
  fell,
  give,
  hoardOf,
  keysOf,
  lastStash,
  openAmbush,
  ORC,
  PELTS,
  uuidOf,
  wealth,
  wealthOfAll,
} from "./support/loot.js";

const GEM = { name: "ruby", quantity: 1, unitValue: 50_000, weight: 0 };
const WAND = { name: "Wand of Fear", quantity: 1, looks: "bone rod", effect: "Foes flee" };
const CHEST = hoardOf([coins("gp", 103), PELTS, GEM], [WAND]);

/** The players have been shown the chest. The first owns Brannoc, and the second Isolde. */
async function openTable(options) {
  const world = await openAmbush(options);
  await enter(world, CHEST);
  await act(world, "showLoot");
  const [player, keys] = [await world.join("Player"), await keysOf(world)];
  const take = (name, count = 1, { tab = player, to = "Brannoc", id = "chest" } = {}) =>
    tab.send("takeLoot", { id, to: uuidOf(world, to), thing: keys[name] ?? name, count });
  return { world, player, take };
}

test("a player takes some of a stack, and the GM can undo any one take", async () => {
  const { world, take } = await openTable();
  await take("wolf pelt", 2);
  await take("ruby");
  expect(wealth(actorNamed(world, "Brannoc"))).toBe(55_000);
  await expect(take("wolf pelt", 2)).rejects.toThrow("Only one is left");
  const [{ handOut }] = (await lastStash(world)).gifts;
  await act(world, "undoLoot", { handOut });
  await take("wolf pelt", 3);
  expect(wealth(actorNamed(world, "Brannoc"))).toBe(57_500);
});

test("a take that is undone is on the card again, though the loot was shown afresh meanwhile", async () => {
  const { world, take } = await openTable();
  await take("ruby");
  await take("wolf pelt");
  await act(world, "showLoot");
  await expect(take("ruby")).rejects.toThrow("no longer there");
  await act(world, "undoLoot", { handOut: (await lastStash(world)).gifts[0].handOut });
  await take("ruby");
  await expect(take("wolf pelt", 3)).rejects.toThrow("Only 2 are left");
});

test("two who take the last gem at once get one gem between them", async () => {
  const { world, take } = await openTable();
  const second = { tab: await world.join("Second Player"), to: "Isolde" };
  const outcomes = await Promise.allSettled([take("ruby"), take("ruby", 1, second)]);
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual(["That is no longer there."]);
  expect(wealthOfAll(world)).toBe(GEM.unitValue);
});

test("a player may ask for an even split, which leaves the odd coins", async () => {
  const { world, player } = await openTable();
  await player.send("askForSplit", { id: "chest" });
  expect(["Brannoc", "Wren"].map((name) => wealth(actorNamed(world, name)))).toEqual([2500, 2500]);
  await expect(player.send("askForSplit", { id: "chest" })).rejects.toThrow("too few coins");
});

test.each([
  ["ose", { name: "Bone rod" }],
  ["dnd5e", { system: { identified: false, unidentified: { name: "Bone rod" } } }],
])("%s: magic that is taken stays unidentified", async (system, item) => {
  const { world, take } = await openTable({ system });
  await take("Wand of Fear");
  expect(actorNamed(world, "Brannoc").items).toMatchObject([item]);
  expect(world.stored.messages[0].content).not.toMatch(/wand|flee|chest/i);
});

test("a take is refused for another's character, a bad count, a closed card, or with no GM", async () => {
  const { world, player, take } = await openTable();
  await expect(take("ruby", 1, { to: "Isolde" })).rejects.toThrow("only for a character that you own");
  await expect(take("ruby", 1, { to: "Orc" })).rejects.toThrow("only for a character that you own");
  for (const count of [0, -1, 1.5]) await expect(take("wolf pelt", count)).rejects.toThrow();
  await expect(give(player, "Brannoc")).rejects.toThrow("GM");
  await expect(act(player, "closeTakeCard")).rejects.toThrow("GM");

  await act(world, "closeTakeCard");
  await expect(take("ruby")).rejects.toThrow("closed");
  await act(world, "showLoot");
  expect(world.stored.messages).toHaveLength(1);
  await world.disconnect();
  await expect(take("ruby")).rejects.toThrow(/No GM/i);
  expect(wealthOfAll(world)).toBe(0);
});

test("the setting turns takes off", async () => {
  const { take, player } = await openTable({ options: { loot: { takes: false } } });
  await expect(take("ruby")).rejects.toThrow("closed");
  await expect(player.send("askForSplit", { id: "chest" })).rejects.toThrow("closed");
});

test("players can take nothing that they have not been shown", async () => {
  const { world, player, take } = await openTable();
  await fell(world, "Orc");
  const [{ id }, { gp: key }] = [await lastStash(world), await keysOf(world)];
  await expect(take(key, 1, { id })).rejects.toThrow("closed");
  await act(world, "showLoot");
  await fell(world, "Orc", 1);
  const shown = await player.call("loot/stash", "leftOnShow", await lastStash(world));
  expect(shown.value).toBe(ORC);
  const { quantity } = shown.lots[0].items.find(({ coin }) => coin === "gp");
  await take(key, quantity, { id });
  await expect(take(key, 1, { id })).rejects.toThrow("no longer there");
});
