import { expect, test } from "vitest";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld } from "./harness/index.js";
import { clear, countsIn, documentsIn, keyOf, keysIn, recordOn, restock, undo, wordsOf } from "./support/keys.js";

function oldKeysIn({ documents, settings }) {
  const mapless = JSON.parse(settings["hoardwright.keys"]?.json ?? "[]");
  return [...documents.scenes.flatMap((scene) => recordOn(scene, "keys") ?? []), ...mapless];
}

const named = (world, name) => keysIn(world).find(({ dungeon }) => dungeon.name === name);

test.each(["ose", "swade", "homebrew"])("every key of the %s world opens whole", async (name) => {
  const world = await openWorld(format1(name));
  const oldKeys = oldKeysIn(format1(name));
  expect(oldKeys).not.toEqual([]);
  for (const { id, rooms, areas, rules, sceneId, tableId } of oldKeys) {
    expect(keysIn(world).find((key) => key.id === id)).toMatchObject({
      rooms: rooms.toSorted((a, b) => a.number - b.number),
      areas,
      rules,
      sceneId,
      tableId,
    });
  }
  const texts = (journals) => journals.flatMap(({ pages }) => pages.map(({ _id, text }) => [_id, text.content]));
  expect(texts(world.stored.journal)).toEqual(expect.arrayContaining(texts(format1(name).documents.journal)));
  expect(world.stored.scenes.flatMap((scene) => recordOn(scene, "keys") ?? [])).toEqual([]);
  expect(await world.notifications("error")).toEqual([]);
});

test("an old restock can still be undone, and only what the GM edited is asked about", async () => {
  const world = await openWorld(format1("ose"));
  const { steps } = oldKeysIn(format1("ose")).find(({ dungeon }) => dungeon === "The Salt Vaults");
  const key = named(world, "The Salt Vaults");
  expect(await undo(world, key)).not.toHaveProperty("ask");
  const { rooms } = named(world, "The Salt Vaults");
  for (const former of steps[1].replaced) {
    const html = steps[1].made.find(({ id }) => id === former.pageId).before.content;
    expect(rooms.find(({ id }) => id === former.id)).toMatchObject({ ...former, html });
  }
  const standing = documentsIn(world).tokens.map(({ _id }) => _id);
  expect(steps[1].made.filter(({ id }) => standing.includes(id))).toEqual([]);

  const { edited } = await undo(world, key);
  expect(edited.filter(({ type }) => type !== "Token").map(({ id }) => id)).toEqual([rooms[2].pageId]);
});

test("an old key restocks, and an old Apply that failed can be finished", async () => {
  const world = await openWorld(format1("ose"));
  const key = named(world, "The Salt Vaults");
  await clear(world, key, [key.rooms[2]]);
  await restock(world, key);
  const { rooms } = named(world, "The Salt Vaults");
  expect(rooms.filter((room, i) => room.stashId !== key.rooms[i].stashId).map(({ number }) => number)).toEqual([3, 6]);
  expect(wordsOf(rooms[2].html).match(/The duke hides here/g)).toHaveLength(1);

  const cistern = named(world, "The Cistern");
  const pins = countsIn(world).notes;
  expect(cistern.unfinished).toBe("apply");
  await world.send("finishKey", { keyId: cistern.id });
  expect(countsIn(world).notes).toBe(pins + cistern.rooms.length);
  expect(await undo(world, cistern)).not.toHaveProperty("ask");
});

/** Restocks each finished key's first rooms as its own release would have, with no story, and takes that back. */
async function expectRestockAndUndo(tab) {
  const { world } = tab;
  for (const { id } of keysIn(world).filter(({ unfinished }) => !unfinished)) {
    await clear(tab, { id }, keyOf(world, id).rooms.slice(0, 2));
    const before = keyOf(world, id);
    await restock(tab, before);
    const after = keyOf(world, id);
    expect([after.rules, after.story]).toEqual([before.rules, null]);
    expect(after.rooms.map(({ name, description, restock }) => [name, description, restock])).toEqual(
      before.rooms.map(({ name, cleared, restock }) => [name, undefined, cleared ? after.restocks.at(-1) : restock]),
    );
    expect(await undo(tab, before)).not.toHaveProperty("ask");
    expect(keyOf(world, id).rooms).toEqual(before.rooms);
  }
}

test.each(["ose", "swade", "homebrew"])("the keys of the %s world restock by dice alone, and undo", async (name) => {
  await expectRestockAndUndo(await openWorld(format1(name)));
});

test("an upgrade that is interrupted at any write loses nothing", async () => {
  const stateOf = (world) =>
    keysIn(world).map(({ journal, ...key }) => ({ ...key, flags: journal.pages.map(({ flags }) => flags) }));
  const whole = await openWorld(format1("ose"));
  const writes = whole.writes.length;
  for (let nth = 1; nth <= writes; nth++) {
    // With only a player there, nothing is upgraded yet.
    const world = await openWorld({ ...format1("ose"), user: "Player" });
    world[nth % 2 ? "crashAtWrite" : "failWrite"](nth);
    const first = await world.join("Gamemaster");
    await first.disconnect({ crash: true });
    const second = await world.join("Gamemaster");
    expect(stateOf(world)).toEqual(stateOf(whole));
    expect(documentsIn(world).notes).toEqual(documentsIn(whole).notes);
    if (nth === Math.ceil(writes / 4)) await expectRestockAndUndo(second);
    expect(await undo(second, named(world, "The Salt Vaults"))).not.toHaveProperty("ask");
    await world.close();
  }
}, 120_000);

test("an old scene that is imported under a new id brings its key, even without its journal", async () => {
  const { _id, ...scene } = format1("ose").documents.scenes.find(({ name }) => name === "The Salt Vaults");
  const world = await openWorld({ samples: false, version: 13, packs: format1("ose").packs });
  const sceneId = await world.run(async (data) => (await Scene.create({ ...data, folder: null })).id, scene);
  const [key] = keysIn(world);
  expect([key.sceneId, key.rooms.length, key.rooms[5].cleared]).toEqual([sceneId, 13, true]);
  expect(documentsIn(world).notes.every(({ entryId }) => entryId === key.journalId)).toBe(true);
});
