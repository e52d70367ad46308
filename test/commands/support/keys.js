// Stocks levels as the window would, and reads keys back from what the server holds.
export const SALT_VAULTS = "The Salt Vaults";

/** Finding and measuring rooms is slow, and every walled scene here is the sample map or a copy of it. */
let sampleMap;

function survey(tab, name) {
  return tab.run(async (name) => {
    const scene = game.scenes.getName(name);
    const levelId = (await sandbox.source("foundry/compat")).currentLevel(scene);
    const floor = (await sandbox.source("foundry/world/key/floor")).sceneDataOf(scene, levelId);
    const areas = (await sandbox.source("rooms/find-rooms")).findRooms(floor);
    return { areas, rooms: (await sandbox.source("foundry/world/key/level-request")).roomRequests(areas, floor) };
  }, name);
}

/** What `applyKey` takes. `count` asks for rooms with no map, `choices` are by room number, and `told` adds a story. */
export async function orderFor(tab, { scene = SALT_VAULTS, count, choices = {}, ...options } = {}) {
  const listed = Array.from({ length: count ?? 0 }, (_, i) => ({ id: `${i + 1}`, number: i + 1 }));
  const map = count ? { areas: [], rooms: listed } : (sampleMap ??= await survey(tab, scene));
  const rooms = map.rooms.map((room) => ({ ...room, ...choices[room.number] }));
  const usual = { seed: "salt", source: "system", dungeon: SALT_VAULTS, prefixed: false, regions: false };
  return tab.run(
    async ({ name, rooms, seed, told, rules: ownRules, ...order }) => {
      const { levelRequest, loadSupplies } = await sandbox.source("foundry/world/key/level-request");
      const { storiesAbove } = await sandbox.source("foundry/world/key/dungeons");
      const scene = game.scenes.getName(name);
      const levelId = scene ? (await sandbox.source("foundry/compat")).currentLevel(scene) : null;
      const rules = { level: 1, table: "thirds", method: "shares", system: game.system.id, ...ownRules };
      const [request, chance] = levelRequest(rules, await loadSupplies({ ...order, rules }), rooms, seed);
      const areas = order.areas.length > 0 ? order.areas : undefined;
      const story = { areas, above: storiesAbove(order.dungeon, rules.level), ...told };
      const plan = told
        ? (await sandbox.source("story/compose-level")).composeLevel({ ...request, ...story }, chance)
        : (await sandbox.source("stocking/stock-level")).stockLevel(request, chance);
      return JSON.parse(JSON.stringify({ ...order, sceneId: scene?.id ?? null, levelId, plan }));
    },
    { ...usual, ...options, name: scene, rooms, areas: map.areas },
  );
}

export async function stock(tab, options) {
  const { keyId } = await tab.send("applyKey", await orderFor(tab, options));
  return keyOf(tab.world, keyId);
}

let stockedSample;

/** A fresh world with the sample map stocked as `stock` does by default, its key, and its documents before that. */
export async function openStocked(openWorld) {
  const world = await openWorld(stockedSample && { saved: stockedSample.saved });
  stockedSample ??= { bare: documentsIn(world), key: await stock(world), saved: world.save() };
  return { world, ...structuredClone({ key: stockedSample.key, bare: stockedSample.bare }) };
}

export function copyScene(world, { removeOriginal = false } = {}) {
  return world.run(async (removeOriginal) => {
    const original = game.scenes.getName("The Salt Vaults");
    const { _id, ...data } = original.toObject();
    const { id } = await Scene.create({ ...data, name: "Copy", active: false });
    if (removeOriginal) await original.delete();
    return id;
  }, removeOriginal);
}

export const recordOn = (document, name) => JSON.parse(document.flags?.hoardwright?.[name]?.json ?? "null");

/** Every key in the world, with its journal, its map and its rooms, each with its page's HTML. */
export function keysIn({ stored }) {
  return structuredClone(stored.journal).flatMap((journal) => {
    const key = recordOn(journal, "key");
    if (key?.journalId !== journal._id) return [];
    const rooms = journal.pages.flatMap((page) => {
      const room = recordOn(page, "room");
      return room ? { ...room, cleared: !!recordOn(page, "cleared"), html: page.text.content } : [];
    });
    const overview = journal.pages.find(({ _id }) => _id === key.overviewId)?.text.content;
    const [areas, story] = [recordOn(journal, "areas"), recordOn(journal, "story")];
    return { ...key, journal, overview, areas, story, rooms: rooms.sort((a, b) => a.number - b.number) };
  });
}

export const keyOf = (world, id) => keysIn(world).find((key) => !id || key.id === id);

export async function clear(tab, key, rooms) {
  for (const { pageId } of rooms) await tab.send("markCleared", { keyId: key.id, pageId, cleared: true });
}

export const restock = (tab, { id }) => tab.send("restockKey", { keyId: id });

/** Resolves to the question, if there is one and no `discard` answers it. */
export function undo(tab, { id }, discard) {
  return tab.send("undoKey", { keyId: id, restock: keyOf(tab.world, id).restocks.at(-1), discard });
}

export function editPage(tab, key, pageId, words) {
  return tab.run(
    async ([journalId, pageId, words]) => {
      const page = game.journal.get(journalId).pages.get(pageId);
      await page.update({ "text.content": `${page.text.content}<p>${words}</p>` });
    },
    [key.journalId, pageId, words],
  );
}

/** Every document that stocking could touch, without what the server adds. */
export function documentsIn({ stored }) {
  const plain = (documents = []) =>
    JSON.parse(JSON.stringify(documents, (name, value) => (name === "_stats" ? undefined : value))).sort((a, b) =>
      a._id < b._id ? -1 : 1,
    );
  const placed = ["notes", "tokens", "regions"].map((name) => [
    name,
    stored.scenes.flatMap((scene) => plain(scene[name])),
  ]);
  const own = ["folders", "actors", "tables", "journal"].map((name) => [name, plain(stored[name])]);
  return Object.fromEntries([...own, ...placed]);
}

export const countsIn = (world) =>
  Object.fromEntries(Object.entries(documentsIn(world)).map(([name, { length }]) => [name, length]));

export const wordsOf = (html) =>
  html
    .replace(/@Hoardwright\[[^\]]*\]\{[^}]*\}/g, "")
    .replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replace(/<[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Makes each write of `act` go wrong in turn, both ways, in a fresh copy of the world, and calls `check` after. */
export async function forEachFailure(openWorld, world, act, check) {
  const saved = world.save();
  const { length } = await world.writesDuring(() => act(world));
  for (let nth = 1; nth <= length; nth++) {
    for (const fault of ["failWrite", "crashAtWrite"]) {
      const copy = await openWorld({ saved });
      copy[fault](nth);
      const failed = await act(copy).then(
        () => false,
        () => true,
      );
      copy[fault](0);
      if (fault === "crashAtWrite") await copy.reload();
      await check(copy, { nth, fault, failed });
      await copy.close();
    }
  }
}
