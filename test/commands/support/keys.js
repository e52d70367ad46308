// Stocks levels as the window would, and reads keys back from what the server holds.
export const SALT_VAULTS = "The Salt Vaults";

/** Finding rooms is slow, and every walled scene here is the sample map or a copy of it. */
let sampleAreas;

/** What `applyKey` takes. `count` asks for rooms with no map, `choices` are by room number, and `told` adds a story. */
export async function orderFor(tab, options = {}) {
  const order = await tab.run(
    async (options) => {
      const { scene: name = "The Salt Vaults", seed = "salt", source = "system", count, choices = {}, told } = options;
      const [{ currentLevel }, { sceneDataOf }, requests, { findRooms }, keys] = await Promise.all(
        [
          "foundry/compat",
          "foundry/world/key/floor",
          "foundry/world/key/level-request",
          "rooms/find-rooms",
          "foundry/world/key/keys",
        ].map((path) => sandbox.source(path)),
      );
      const scene = game.scenes.getName(name);
      const levelId = scene ? currentLevel(scene) : null;
      const floor = count ? null : sceneDataOf(scene, levelId);
      const areas = count ? [] : (options.sampleAreas ?? findRooms(floor));
      const listed = Array.from({ length: count ?? 0 }, (_, i) => ({ id: `${i + 1}`, number: i + 1 }));
      const rooms = [...listed, ...requests.roomRequests(areas, floor)].map((room) => ({
        ...room,
        ...choices[room.number],
      }));
      const rules = { level: 1, table: "thirds", method: "shares", system: game.system.id, ...options.rules };
      const { dungeon = "The Salt Vaults", prefixed = false, regions = false } = options;
      const [request, chance] = requests.levelRequest(
        rules,
        await requests.loadSupplies({ source, rules }),
        rooms,
        seed,
      );
      const story = { areas: count ? undefined : areas, above: keys.storiesAbove(dungeon, rules.level), ...told };
      const plan = told
        ? (await sandbox.source("story/compose-level")).composeLevel({ ...request, ...story }, chance)
        : (await sandbox.source("stocking/stock-level")).stockLevel(request, chance);
      return JSON.parse(
        JSON.stringify({ sceneId: scene?.id ?? null, levelId, dungeon, prefixed, regions, source, areas, plan }),
      );
    },
    { ...options, sampleAreas },
  );
  if (!options.count) sampleAreas = order.areas;
  return order;
}

export async function stock(tab, options) {
  const { keyId } = await tab.send("applyKey", await orderFor(tab, options));
  return keyOf(tab.world, keyId);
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
