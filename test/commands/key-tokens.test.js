import { expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { clear, documentsIn, orderFor, restock, stock, undo } from "./support/keys.js";

const tokensOf = (world, { sceneId }) => world.stored.scenes.find(({ _id }) => _id === sceneId).tokens;
const guarded = (uuid, count, more) => ({
  choices: { 3: { guardian: { name: "Guard", hd: 2, uuid, count, ...more } } },
});

test.each([
  ["yes", true],
  ["no", false],
])("with dnd5e's autoRollNPCHP at %s, no hidden token's hit points are rolled in public", async (setting, rolls) => {
  const world = await openWorld({ system: "dnd5e", settings: { "dnd5e.autoRollNPCHP": setting } });
  const key = await stock(world);
  const { options } = world.writes.find(({ type }) => type === "Token");
  expect(options.dnd5e).toEqual(rolls ? { autoRollNPCHP: "silent" } : undefined);
  await clear(world, key, key.rooms);
  await restock(world, key);
  for (let step = 0; step < 2; step++) expect(await undo(world, key)).not.toHaveProperty("ask");
  expect(world.stored.messages).toEqual([]);
});

test.each([
  ["swords-wizardry", { type: "npc", system: { hd: "2+1", hp: { value: 0, max: 0 } } }, "hp"],
  [
    "basicfantasyrpg",
    { type: "monster", system: { hitDice: { number: 2, size: "d8", mod: 1 }, hitPoints: { value: null, max: null } } },
    "hitPoints",
  ],
])("in %s, each token has hit points of its own", async (system, sheet, field) => {
  const world = await openWorld({
    system,
    documents: { actors: [{ _id: "aGuard0000000000", name: "Guard", ...sheet }] },
  });
  const key = await stock(world, { source: "bestiary", ...guarded("Actor.aGuard0000000000", 8) });
  const rolled = tokensOf(world, key).map(({ delta }) => delta.system[field]);
  expect(rolled).toHaveLength(8);
  expect(rolled.every(({ value, max }) => value === max && max >= 3 && max <= 17)).toBe(true);
  expect(await undo(world, key)).not.toHaveProperty("ask");
});

test("Shadowdark's late hit points are no edit, but a wound is", async () => {
  const world = await openWorld({ system: "shadowdark", settings: { "shadowdark.rollNpcHpWhenAddedToScene": true } });
  const key = await stock(world);
  await world.settle();
  expect(tokensOf(world, key).some(({ delta }) => delta.system?.attributes.hp.max > 0)).toBe(true);
  const id = await world.run(async () => {
    const [{ id, actor }] = canvas.scene.tokens;
    await actor.update({ "system.attributes.hp.value": actor.system.attributes.hp.max - 1 });
    return id;
  });
  expect((await undo(world, key)).edited.map((one) => one.id)).toEqual([id]);
});

test.each(VERSIONS)("in v%i, tokens that Foundry numbers each get a number of their own", async (version) => {
  const world = await openWorld({ version });
  await world.run(async () => void (await game.actors.getName("Ogre").update({ "prototypeToken.appendNumber": true })));
  const key = await stock(world, { source: "bestiary", ...guarded("Actor.aOgre00000000000", 2) });
  expect(
    tokensOf(world, key)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Ogre (1)", "Ogre (2)"]);
  expect(await undo(world, key)).not.toHaveProperty("ask");
});

test.each(["s2", "s4", "s5", "s6"])("every monster of dnd5e's level 4 gets a token, with seed %s", async (seed) => {
  const world = await openWorld({ system: "dnd5e" });
  const key = await stock(world, { seed, rules: { level: 4, method: "xp" } });
  const monsters = key.rooms.flatMap((room) => room.monsters).reduce((sum, { count }) => sum + count, 0);
  expect(tokensOf(world, key)).toHaveLength(monsters);
});

test("a room whose guardians do not all fit is named", async () => {
  const world = await openWorld();
  const order = await orderFor(world, guarded("Actor.aOgre00000000000", 200));
  expect((await world.send("applyKey", order)).warnings).toEqual([expect.stringContaining("in room 3 have no token")]);
});

test("a room's monsters are revealed, and join the combat once", async () => {
  const world = await openWorld();
  const key = await stock(world, guarded("Actor.aOrc000000000000", 3));
  const tokenIds = key.rooms[2].tokens.map(({ id }) => id).sort();
  const reveal = (fight) => world.send("revealMonsters", { sceneId: key.sceneId, tokenIds, fight });
  await reveal(false);
  expect(
    tokensOf(world, key)
      .flatMap(({ _id, hidden }) => (hidden ? [] : _id))
      .sort(),
  ).toEqual(tokenIds);
  expect(world.stored.combats).toEqual([]);
  await Promise.all([reveal(true), reveal(true)]);
  expect(world.stored.combats.map(({ combatants }) => combatants.map(({ tokenId }) => tokenId).sort())).toEqual([
    tokenIds,
  ]);
  await world.run(async (ids) => void (await canvas.scene.deleteEmbeddedDocuments("Token", ids)), tokenIds);
  await expect(reveal(true)).rejects.toThrow("None of these monsters");
  expect(documentsIn(world).tokens.filter(({ _id }) => tokenIds.includes(_id))).toEqual([]);
});

test("in pf2e, monsters join a combat on a scene that the GM is not viewing", async () => {
  const world = await openWorld({ version: 13, system: "pf2e" });
  await world.viewScene("The Salt Vaults");
  const { _id: sceneId, tokens } = world.stored.scenes.find(({ name }) => name === "Roadside Ambush");
  await world.send("revealMonsters", { sceneId, tokenIds: [tokens[0]._id], fight: true });
  expect(world.stored.combats).toMatchObject([{ combatants: [{ tokenId: tokens[0]._id }] }]);
});

test.each([
  [{}, true],
  [{ name: "Droop" }, false],
  [{ prototypeToken: { actorLink: true } }, false],
  [{ ownership: { default: 3 } }, false],
])("of the GM's own import with the changes %j, that it is used for tokens is %s", async (changes, used) => {
  const world = await openWorld();
  const { uuid, id } = await world.run(async (changes) => {
    const pack = game.packs.get("ose.monsters");
    const source = await pack.getDocument(pack.index.contents.find(({ name }) => name === "Goblin")._id);
    const data = { ...game.actors.fromCompendium(source), folder: null, _stats: { compendiumSource: source.uuid } };
    const { id } = await Actor.create(foundry.utils.mergeObject(data, changes));
    return { uuid: source.uuid, id };
  }, changes);
  const key = await stock(world, guarded(uuid, 1));
  const { actorId } = tokensOf(world, key).find(({ _id }) => _id === key.rooms[2].tokens[0].id);
  expect([actorId === id, world.stored.actors.find(({ _id }) => _id === actorId).name]).toEqual([used, "Goblin"]);
});
