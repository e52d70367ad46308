import { describe, expect, test } from "vitest";
import { contains } from "../../src/rooms/geometry.js";
import { openWorld, VERSIONS } from "./harness/index.js";
import {
  copyScene,
  countsIn,
  documentsIn,
  editPage,
  forEachFailure,
  keyOf,
  keysIn,
  openStocked,
  orderFor,
  SALT_VAULTS,
  stock,
  undo,
} from "./support/keys.js";
import { fallen, fell, openAmbush, startCombat } from "./support/loot.js";

describe.each(VERSIONS.flatMap((version) => [false, true].map((contrary) => ({ version, contrary }))))(
  "a key in %j",
  (options) => {
    test("is written in a few batches, out of the players' sight, and undone after a reload", async () => {
      const world = await openWorld(options);
      const before = documentsIn(world);
      const key = await stock(world, { regions: true, prefixed: true, rules: { level: 3 } });
      expect(world.writes.length).toBeLessThanOrEqual(12);

      const after = documentsIn(world);
      expect(key.journal).toMatchObject({ name: "The Salt Vaults, level 3", ownership: { default: 0 } });
      expect(key.journal.pages[1].name).toBe(`3-1. ${key.rooms[0].name}`);
      expect([key.journal.pages.length, after.notes.length, after.regions.length]).toEqual([14, 13, 13]);
      expect(after.folders.map(({ name }) => name)).toEqual(Array(3).fill(SALT_VAULTS));
      expect([...after.journal, ...after.tables].every(({ folder }) => folder)).toBe(true);
      const monsters = key.rooms.flatMap((room) => room.monsters);
      const imports = world.stored.actors.flatMap(({ _stats }) => _stats.compendiumSource ?? []);
      expect(imports.sort()).toEqual([...new Set(monsters.map(({ uuid }) => uuid))].sort());

      const { tokens } = world.stored.scenes.find(({ _id }) => _id === key.sceneId);
      expect(tokens.length).toBe(monsters.reduce((sum, { count }) => sum + count, 0));
      expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(tokens.length);
      for (const { _id, x, y, width, hidden, actorLink } of tokens) {
        const room = key.rooms.find((one) => one.tokens.some(({ id }) => id === _id));
        const area = key.areas.find(({ id }) => id === room.id);
        const inside = contains(area, { x: x + 50 * width, y: y + 50 * width });
        expect({ hidden, actorLink, inside }).toEqual({ hidden: true, actorLink: false, inside: true });
      }

      const uuids = [
        ...new Set([...JSON.stringify(key.journal).matchAll(/@UUID\[([^\]]+)\]/g)].map(([, uuid]) => uuid)),
      ];
      expect(uuids.length).toBeGreaterThan(13);
      const found = await world.run(
        async (all) => (await Promise.all(all.map((one) => fromUuid(one)))).map(Boolean),
        uuids,
      );
      expect(found).not.toContain(false);
      const player = await world.join("Player");
      expect(await player.run(() => [...game.journal, ...game.tables].filter(({ visible }) => visible).length)).toBe(0);
      await expect(undo(player, key)).rejects.toThrow("GM");

      await world.reload();
      await undo(await world.join("Second GM"), key);
      expect(documentsIn(world)).toEqual(before);
    });
  },
);

test("an apply that fails or crashes at any write can be finished or undone, and none of it counts as the GM's", async () => {
  const world = await openWorld();
  const bare = documentsIn(world);
  const order = await orderFor(world, { regions: true });
  order.plan.rooms.length = 4;
  const apply = (tab) => tab.send("applyKey", order);
  await forEachFailure(openWorld, world, apply, async (copy, { nth, fault, failed }) => {
    expect(failed).toBe(true);
    const key = keyOf(copy);
    if (key && (nth % 2 === 0) === (fault === "failWrite")) {
      await copy.send("finishKey", { keyId: key.id });
      expect([countsIn(copy), keyOf(copy).unfinished]).toEqual([countsIn(world), undefined]);
    }
    if (key) expect(await undo(copy, key)).not.toHaveProperty("ask");
    expect(documentsIn(copy)).toEqual(bare);
  });
});

test("what the GM edits between a crash and Finish is still theirs", async () => {
  const world = await openWorld();
  const order = await orderFor(world);
  world.crashAtWrite(1);
  await expect(world.send("applyKey", order)).rejects.toThrow("crashed");
  await world.reload();
  const key = keyOf(world);
  await editPage(world, key, key.rooms[2].pageId, "Mine.");
  await world.send("finishKey", { keyId: key.id });
  expect((await undo(world, key)).edited.map(({ id }) => id)).toEqual([key.rooms[2].pageId]);
});

test("an undo that fails or crashes at any write can be pressed again", async () => {
  const world = await openWorld();
  const bare = documentsIn(world);
  const key = await stock(world, { regions: true });
  await forEachFailure(
    openWorld,
    world,
    (tab) => undo(tab, key),
    async (copy) => {
      if (keyOf(copy)) await undo(copy, key);
      expect(documentsIn(copy)).toEqual(bare);
    },
  );
});

test("two GMs who apply at once get one key, and the second is asked", async () => {
  const world = await openWorld();
  const second = await world.join("Second GM");
  const orders = [await orderFor(world), await orderFor(second, { seed: "pepper" })];
  const results = await Promise.all([world.send("applyKey", orders[0]), second.send("applyKey", orders[1])]);
  expect(results.map(({ ask }) => ask)).toEqual([undefined, "replace"]);
  expect(countsIn(world)).toMatchObject({ journal: 1, notes: 13 });
  expect(await world.writesDuring(() => second.send("applyKey", orders[0]))).toEqual([]);

  const { replacing } = results[1];
  await second.send("applyKey", { ...orders[1], replacing });
  const key = keyOf(world);
  const tokens = 15 + key.rooms.flatMap((room) => room.tokens).length;
  expect([key.seed, countsIn(world)]).toMatchObject([
    "pepper",
    { journal: 1, notes: 13, tables: 2, folders: 3, tokens },
  ]);
  // A yes holds only for the key that it was given for.
  expect(await world.send("applyKey", { ...orders[0], replacing })).toMatchObject({ ask: "replace" });
});

test("a foe that falls while the Replace question is open is looted at once", async () => {
  const world = await openAmbush();
  await stock(world);
  await startCombat(world, "Orc");
  await world.run(
    async (order) => {
      foundry.applications.api.DialogV2.confirm = () => new Promise(() => (window.isAsking = true));
      void (await sandbox.source("foundry/apps/key/actions")).applyPlan(order);
    },
    await orderFor(world, { seed: "pepper" }),
  );
  await fell(world, "Orc");
  expect([await world.run(() => window.isAsking), await fallen(world)]).toEqual([true, ["Orc"]]);
});

test("two GMs who tick different rooms at once lose neither tick", async () => {
  const { world, key } = await openStocked(openWorld);
  const tabs = [world, await world.join("Second GM")];
  await Promise.all(
    tabs.map((tab, i) => tab.send("markCleared", { keyId: key.id, pageId: key.rooms[i].pageId, cleared: true })),
  );
  expect(keyOf(world).rooms.flatMap(({ cleared, number }) => (cleared ? number : []))).toEqual([1, 2]);
});

test("Undo asks about what the GM edited, and never removes what they added or copied", async () => {
  const world = await openWorld();
  const before = countsIn(world);
  const key = await stock(world);
  await world.run(async () => {
    const [journal] = game.journal;
    await journal.pages.contents.at(-1).update({ name: "My shrine" });
    await journal.createEmbeddedDocuments("JournalEntryPage", [{ name: "My rumours", type: "text" }]);
    const [token] = canvas.scene.tokens;
    const { _id, ...copy } = token.toObject();
    await canvas.scene.createEmbeddedDocuments("Token", [copy]);
    await token.update({ name: "Grushnak" });
  });
  const edited = documentsIn(world);
  expect((await undo(world, key)).edited.map(({ name }) => name).sort()).toEqual(["Grushnak", "My shrine"]);
  expect(documentsIn(world)).toEqual(edited);

  await undo(world, key, []);
  expect(world.stored.journal[0].pages.map(({ name }) => name).sort()).toEqual(["My rumours", "My shrine"]);
  expect(countsIn(world)).toMatchObject({ notes: 0, tables: 0, tokens: before.tokens + 2, actors: before.actors + 1 });
  expect(keysIn(world)).toEqual([]);
});

test.each([[[0, 1]], [[1, 0]]])("undoing two levels of a dungeon in the order %j leaves nothing", async (order) => {
  const world = await openWorld();
  await copyScene(world);
  const before = documentsIn(world);
  const keys = [
    await stock(world),
    await stock(world, { scene: "Copy", dungeon: "the salt vaults ", rules: { level: 2 } }),
  ];
  expect(keys[1].dungeon).toEqual(keys[0].dungeon);
  expect(countsIn(world).folders).toBe(3);
  for (const index of order) await undo(world, keys[index]);
  expect(documentsIn(world)).toEqual(before);
});

test("a monster with no actor is text only, and the GM is told", async () => {
  const world = await openWorld();
  const { warnings } = await world.send("applyKey", await orderFor(world, { source: "bestiary" }));
  const { rooms } = keyOf(world);
  const [{ name }] = rooms.flatMap(({ monsters }) => monsters);
  expect(warnings).toEqual([expect.stringMatching(`No actor was found for.*${name}`)]);
  expect(rooms.flatMap(({ tokens }) => tokens)).toEqual([]);
});

test("2,000 rooms take no more writes than 13, and a tick no more bytes", async () => {
  const world = await openWorld({ samples: false });
  const key = await stock(world, { scene: "None", count: 2000, source: "bestiary" });
  expect([key.rooms.length, world.writes.length <= 12]).toEqual([2000, true]);
  const tick = { keyId: key.id, pageId: key.rooms[1999].pageId, cleared: true };
  expect(await world.bytesDuring(() => world.send("markCleared", tick))).toBeLessThan(500);
}, 120_000);

test.each([
  ["damaged", { version: 2, json: "{}" }],
  ["later release", { version: 3, json: "{}" }],
])("a record that is %s gets a message and is left untouched", async (words, record) => {
  const { world } = await openStocked(openWorld);
  const order = await orderFor(world, { seed: "pepper" });
  await world.run(
    async (key) => void (await game.journal.contents[0].update({ flags: { hoardwright: { key } } })),
    record,
  );
  expect(await world.writesDuring(() => expect(world.send("applyKey", order)).rejects.toThrow(words))).toEqual([]);
  expect((await stock(world, { scene: "Roadside Ambush", count: 3 })).rooms).toHaveLength(3);
});
