/* global kill, tokens */
import { expect, test } from "vitest";
import { keyOf, SALT_VAULTS, stock } from "./support/keys.js";
import {
  act,
  arrive,
  endCombat,
  fallen,
  fell,
  give,
  lastStash,
  openAmbush,
  ourFlag,
  ORC,
  revive,
  shareDice,
  startCombat,
  stashes,
  tally,
  wealthOfAll,
  withdraw,
} from "./support/loot.js";

test("the tally gains each fallen foe's CV once and loses a withdrawn one's; an unhurt Extra is not dead", async () => {
  const world = await openAmbush({ system: "swade" });
  await startCombat(world, "Orc");
  await world.run(async () => void (await tokens("Orc")[0].actor.update({ "system.wounds.value": 0, name: "Boss" })));
  expect(await stashes(world)).toEqual([]);
  await world.run(async () => void (await tokens("Orc")[1].actor.toggleStatusEffect("incapacitated")));
  const one = await tally(world);
  expect(one).toBeGreaterThan(0);
  await withdraw(world, 0);
  expect(await tally(world)).toBe(0);
  await fell(world, "Orc", 1, 3);
  await endCombat(world);
  expect(await tally(world)).toBe(2 * one);
});

test.each(["card", "body"])(
  "a foe marked by mistake comes off with its loot on the %s, and gives when it really falls",
  async (where) => {
    const world = await openAmbush({ options: { loot: { where } } });
    const found = async () => (await stashes(world)).reduce((sum, { left }) => sum + left.value, wealthOfAll(world));
    await fell(world, "Orc");
    await fell(world, "Orc", 1);
    await withdraw(world, 0);
    expect([await fallen(world), await found()]).toEqual([["Orc"], ORC]);
    // It is still down, which is no new fall.
    await world.reload().then(() => arrive(world));
    expect(await found()).toBe(ORC);
    await act(world, "closeEncounter");
    await revive(world, "Orc");
    await fell(world, "Orc");
    expect([await fallen(world), await found()]).toEqual([["Orc", "Orc"], 2 * ORC]);
  },
);

test("withdrawing half-HD foes leaves the dice that the rest are owed, and is refused once their loot is given", async () => {
  const world = await openAmbush();
  await fell(world, "Kobold", 0, 4);
  const dice = [];
  for (const at of [0, 0]) dice.push(await withdraw(world, at).then(async () => shareDice(await lastStash(world))));
  expect(dice).toEqual([2, 1]);
  await withdraw(world, 0);
  await give(world, "Brannoc");
  await expect(withdraw(world, 0)).rejects.toThrow("Some of the loot of Kobold has been handed out");
});

test("stocked monsters roll nothing, and the last of them clears the room until it is taken off the card", async () => {
  const world = await openAmbush();
  const {
    pageId,
    stashId,
    tokens: placed,
  } = (await stock(world)).rooms.find(({ tokens, treasure }) => tokens.length > 1 && treasure?.value > 0);
  const isCleared = () => keyOf(world).rooms.find((room) => room.pageId === pageId).cleared;
  const slay = (placed) =>
    world.run(
      async ([scene, placed]) => {
        for (const { id } of placed) await kill(game.scenes.getName(scene).tokens.get(id));
      },
      [SALT_VAULTS, placed],
    );
  await slay(placed.slice(1));
  expect(isCleared()).toBe(false);
  // Marking the room fails at first, and is made good when the next foe falls.
  world.failWrite(2);
  await slay(placed.slice(0, 1));
  expect(await world.notifications("error")).toContainEqual(expect.stringContaining("Nothing is lost"));
  await fell(world, "Orc");
  expect(isCleared()).toBe(true);
  const [{ id, left, rooms, foes }] = await stashes(world);
  expect([left.rolls, rooms]).toMatchObject([[], [{ id: stashId, treasure: { pageId } }]]);

  await world.send("withdrawFoe", { id, foe: foes[0].id });
  expect([isCleared(), (await stashes(world))[0].rooms]).toEqual([false, []]);
});

test("by treasure type, purses are searched at the close, the lair when it is sacked, and a withdrawal rolls both again", async () => {
  const world = await openAmbush({ options: { treasure: { fallen: "type" } } });
  await world.run(
    async (flags) => void (await game.actors.getName("Orc").update({ flags })),
    ourFlag("facts", { treasureType: "(S) 5000gp" }),
  );
  const gold = async () => (await lastStash(world)).finds.map(({ hoard }) => hoard.value / 100);
  await fell(world, "Orc", 0, 3);
  expect(await gold()).toEqual([]);
  await act(world, "closeEncounter");
  await act(world, "sackLair");
  const [purses, lair] = await gold();
  // Each carries 2d4 gp.
  expect([purses >= 6 && purses <= 24, lair]).toEqual([true, 5000]);
  await withdraw(world, 0);
  expect(await gold()).toEqual([expect.toSatisfy((fewer) => fewer >= 4 && fewer < purses), 5000]);
});

test("by treasure type, a classic monster whose sheet has none gives its usual one", async () => {
  const world = await openAmbush({ options: { treasure: { fallen: "type" } } });
  await fell(world, "Kobold", 0, 4);
  await act(world, "closeEncounter");
  // Type P is 3d8 cp each.
  expect((await lastStash(world)).left.rolls.filter(({ sides }) => sides === 8)).toHaveLength(12);
});
