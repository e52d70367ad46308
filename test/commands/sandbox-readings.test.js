import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";

const AMBUSH = "Roadside Ambush";

const placeOrc = async (options) => {
  const token = await game.actors.getName("Orc").getTokenDocument();
  const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()], options);
  return placed.actor.toObject();
};

test.each([
  [13, ["Orc", "Orc"]],
  [14, ["Grub", "Orc"]],
])("in v%i a renamed token's actor and base actor are called %j", async (version, expected) => {
  const world = await openWorld({ version });
  const names = await world.run(async (scene) => {
    const token = await game.scenes.getName(scene).tokens.getName("Orc").update({ name: "Grub" });
    return [token.actor.name, token.baseActor.name];
  }, AMBUSH);
  expect(names).toEqual(expected);
});

test("a token's own actor is built when it is first asked for", async () => {
  const world = await openWorld();
  const built = await world.run(async () => {
    sandbox.actorsBuilt.count = 0;
    const token = await game.actors.getName("Orc").getTokenDocument();
    return [sandbox.actorsBuilt.count, token.actor === token.actor, sandbox.actorsBuilt.count];
  });
  expect(built).toEqual([0, true, 1]);
});

test("dnd5e rolls a new token's hit points in public, unless it is told not to", async () => {
  const world = await openWorld({ system: "dnd5e", settings: { "dnd5e.autoRollNPCHP": "yes" } });
  await world.scriptDice([1, 1, 8, 8]);
  const loud = await world.run(placeOrc);
  const silent = await world.run(placeOrc, { dnd5e: { autoRollNPCHP: "silent" } });
  expect([loud, silent].map(({ system }) => system.attributes.hp.max)).toEqual([4, 18]);
  expect(world.stored.messages).toMatchObject([{ whisper: [] }]);
});

test("Shadowdark rolls them after the token is made", async () => {
  const world = await openWorld({ system: "shadowdark", settings: { "shadowdark.rollNpcHpWhenAddedToScene": true } });
  await world.scriptDice([7]);
  expect((await world.run(placeOrc)).system.attributes.hp.max).toBe(4);
  expect(world.stored.scenes[0].tokens[0].delta.system.attributes.hp).toEqual({ value: 7, max: 7 });
});

test.each([
  [false, ["new", "other"]],
  [["topLevelIdsClash"], ["old"]],
  [true, ["old", "other"]],
])("with contrary %j, a batch that repeats a journal's id leaves %j", async (contrary, expected) => {
  const world = await openWorld({ contrary, documents: { journal: [{ _id: "a".repeat(16), name: "old" }] } });
  await world.run(async () => {
    const batch = [{ _id: "a".repeat(16), name: "new" }, { name: "other" }];
    await Promise.allSettled([JournalEntry.createDocuments(batch, { keepId: true })]);
  });
  expect(world.stored.journal.map(({ name }) => name)).toEqual(expected);
});

test.each([
  [13, 1],
  [14, 0],
])("in v%i a compendium's macro with no author makes %i violations", async (version, count) => {
  const packs = [{ id: "world.macros", type: "Macro", documents: [{ name: "Nameless" }] }];
  const world = await openWorld({ version, packs });
  await world.run(async () => void (await Promise.allSettled([game.packs.get("world.macros").getDocuments()])));
  expect(world.takeProblems()).toHaveLength(count);
});

test("dnd5e's inline rolls are shown as words", async () => {
  const world = await openWorld({ system: "dnd5e", samples: false });
  const html = await world.run(
    (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
    "[[/check skill=prc dc=11 format=long]], [[/save ability=dexterity dc=12]], [[/damage 2d10 type=poison]]",
  );
  expect(html.replace(/<[^>]*>/g, "")).toBe(
    "DC 11 Wisdom (Perception) check, DC 12 Dexterity saving throw, 2d10 poison",
  );
});
