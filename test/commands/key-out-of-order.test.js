/* global kill, setHp */
// A storied level in play, after the GM has renamed, shared or deleted what it depends on.
import { beforeEach, expect, test } from "vitest";
import { HOSTILE } from "../browser/support/own-things.js";
import { openWorld } from "./harness/index.js";
import { clear, copyScene, documentsIn, editPage, keyOf, restock, stock, undo, wordsOf } from "./support/keys.js";
import { act, arrive, endCombat, enter, fell, give, hoardOf, ourFlag, PELTS, stashes, uuidOf } from "./support/loot.js";

const CROWDED = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => [number, { contents: "monster" }]));
const TOLD = { told: { theme: "tomb" }, choices: CROWDED };
const BELOW = { scene: "Roadside Ambush", count: 24, seed: "deep", told: {}, rules: { level: 2 } };

let world, key, saved;

beforeEach(async () => {
  world = await openWorld(saved && { saved });
  key = saved ? key : await stock(world, TOLD);
  saved ??= world.save();
});

const change = (uuid, changes) =>
  world.run(async ([uuid, changes]) => void (await (await fromUuid(uuid)).update(changes)), [uuid, changes]);
const remove = (uuid) => world.run(async (uuid) => void (await (await fromUuid(uuid)).delete()), uuid);
const pageUuid = ({ pageId }) => `JournalEntry.${key.journalId}.JournalEntryPage.${pageId}`;
const roomWith = (id) => key.rooms.find((room) => room.id === id);

/** A page's words as a GM now reads them. */
async function shown(html) {
  for (const [marker, argument] of html.matchAll(/@Hoardwright\[since:([^\]]*)\]\{\}/g)) {
    html = html.replace(marker, await world.call("foundry/apps/key/address", "changeSince", argument));
  }
  return wordsOf(html);
}

test("the overview marks each rumour and thread whose room has changed, even once the GM has edited it", async () => {
  const { rumours, threads, factions } = key.story;
  const [heardOf, end] = [roomWith(rumours.find(({ room }) => room).room), roomWith(threads[0].from)];
  expect(await shown(key.overview)).not.toMatch(/now cleared|restocked since/);
  await clear(world, key, [heardOf, end]);
  await restock(world, key);
  expect(await shown(keyOf(world).overview)).toContain(`: ${heardOf.number}) (restocked since)`);

  await undo(world, key);
  await editPage(world, key, key.overviewId, "Mine.");
  const seat = roomWith(factions[0].leader.room);
  await clear(world, key, [seat]);
  expect(await shown(keyOf(world).overview)).toContain(`Found in ${seat.number} (now cleared).`);
  await restock(world, key);
  const words = await shown(keyOf(world).overview);
  expect(words).toContain(`Found in ${seat.number} (restocked since).`);
  expect(words).toContain(`oom ${end.number} (restocked since)`);
  // As when an editor that was left open is saved over the new room.
  expect(await shown(seat.html)).toMatch(/^[^.]* \(restocked since\)/);
});

test("a faction that is gone wants nothing, and nobody has a view of it", async () => {
  const [gone, other] = key.story.factions;
  const view = other.views.find(({ faction }) => faction === gone.id).text.slice(0, 20);
  expect([wordsOf(key.overview).includes(gone.wants), wordsOf(key.overview).includes(view)]).toEqual([true, true]);
  const held = key.rooms.filter(({ faction }) => faction === gone.id);
  await clear(world, key, held);
  await restock(world, key);
  const words = wordsOf(keyOf(world).overview);
  expect(words.toLowerCase()).toContain(`${gone.name.toLowerCase()}: none are left here.`);
  expect([words.includes(gone.wants), words.includes(view), words.includes(other.wants)]).toEqual([false, false, true]);
});

test("a leader does not come back to the overview when the restocked lair is kept", async () => {
  const seat = roomWith(key.story.factions[0].leader.room);
  await clear(world, key, [seat]);
  await restock(world, key);
  await editPage(world, key, seat.pageId, "Mine.");
  await undo(world, key, []);
  expect(wordsOf(keyOf(world).overview)).not.toContain(`Found in ${seat.number}.`);
});

test("a restock hides a page that players could read, and names treasure that nobody got", async () => {
  const [looted, missed] = key.rooms.filter(({ treasure }) => treasure);
  await enter(world, looted.treasure, looted.stashId);
  await change(pageUuid(looted), { ownership: { default: 2, [world.userId("Player")]: 2 } });
  await clear(world, key, [looted, missed]);
  expect((await restock(world, key)).news.slice(-2)).toEqual([
    expect.stringContaining(`treasure of room ${missed.number} was never handed out`),
    expect.stringContaining(`the page of room ${looted.number}, so it has been hidden`),
  ]);
  const player = await world.join("Player");
  const mayRead = async (uuid) => (await fromUuid(uuid)).testUserPermission(game.user, "LIMITED");
  expect(await player.run(mayRead, pageUuid(looted))).toBe(false);
});

test("a deleted page takes its pin, and no other", async () => {
  const [room, ...rest] = key.rooms;
  await remove(pageUuid(room));
  expect(documentsIn(world).notes.map(({ _id }) => _id)).toEqual(rest.map(({ pin }) => pin.id).sort());
});

test("a restock is undone though the level's source of monsters has gone, and its list keeps its place", async () => {
  await undo(world, key);
  const source = await world.run(async () => {
    const { id: folder, uuid } = await Folder.create({ name: "Mine", type: "Actor" });
    await Actor.updateDocuments(
      game.actors.filter((one) => !one.hasPlayerOwner).map(({ id }) => ({ _id: id, folder })),
    );
    return uuid;
  });
  const level = await stock(world, { ...TOLD, source });
  await change(`RollTable.${level.listId}`, { folder: null, img: "icons/svg/skull.svg" });
  await clear(world, level, level.rooms);
  await restock(world, level);
  expect(world.stored.tables.find(({ _id }) => _id === level.listId)).toMatchObject({
    folder: null,
    img: "icons/svg/skull.svg",
  });
  await remove(source);
  expect(await undo(world, level)).toEqual({ news: [expect.stringContaining("Undid the last restock")] });
});

test("a renamed journal names its level, and a new level joins the dungeon under any of its names", async () => {
  await change(`JournalEntry.${key.journalId}`, { name: "Brine Deep, level 1" });
  await change(`Folder.${key.journal.folder}`, { name: "Anwin’s Rest" });
  await world.send("sendWanderers", { keyId: key.id });
  expect(world.stored.messages.at(-1).content).toContain("Brine Deep, level 1");
  for (const [typed, name] of [
    ["brine  deep", "Brine Deep"],
    ["anwin's rest", "Anwin’s Rest"],
    ["the salt vaults", "The Salt Vaults"],
  ]) {
    const below = await stock(world, { ...BELOW, dungeon: typed });
    expect([below.dungeon, below.story.theme]).toEqual([{ id: key.dungeon.id, name }, "tomb"]);
    expect(await world.call("foundry/world/key/dungeons", "levelsFollowing", key)).toMatchObject([{ id: below.id }]);
    await undo(world, below);
  }
});

test("Undo says why the journal stays when a copy of the scene has its pins", async () => {
  await copyScene(world);
  expect((await undo(world, key)).news.at(-1)).toContain("because pins on Copy lead to it");
});

test("a dungeon's name stays text when its tables are drawn from", async () => {
  await stock(world, { ...BELOW, dungeon: HOSTILE });
  const names = world.stored.tables.map(({ name }) => name).filter((name) => name.includes("onerror"));
  expect(names).toHaveLength(3);
  expect(names.join()).not.toMatch(/\[\[|UUID\[/);
});

test("a stranger's document that cannot be read stops neither keys nor loot", async () => {
  const unreadable = { version: 99, json: "{}" };
  const flags = { hoardwright: { stamp: unreadable, lootCard: unreadable, takeCard: unreadable } };
  await world.run(async (flags) => void (await JournalEntry.create({ name: "Imported", flags })), flags);
  const player = await world.join("Player");
  await player.run(async (flags) => void (await ChatMessage.create({ content: "Hello", flags })), flags);
  await fell(await arrive(world), "Orc");
  await enter(world, hoardOf([PELTS]));
  await world.send("showLoot", { id: "chest" });
  expect([await world.notifications("error"), world.stored.messages.length]).toEqual([[], 3]);
  await undo(world, key);
  expect(world.stored.journal.map(({ name }) => name)).toEqual(["Imported", "Loot ledger"]);
});

test("a room is not cleared if its last monster is up again when loot that waited is rolled", async () => {
  const { pageId, tokens } = key.rooms.find(({ tokens }) => tokens.length > 0);
  const uuids = tokens.map(({ id }) => `Scene.${key.sceneId}.Token.${id}`);
  const isCleared = () => keyOf(world).rooms.find((room) => room.pageId === pageId).cleared;
  await (await arrive(world)).send("saveOptions", { loot: { when: "end" } });
  await world.run(async (uuids) => {
    const foes = uuids.map((uuid) => fromUuidSync(uuid));
    await sandbox.addToCombat(foes);
    for (const foe of foes) await kill(foe);
  }, uuids);
  expect(isCleared()).toBe(true);
  await world.run(async (uuid) => void (await setHp(fromUuidSync(uuid), 3)), uuids[0]);
  await endCombat(world);
  expect([isCleared(), (await stashes(world))[0].rooms]).toEqual([false, []]);
});

test("a hand-out that stopped names the character who has since been deleted, and can be undone", async () => {
  await enter(world, hoardOf([PELTS]));
  world.failWrite(2);
  await expect(give(world, "Wren")).rejects.toThrow();
  await remove(uuidOf(world, "Wren"));
  await expect(act(world, "finishLoot")).rejects.toThrow("Wren is no longer in the world. Undo");
  await act(world, "undoLoot");
  expect(await stashes(world)).toMatchObject([{ gifts: [], left: { value: 7500 } }]);
});

test("an import that has become a player's companion gives no new tokens, and keeps its old ones", async () => {
  const { actorId } = documentsIn(world).tokens.find(({ _id }) => key.rooms[1].tokens[0].id === _id);
  const itsTokens = () => documentsIn(world).tokens.filter((token) => token.actorId === actorId);
  const before = itsTokens();
  await change(`Actor.${actorId}`, { ownership: { [world.userId("Player")]: 3 } });
  expect(await world.call("foundry/world/key/actors", "worldActorFor", key.rooms[1].tokens[0].uuid)).toBeUndefined();
  await clear(world, key, key.rooms);
  await restock(world, key);
  expect(itsTokens()).toEqual([]);
  await undo(world, key);
  expect(itsTokens()).toEqual(before);
});

test("a copy of a ledger page does not pass for its encounter", async () => {
  await fell(await arrive(world), "Orc");
  await world.run(async () => {
    const ledger = game.journal.getName("Loot ledger");
    const [page] = ledger.pages.contents;
    await ledger.createEmbeddedDocuments("JournalEntryPage", [{ ...page.toObject(), _id: undefined }]);
    await page.delete();
  });
  await fell(world, "Goblin");
  expect(await world.notifications("error")).toEqual([]);
  expect(await stashes(world)).toMatchObject([{ foes: [{ name: "Goblin" }] }]);
});

test("a copy of a wanderer whose pockets were rolled has its own", async () => {
  await (await arrive(world)).send("saveOptions", { treasure: { fallen: "xp" } });
  const uuid = `Scene.${key.sceneId}.Token.${key.rooms[1].tokens[0].id}`;
  await change(uuid, { flags: ourFlag("pocketsRolled", true) });
  await world.run(async (uuid) => {
    const token = fromUuidSync(uuid);
    const [copy] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id: undefined }]);
    await kill(copy);
  }, uuid);
  expect(await stashes(world)).toMatchObject([{ foes: [{ provided: false }] }]);
});

test("what placed wanderers carry outlasts the chat log", async () => {
  const [pockets, areaId] = [hoardOf([PELTS]), key.rooms[0].id];
  const flags = ourFlag("wanderers", { key, title: "2 orcs", tokens: [{ id: "wanderer00000000", uuid: "" }], pockets });
  const cardId = await world.run(async (flags) => (await ChatMessage.create({ content: "Orcs", flags })).id, flags);
  await world.send("placeWanderers", { cardId, areaId });
  await remove(`ChatMessage.${cardId}`);
  expect(await stashes(world)).toMatchObject([{ id: cardId, title: "2 orcs", left: { value: pockets.value } }]);
});
