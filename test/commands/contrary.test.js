// The main commands, with every unsettled fact about Foundry taken the other way.
import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { clear, documentsIn, keyOf, orderFor, restock, stock, undo } from "./support/keys.js";
import { act, actorNamed, coins, enter, hoardOf, keysOf, openAmbush, PELTS, uuidOf, wealth } from "./support/loot.js";

const CROWDED = Object.fromEntries([2, 3, 4, 5].map((number) => [number, { contents: "monster" }]));

describe.each([
  [13, "ose"],
  [14, "dnd5e"],
])("in a contrary v%i and %s", (version, system) => {
  test("a level with a story is applied and restocked, and both are undone without a question", async () => {
    const world = await openWorld({ version, system, contrary: true });
    const bare = documentsIn(world);
    const key = await stock(world, { told: { theme: "tomb" }, choices: CROWDED, regions: true });
    const tokenIds = () => documentsIn(world).tokens.map(({ _id }) => _id);
    const stocked = tokenIds();
    expect([key.story.theme, stocked.length > bare.tokens.length]).toEqual(["tomb", true]);

    await clear(world, key, key.rooms.slice(1, 5));
    await restock(world, key);
    expect(keyOf(world).rooms.filter(({ restock }) => restock)).toHaveLength(4);
    expect(tokenIds()).not.toEqual(stocked);

    await world.reload();
    expect(await undo(world, key)).not.toHaveProperty("ask");
    expect([tokenIds(), keyOf(world).story]).toEqual([stocked, key.story]);
    expect(await undo(world, key)).not.toHaveProperty("ask");
    expect(documentsIn(world)).toEqual(bare);
  });

  test("wanderers come, unseen by the players, and are placed once", async () => {
    const world = await openWorld({ version, system, contrary: true });
    const key = await stock(world, { told: { theme: "tomb" }, choices: CROWDED });
    await world.run(async (id) => {
      const table = game.tables.get(id);
      const documentUuid = game.actors.getName("Orc").uuid;
      await table.deleteEmbeddedDocuments("TableResult", [...table.results.keys()]);
      await table.createEmbeddedDocuments("TableResult", [{ type: "document", documentUuid, range: [1, 12] }]);
    }, key.tableId);
    await world.scriptDice([6]);
    const { groups } = await world.send("wanderingCheck", { keyId: key.id });
    const [{ _id: cardId, whisper, rolls }] = world.stored.messages;
    expect([groups[0].name, whisper.length > 0, rolls]).toEqual(["Orc", true, []]);

    const before = documentsIn(world).tokens.length;
    const [room] = key.areas.filter(({ number }) => number).sort((a, b) => b.size.floor - a.size.floor);
    const place = () => world.send("placeWanderers", { cardId, areaId: room.id });
    await place();
    await expect(place()).rejects.toThrow("already");
    expect(documentsIn(world).tokens.length - before).toBe(groups.reduce((sum, { count }) => sum + count, 0));
  });

  test("a player takes loot, and the GM undoes it", async () => {
    const world = await openAmbush({ version, system, contrary: true });
    const player = await world.join("Player");
    const worth = () => wealth(actorNamed(world, "Brannoc"));
    const before = worth();
    await enter(world, hoardOf([coins("gp", 103), PELTS]));
    await act(world, "showLoot");
    const thing = (await keysOf(world))["wolf pelt"];
    const take = () => player.send("takeLoot", { id: "chest", to: uuidOf(world, "Brannoc"), thing, count: 2 });
    await take();
    await expect(take()).rejects.toThrow("Only one is left");
    expect(worth() - before).toBe(2 * PELTS.unitValue);
    await act(world, "undoLoot");
    expect(worth()).toBe(before);
  });
});

test.each(VERSIONS)("in v%i, players see their roll for a cache though the GM rolls in private", async (version) => {
  const world = await openWorld({ version, system: "swade", contrary: ["rollsGoPrivate"] });
  await world.send("openCache", { method: "luck", id: "chest", title: "The chest", rank: "novice" });
  await (await world.join("Player")).send("chooseDice", { card: world.stored.messages[0]._id, diceCount: 2 });
  expect(world.stored.messages.filter(({ rolls }) => rolls.length > 0)).toMatchObject([{ whisper: [] }]);
});

test("a key that is applied while its scene is being drawn waits for it", async () => {
  const world = await openWorld({ contrary: ["drawingTakesTime"] });
  await world.run(
    async (order) => {
      await canvas.scene.view();
      await (await sandbox.source("foundry/commands/send")).send("applyKey", order);
    },
    await orderFor(world),
  );
  expect(documentsIn(world).notes).toHaveLength(keyOf(world).rooms.length);
});
