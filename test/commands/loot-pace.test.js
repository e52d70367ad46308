/* global kill */
// At a game's pace, each monster's XP is paid for once.
import { expect, test } from "vitest";
import { SALT_VAULTS, stock } from "./support/keys.js";
import { act, fell, lastStash, openAmbush, ourFlag, stashes, tokensNamed } from "./support/loot.js";

const TO_THE_GAME = { choice: "budget", pace: "game", partyLevel: 3 };

const pf2eCreature = (name, level) => ({
  name,
  type: "npc",
  system: {
    details: { level: { value: level } },
    attributes: { hp: { value: 9, max: 9 } },
    traits: { value: ["humanoid"] },
  },
});

const slayAll = (world) =>
  world.run(async (scene) => {
    for (const token of game.scenes.getName(scene).tokens) await kill(token);
  }, SALT_VAULTS);

test.each([
  ["dnd5e", []],
  ["pf2e", [pf2eCreature("Orc Brute", 1), pf2eCreature("Gnoll Hunter", 2), pf2eCreature("Ogre Warrior", 3)]],
])("%s: a stocked level's monsters leave only the key's treasure", async (system, documents) => {
  const world = await openAmbush({ system, packs: [{ id: "world.more", type: "Actor", documents }] });
  const { rooms } = await stock(world, { source: documents.length > 0 ? "world.more" : "system", rules: TO_THE_GAME });
  const held = rooms.filter(({ tokens }) => tokens.length > 0);
  await slayAll(world);
  const [{ foes, finds, rooms: cleared }] = await stashes(world);
  expect(held.length).toBeGreaterThan(1);
  expect([foes.length, finds]).toEqual([held.flatMap(({ tokens }) => tokens).length, []]);
  expect(cleared.map(({ id }) => id).sort()).toEqual(held.map(({ stashId }) => stashId).sort());
});

test.each([
  ["game", 0],
  ["method", 1],
])("with the %s's amounts, a wanderer whose pockets were rolled gives %i more finds", async (pace, finds) => {
  const world = await openAmbush({ system: "dnd5e", options: { treasure: { pace } } });
  const mark = { _id: tokensNamed(world, "Orc")[0]._id, flags: ourFlag("pocketsRolled", true) };
  await world.run(async ({ _id, flags }) => {
    await game.scenes.getName("Roadside Ambush").tokens.get(_id).update({ flags });
  }, mark);
  await fell(world, "Orc");
  expect((await lastStash(world)).finds).toHaveLength(finds);
});

test("by treasure type, the fallen pay for all their XP as the encounter closes", async () => {
  const world = await openAmbush({ system: "dnd5e", options: { treasure: { fallen: "type", pace: "game" } } });
  await world.run(
    async (flags) => void (await game.actors.getName("Orc").update({ flags })),
    ourFlag("facts", { treasureType: "5000gp" }),
  );
  await fell(world, "Orc", 0, 3);
  await act(world, "closeEncounter");
  // 300 XP is 30 gp, times a fortune.
  expect([12, 18, 24, 30, 39, 57]).toContain((await lastStash(world)).left.value / 100);
});
