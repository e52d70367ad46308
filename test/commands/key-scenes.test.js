import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import {
  copyScene,
  countsIn,
  documentsIn,
  keyOf,
  keysIn,
  openStocked,
  orderFor,
  SALT_VAULTS,
  stock,
  undo,
} from "./support/keys.js";
import { stashes, uuidOf, wealthOfAll } from "./support/loot.js";

const roomOfToken = (world, scene, tokenId) =>
  world.run(
    async ([scene, id]) =>
      (await sandbox.source("foundry/world/key/stocked-room")).stockedRoomOf(game.scenes.getName(scene).tokens.get(id)),
    [scene, tokenId],
  );

test("each wall-less scene has a key of its own", async () => {
  const scenes = ["Barrow", "Crypt"].map((name) => ({ _id: name.padEnd(16, "0"), name }));
  const world = await openWorld({ documents: { scenes } });
  const [barrow, crypt] = [
    await stock(world, { scene: "Barrow", count: 5 }),
    await stock(world, { scene: "Crypt", count: 7 }),
  ];
  await undo(world, barrow);
  expect(keysIn(world).map(({ id }) => id)).toEqual([crypt.id]);
  await world.scriptDice([6]);
  const check = (name) =>
    world.run((name) => game.modules.get("hoardwright").api.wanderingCheck(game.scenes.getName(name)), name);
  expect(await check("Crypt")).not.toEqual([]);
  await expect(check("Barrow")).rejects.toThrow("Stock it first");
});

test("a room's treasure is the same on a copy of its scene, which can be stocked afresh", async () => {
  const { world, key } = await openStocked(openWorld);
  await copyScene(world);
  const { tokens, stashId } = key.rooms.find((room) => room.tokens.length > 0);
  for (const scene of [SALT_VAULTS, "Copy"])
    expect(await roomOfToken(world, scene, tokens[0].id)).toMatchObject({ stashId });

  const order = await orderFor(world, { scene: "Copy", seed: "pepper" });
  const { replacing } = await world.send("applyKey", order);
  await world.send("applyKey", { ...order, replacing });
  expect(countsIn(world)).toMatchObject({ journal: 2, notes: 26 });
  expect(keyOf(world, key.id)).toEqual(key);
});

test("a room's treasure is paid once, though its monsters fall on its scene and on a copy", async () => {
  const { world, key } = await openStocked(openWorld);
  const copyId = await copyScene(world);
  const room = key.rooms.find(({ tokens, treasure }) => tokens.length > 0 && treasure?.value > 0);
  const slay = (sceneId) =>
    world.run(
      async ([sceneId, tokens]) => {
        for (const { id } of tokens)
          await game.scenes.get(sceneId).tokens.get(id).actor.update({ "system.hp.value": 0 });
      },
      [sceneId, room.tokens],
    );
  const roomStash = async () => (await stashes(world)).filter(({ id }) => id === room.stashId);
  const offer = { id: room.stashId, title: room.name, hoard: room.treasure };
  const before = wealthOfAll(world);
  for (const sceneId of [key.sceneId, copyId]) {
    await slay(sceneId);
    expect(keyOf(world).rooms.flatMap(({ id, cleared }) => (cleared ? id : []))).toEqual([room.id]);
    await world.send("enterLoot", offer);
    for (const { id, revision, left } of await stashes(world)) {
      if (left.value > 0) await world.send("giveLoot", { id, revision, to: uuidOf(world, "Brannoc") });
    }
  }
  expect([(await roomStash()).length, wealthOfAll(world) - before]).toEqual([1, room.treasure.value]);
});

test("the GM is told of pins that players can see for want of their journal", async () => {
  const { world: first, key } = await openStocked(openWorld);
  const { _id, ...scene } = first.stored.scenes.find(({ _id }) => _id === key.sceneId);
  await first.reload();
  expect(await first.notifications()).toEqual([]);

  const world = await openWorld();
  await world.run(async (data) => void (await Scene.create({ ...data, name: "Imported", active: false })), scene);
  await expect(world.notifications()).resolves.toEqual([expect.stringContaining("see the pins on “Imported”")]);
  await world.reload();
  expect(await world.notifications()).toHaveLength(1);
});

test("a key is attached to a scene and a journal that were imported under new ids", async () => {
  const { world: first, key } = await openStocked(openWorld);
  const exported = ({ _id, ...data }) => ({ ...data, folder: null });
  const [scene, journal] = [first.stored.scenes.find(({ _id }) => _id === key.sceneId), key.journal].map(exported);
  const world = await openWorld();
  const offered = await world.run(
    async ([sceneData, journalData]) => {
      const scene = await Scene.create({ ...sceneData, name: "Imported", active: false });
      await JournalEntry.create(journalData);
      const levelId = (await sandbox.source("foundry/compat")).currentLevel(scene);
      const { id } = (await sandbox.source("foundry/world/key/keys")).keyToAttach(scene, levelId);
      return { keyId: id, sceneId: scene.id, levelId };
    },
    [scene, journal],
  );
  expect(keysIn(world)).toEqual([]);
  await world.send("attachKey", offered);
  const attached = keyOf(world);
  expect(attached).toMatchObject({ id: key.id, sceneId: offered.sceneId });
  expect(JSON.stringify([attached.journal.pages, documentsIn(world).notes])).not.toContain(key.journalId);
  expect(await undo(world, attached)).not.toHaveProperty("ask");
  expect(countsIn(world)).toMatchObject({ journal: 0, notes: 0 });
});

test("a key outlives its scene, and is attached to a copy", async () => {
  const { world, key } = await openStocked(openWorld);
  const sceneId = await copyScene(world, { removeOriginal: true });
  await world.send("attachKey", { keyId: key.id, sceneId, levelId: key.levelId });
  await undo(world, key);
  expect(countsIn(world)).toMatchObject({ journal: 0, notes: 0, tables: 0, folders: 0 });
});

test("a deleted journal takes its pins with it, on copies too, and the next key clears away the rest", async () => {
  const { world, bare: before } = await openStocked(openWorld);
  await copyScene(world);
  await (await world.join("Second GM")).run(async () => void (await game.journal.contents[0].delete()));
  expect(countsIn(world).notes).toBe(0);

  await world.run(async () => void (await game.scenes.getName("Copy").delete()));
  const order = await orderFor(world);
  await world.send("applyKey", { ...order, replacing: (await world.send("applyKey", order)).replacing });
  await undo(world, keyOf(world));
  expect(documentsIn(world)).toEqual(before);
});

test("a copy of a deleted journal is attached, and gets the pins back", async () => {
  const world = await openWorld();
  const { id: keyId, sceneId, levelId } = await stock(world);
  await world.run(async () => {
    const [journal] = game.journal;
    const { _id, ...copy } = journal.toObject();
    await JournalEntry.create(copy);
    await journal.delete();
  });
  await world.send("attachKey", { keyId, sceneId, levelId });
  expect(documentsIn(world).notes.map(({ entryId }) => entryId)).toEqual(Array(13).fill(keyOf(world).journalId));
});
