import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import {
  clear,
  countsIn,
  documentsIn,
  editPage,
  forEachFailure,
  keyOf,
  openStocked,
  restock,
  stock,
  undo,
  wordsOf,
} from "./support/keys.js";

const inhabited = ({ rooms }) => rooms.filter(({ tokens }) => tokens.length > 0);
const tokenIdsIn = (world) => documentsIn(world).tokens.map(({ _id }) => _id);
const stateOf = (world) => {
  const { rooms, overview } = keyOf(world);
  const { tokens, actors, folders } = documentsIn(world);
  return { rooms, overview, tokens, actors: actors.map(({ name }) => name), folders: folders.length };
};

test.each([false, true])(
  "only cleared rooms are restocked, the GM's words and note stay, and it can be undone (contrary: %s)",
  async (contrary) => {
    const world = await openWorld({ contrary });
    const key = await stock(world, { choices: { 2: { contents: "monster", note: "The well is dry." } } });
    await expect(restock(world, key)).rejects.toThrow("No room is marked cleared");
    const [noted, edited] = [key.rooms[1], inhabited(key).at(-1)];
    await editPage(world, key, edited.pageId, "The duke hides here.");
    await clear(world, key, [noted, edited]);
    const before = stateOf(world);

    await restock(world, key);
    const { rooms } = keyOf(world);
    const changed = rooms.filter(
      (room, i) => room.html !== before.rooms[i].html || room.stashId !== before.rooms[i].stashId,
    );
    expect(changed).toMatchObject(
      [noted, edited].map(({ id, name, number, pin }) => ({ id, name, number, pin, cleared: false })),
    );
    expect(wordsOf(changed[0].html)).toContain("The well is dry.");
    expect(changed[1].html).toMatch(/hoardwright-room.*before the restock.*The duke hides here/s);
    expect(changed[1].html.split("before the restock")[1]).not.toContain("@Hoardwright");

    await world.reload();
    expect(await undo(world, key)).not.toHaveProperty("ask");
    expect(stateOf(world)).toEqual(before);
    expect((await undo(world, key)).edited.map(({ id }) => id)).toEqual([edited.pageId]);
  },
);

test("old tokens make way for the new, but not one that the GM has named or led out", async () => {
  const world = await openWorld();
  const goblins = { name: "Goblin", hd: 1, uuid: "Compendium.ose.monsters.Actor.mGoblin000000000", count: 5 };
  const key = await stock(world, { choices: { 3: { guardian: goblins } } });
  const [named, ledOut, ...others] = key.rooms[2].tokens.map(({ id }) => id);
  await world.run(
    async ([named, ledOut, slain]) => {
      await canvas.scene.tokens.get(named).update({ name: "Snig" });
      await canvas.scene.tokens.get(ledOut).update({ x: 0, y: 0 });
      await canvas.scene.tokens.get(slain).update({ hidden: false });
    },
    [named, ledOut, others[0]],
  );
  await clear(world, key, key.rooms);
  const before = documentsIn(world).tokens;
  const { news, warnings } = await restock(world, key);
  const fresh = keyOf(world).rooms.flatMap(({ tokens }) => tokens.map(({ id }) => id));
  expect([news[1], warnings]).toEqual([expect.stringContaining("old tokens were taken off"), []]);
  expect(fresh.length).toBe(
    keyOf(world)
      .rooms.flatMap((room) => room.monsters)
      .reduce((sum, { count }) => sum + count, 0),
  );
  expect(tokenIdsIn(world)).toEqual(expect.arrayContaining([named, ledOut, ...fresh]));
  expect(tokenIdsIn(world)).toHaveLength(15 + 2 + fresh.length);
  await undo(world, key);
  expect(documentsIn(world).tokens).toEqual(before);
});

test("a deeper level is restocked with its own monsters", async () => {
  const results = [{ _id: "rStalker00000000", name: "Nameless stalker", range: [1, 1] }];
  const world = await openWorld({
    documents: { tables: [{ _id: "tMine00000000000", name: "Mine", formula: "1d1", results }] },
  });
  const key = await stock(world, {
    scene: "None",
    count: 40,
    source: "RollTable.tMine00000000000",
    rules: { level: 6, ownTable: true },
  });
  await clear(world, key, key.rooms);
  await restock(world, key);
  expect([...new Set(keyOf(world).rooms.flatMap(({ monsters }) => monsters.map(({ hd }) => hd)))]).toEqual([6]);
});

test("under the XP method, what pages say of moved treasure stays true", async () => {
  const world = await openWorld({ samples: false });
  const key = await stock(world, { scene: "None", count: 100, source: "bestiary", rules: { method: "xp" } });
  const sender = key.rooms.find(({ sent }) => sent?.to);
  const host = key.rooms.find(({ id }) => id === sender.sent.to);
  expect(wordsOf(sender.html.split("<details")[1])).toContain(
    `theirs joined the hoard that was then in ${host.number}.`,
  );
  const [, argument] = /@Hoardwright\[since:([^\]]*)\]/.exec(sender.html.split("<details")[1]);
  const remark = () =>
    world.run(async (argument) => {
      const element = document.createElement("span");
      await (await sandbox.source("foundry/apps/key/buttons")).KEY_MARKERS.since(element, argument);
      return element.textContent;
    }, argument);
  expect(await remark()).toBe("");
  await clear(world, key, [host]);
  expect(await remark()).toBe(" (now cleared)");
  await restock(world, key);
  expect(
    keyOf(world)
      .rooms.map(({ html }) => html)
      .join(),
  ).not.toContain("no other hoard");
  expect(await remark()).toBe(" (restocked since)");
});

test("a restocked page that is edited and kept keeps its room, so its words and its button agree", async () => {
  const { world, key } = await openStocked(openWorld);
  await clear(world, key, key.rooms);
  await restock(world, key);
  const [{ pageId }] = inhabited(keyOf(world));
  await editPage(world, key, pageId, "Mine.");
  const kept = keyOf(world).rooms.find((room) => room.pageId === pageId);
  expect((await undo(world, key)).edited.map(({ id }) => id)).toEqual([pageId]);
  await undo(world, key, []);
  expect(keyOf(world).rooms).toEqual(
    key.rooms.map((room) => (room.pageId === pageId ? kept : { ...room, cleared: true })),
  );
  expect(tokenIdsIn(world)).toEqual(expect.arrayContaining(kept.tokens.map(({ id }) => id)));
});

test("history is bounded, the GM's words are kept once, and the whole key can still be undone", async () => {
  const { world, key, bare } = await openStocked(openWorld);
  const room = key.rooms[4];
  await editPage(world, key, room.pageId, "Mine.");
  const stashes = [];
  for (let round = 0; round < 6; round++) {
    await clear(world, key, [room]);
    await restock(world, key);
    stashes.push(keyOf(world).rooms[4].stashId);
  }
  const { restocks, rooms, journal } = keyOf(world);
  const history = JSON.parse(journal.pages.find(({ _id }) => _id === room.pageId).flags.hoardwright.history.json);
  expect([restocks.length, history.length, rooms[4].html.match(/hoardwright-room/g).length]).toEqual([3, 3, 2]);
  for (let round = 0; round < 3; round++) await undo(world, key);
  expect(keyOf(world).rooms[4].stashId).toBe(stashes[2]);
  await undo(world, key, [room.pageId]);
  expect(documentsIn(world)).toEqual(bare);
});

test("two GMs who both agree to undo a restock undo only that", async () => {
  const { world, key } = await openStocked(openWorld);
  await clear(world, key, [key.rooms[0]]);
  await restock(world, key);
  const tabs = [world, await world.join("Second GM")];
  const outcomes = await Promise.allSettled(tabs.map((tab) => undo(tab, key)));
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual([undefined, expect.stringContaining("has changed")]);
  expect(keyOf(world).restocks).toEqual([]);
});

test("a restock that fails or crashes at any write can be finished or undone, and loses none of the GM's words", async () => {
  const { world, key } = await openStocked(openWorld);
  await editPage(world, key, inhabited(key)[0].pageId, "Mine.");
  await clear(world, key, inhabited(key).slice(0, 4));
  const before = stateOf(world);
  const act = (tab) => restock(tab, key);
  await forEachFailure(openWorld, world, act, async (copy, { nth, fault }) => {
    if (keyOf(copy).unfinished && (nth % 2 === 0) === (fault === "failWrite")) {
      await copy.send("finishKey", { keyId: key.id });
      expect(countsIn(copy).tokens).toBe(15 + keyOf(copy).rooms.flatMap(({ tokens }) => tokens).length);
    }
    expect(
      keyOf(copy)
        .rooms.map(({ html }) => html)
        .join()
        .match(/Mine\./g),
    ).toHaveLength(1);
    if (keyOf(copy).restocks.length > 0) expect(await undo(copy, key)).not.toHaveProperty("ask");
    expect(stateOf(copy)).toEqual(before);
  });

  const undoing = (tab) => undo(tab, key);
  await forEachFailure(openWorld, world, undoing, async (copy) => {
    if (keyOf(copy).restocks.length > 0) expect(await undo(copy, key)).not.toHaveProperty("ask");
    expect(stateOf(copy)).toEqual(before);
  });
}, 120_000);

test("a room whose page is deleted leaves the key, and a deleted actor is imported again", async () => {
  const { world, key, bare } = await openStocked(openWorld);
  await clear(world, key, key.rooms);
  await world.run(async (pageId) => {
    await game.journal.contents[0].pages.get(pageId).delete();
    await canvas.scene.notes.contents[1].delete();
    await game.actors.find(({ folder }) => folder).delete();
  }, key.rooms[0].pageId);
  expect(await restock(world, key)).toMatchObject({
    news: expect.arrayContaining(["Restocked 12 rooms."]),
    warnings: [],
  });
  await undo(world, key);
  await undo(world, key);
  expect(documentsIn(world)).toEqual(bare);
});
