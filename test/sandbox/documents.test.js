import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { VERSIONS } from "../browser/harness/index.js";
import { openProbe } from "./probe.js";

describe.each(VERSIONS)("documents in v%i", (version) => {
  let world;
  beforeAll(async () => {
    world = await openProbe({ version });
  });
  afterAll(() => world.close());

  test("dots nest, objects merge, arrays are replaced and an unchanged value is not written", async () => {
    const writes = await world.writesDuring(() =>
      world.run(async () => {
        await canvas.scene.setFlag("probe", "a", { "b.c": 1, list: [1, 2], gone: true });
        await canvas.scene.setFlag("probe", "a", { list: [3] });
        await canvas.scene.setFlag("probe", "a", { list: [3] });
        await canvas.scene.unsetFlag("probe", "a.gone");
      }),
    );
    expect(await world.run(() => canvas.scene.getFlag("probe", "a"))).toEqual({ b: { c: 1 }, list: [3] });
    expect(writes).toHaveLength(3);
  });

  test("keepId replaces a top-level document and is refused for an embedded one", async () => {
    const outcome = await world.run(async () => {
      const _id = "sameId0000000000";
      const unkept = await JournalEntry.create({ _id, name: "Unkept" });
      await JournalEntry.create({ _id, name: "First" }, { keepId: true });
      const entry = await JournalEntry.create(
        { _id, name: "Second", pages: [{ _id, name: "Page" }] },
        { keepId: true },
      );
      const clash = entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "New" }, { _id, name: "Again" }], {
        keepId: true,
      });
      return [unkept.id === _id, game.journal.get(_id).name, await clash.catch(() => "refused"), entry.pages.size];
    });
    expect(outcome).toEqual([false, "Second", "refused", 1]);
    expect(await world.notifications("error")).toEqual([expect.stringContaining("already exists")]);
  });

  test("stored HTML keeps buttons and data but loses SVG and handlers", async () => {
    const content = '<button type="button" data-a="1" onclick="x()">Go</button><svg><path d="M0,0"/></svg><br>';
    const stored = await world.run(async (html) => (await ChatMessage.create({ content: html })).content, content);
    expect(stored).toBe('<button type="button" data-a="1">Go</button><br />');
  });

  test("editing a page moves its times and not its entry's", async () => {
    const [entryBefore, entryAfter, page] = await world.run(async () => {
      const entry = await JournalEntry.create({ name: "Key", pages: [{ name: "Room" }], _stats: { createdTime: 1 } });
      const before = entry._stats;
      const edited = await entry.pages.contents[0].update({ name: "Hall" });
      return [before, entry._stats, edited._stats];
    });
    expect(entryAfter).toEqual(entryBefore);
    expect(entryBefore.createdTime).toBeGreaterThan(1);
    expect(page.modifiedTime).toBeGreaterThan(page.createdTime);
  });

  test("an unlinked token's actor changes alone, and follows its base otherwise", async () => {
    const script = async () => {
      const [hurt, other] = game.scenes.getName("Roadside Ambush").tokens.filter(({ name }) => name === "Orc");
      const base = game.actors.getName("Orc");
      const [spear] = await base.createEmbeddedDocuments("Item", [{ name: "Spear", type: "weapon" }]);
      await hurt.actor.update({ "system.hp.value": 0 });
      await hurt.actor.items.get(spear.id).delete();
      await hurt.actor.createEmbeddedDocuments("Item", [{ name: "Ring", type: "item" }]);
      await base.update({ "system.hp.max": 7 });
      return [fromUuidSync(hurt.actor.uuid), other.actor, base].map(({ system, items }) => [
        system.hp.value,
        system.hp.max,
        items.map(({ name }) => name),
      ]);
    };
    expect(await world.run(script)).toEqual([
      [0, 7, ["Ring"]],
      [4, 7, ["Spear"]],
      [4, 7, ["Spear"]],
    ]);
  });

  test("a compendium's index has extra fields only once asked, and asks the server once", async () => {
    const dice = await world.run(async () => {
      const pack = game.packs.get("ose.monsters");
      const before = pack.index.getName("Ogre").system;
      await pack.getIndex({ fields: ["system.hp.hd"] });
      return [before, (await pack.getIndex({ fields: ["system.hp.hd"] })).getName("Ogre").system];
    });
    expect(dice).toEqual([undefined, { hp: { hd: "4d8+1" } }]);
    expect(world.server.reads).toHaveLength(1);
  });

  test("a table without replacement runs out", async () => {
    await world.scriptDice([2, 2, 1]);
    const drawn = await world.run(async () => {
      const results = ["Ring", "Cup"].map((name, at) => ({ name, range: [at + 1, at + 1] }));
      const table = await RollTable.create({ name: "Hoard", formula: "1d2", replacement: false, results });
      const draw = async () => (await table.draw({ displayChat: false })).results.map(({ name }) => name);
      return [await draw(), await draw(), await draw()];
    });
    expect(drawn).toEqual([["Cup"], ["Ring"], []]);
  });

  test("an exported scene opens although it has fields that the sandbox does not know", async () => {
    await world.importExported({
      name: "Cellar",
      lights: [],
      walls: [{ c: [0, 0, 99.6, 0], door: 1 }],
      notes: [{ x: 5, y: 5, text: "1" }],
    });
    expect(await world.run(() => [canvas.scene.name, canvas.scene.walls.contents[0].c])).toEqual([
      "Cellar",
      [0, 0, 100, 0],
    ]);
    await expect(world.importExported({ name: "Neither" })).rejects.toThrow("not an actor or a scene");
  });
});
