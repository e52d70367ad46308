/* global combatantOf, kill, setHp, tokens */
import { expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  act,
  addTokens,
  arrive,
  endCombat,
  fallen,
  fell,
  give,
  keysOf,
  lastStash,
  openAmbush,
  ORC,
  ourFlag,
  revive,
  SCENE,
  shareDice,
  startCombat,
  stashes,
  withdraw,
} from "./support/loot.js";

const setHd = (world, name, hd) =>
  world.run(async ([name, hd]) => void (await game.actors.getName(name).update({ "system.hp.hd": hd })), [name, hd]);

test.each(VERSIONS)("v%i: each sign of defeat counts once, however many arrive and however often", async (version) => {
  const world = await openAmbush({ version });
  await startCombat(world, "Orc", "Goblin");
  await world.run(async () => {
    const [orcs, goblins] = [tokens("Orc"), tokens("Goblin")];
    await setHp(orcs[0], 0);
    await combatantOf(orcs[1]).update({ defeated: true });
    await orcs[2].actor.toggleStatusEffect("dead", { active: true });
    await goblins[0].update({ delta: { system: { hp: { value: -2 } } } });
    await Promise.all([combatantOf(goblins[1]).toggleDefeated(), setHp(goblins[1], 0)]);
  });
  expect((await fallen(world)).sort()).toEqual(["Goblin", "Goblin", "Orc", "Orc", "Orc"]);
  const { left } = await lastStash(world);

  for (const hp of [4, 0]) {
    await world.run(async (hp) => {
      await setHp(tokens("Orc")[0], hp);
      await combatantOf(tokens("Goblin")[1]).toggleDefeated();
    }, hp);
  }
  // The third goblin has fled.
  await endCombat(world);
  expect(await stashes(world)).toMatchObject([{ left, encounter: { open: false, rolled: 5 } }]);
  expect(world.stored.messages).toHaveLength(1);

  await world.run(async () => {
    await game.journal.getName("Loot ledger").delete();
    await setHp(tokens("Orc")[0], 4);
    await setHp(tokens("Orc")[0], 0);
  });
  expect(await stashes(world)).toEqual([]);
});

test("friends, followers, opted-out foes and monsters stored without hit points give nothing", async () => {
  const world = await openAmbush();
  await world.run(
    async (noLoot) => {
      const [retainer, friend, pet] = tokens("Orc");
      await retainer.actor.update({ "system.retainer.enabled": true });
      await friend.update({ disposition: 1 });
      await pet.actor.update({ ownership: { [game.users.getName("Player").id]: 3 } });
      await game.actors.getName("White Dragon").update({ flags: noLoot });
      for (const token of [retainer, friend, pet, ...tokens("Brannoc"), ...tokens("White Dragon")]) await kill(token);

      for (const [name, hp] of Object.entries({ Goblin: 0, Kobold: null })) {
        await game.actors.getName(name).update({ "system.hp.value": hp });
        await tokens(name)[0].actor.update({ name: "Boss", "system.hp.value": 0 });
        await sandbox.addToCombat(tokens(name));
      }
      await game.combats.contents[0].delete();
    },
    ourFlag("facts", { noLoot: true }),
  );
  expect([world.stored.journal, world.stored.messages]).toEqual([[], []]);
});

test("nothing of ours is written where auto-loot is off, nor for a wound", async () => {
  const off = await openAmbush({ options: { loot: { when: "off" } } });
  expect(JSON.stringify(await off.writesDuring(() => fell(off, "Orc")))).not.toContain("hoardwright");

  const world = await openAmbush();
  const sceneId = world.stored.scenes.find(({ name }) => name === SCENE)._id;
  await world.send("optOutOfLoot", { sceneId, stop: true });
  await fell(world, "Orc");
  await world.send("optOutOfLoot", { sceneId, stop: false });
  await world.reload();
  expect(await stashes(world)).toEqual([]);
  await arrive(world);
  expect(JSON.stringify(await world.writesDuring(() => revive(world, "Orc", 1)))).not.toContain("hoardwright");
});

test("a fireball that kills twenty makes one card, which knows what they carried", async () => {
  const world = await openAmbush({ system: "dnd5e", options: { treasure: { pace: "method" } } });
  await world.run(async () => {
    await game.actors.getName("Kobold").update({ "system.currency.sp": 2 });
    await game.actors.getName("Kobold").createEmbeddedDocuments("Item", [{ name: "Dagger", type: "weapon" }]);
  });
  await addTokens(world, "Kobold", 16);
  await fell(world, "Kobold", 0, 20);
  expect(world.stored.messages).toHaveLength(1);
  const stash = await lastStash(world);
  expect(shareDice(stash)).toBe(10);
  expect(stash.foes.map(({ carried }) => carried)).toMatchObject(
    Array(20).fill([{ quantity: 2, coin: "sp" }, { name: "Dagger" }]),
  );
});

test("shares keep running HD and hold no magic until the lair is sacked; closing starts a new card", async () => {
  const world = await openAmbush();
  const dice = [];
  for (const kobold of [0, 1, 2, 3]) {
    await fell(world, "Kobold", kobold);
    dice.push(shareDice(await lastStash(world)));
  }
  expect(dice).toEqual([1, 1, 2, 2]);

  await setHd(world, "White Dragon", "12d8");
  await fell(world, "White Dragon");
  expect(await lastStash(world)).toMatchObject({ title: `White Dragon (${SCENE})`, left: { magic: [] } });
  expect(world.stored.journal[0].pages[0].name).toBe(`White Dragon (${SCENE})`);
  await act(world, "sackLair");
  const { magic } = (await lastStash(world)).left;
  expect(magic).not.toEqual([]);
  await act(world, "sackLair");
  expect((await lastStash(world)).left.magic).toEqual(magic);

  await act(world, "closeEncounter");
  await fell(world, "Orc");
  expect((await stashes(world)).map(({ foes }) => foes.length)).toEqual([5, 1]);
  expect(world.stored.messages).toHaveLength(2);
});

test("the card follows the fight down the chat log", async () => {
  const world = await openAmbush();
  await fell(world, "Orc");
  await world.wait(1000);
  await world.run(async () => void (await ChatMessage.create({ content: "A blow" })));
  await fell(world, "Orc", 1);
  expect(world.stored.messages.map(({ content }) => content === "A blow")).toEqual([true, false]);
});

test("unreadable or absurd HD spoil nobody else's loot, and can be put right", async () => {
  const world = await openAmbush();
  const setHds = (hds) =>
    world.run(async (hds) => {
      for (const [at, hd] of hds.entries()) await tokens("Orc")[at].actor.update({ "system.hp.hd": hd });
    }, hds);
  await setHds(["special", "1000d8"]);
  await fell(world, "Orc", 0, 3);
  expect((await lastStash(world)).left.value).toBe(ORC);
  await setHds(["1d8", "1d8"]);
  await act(world, "rerollLoot");
  expect((await lastStash(world)).left.value).toBe(3 * ORC);
});

test("loot can wait for the combat's end, when a foe back on its feet gives none", async () => {
  const world = await openAmbush({ options: { loot: { when: "end" } } });
  await startCombat(world, "Orc");
  await fell(world, "Orc", 0, 3);
  expect(world.stored.messages).toEqual([]);
  await revive(world, "Orc");
  await world.run(async () => void (await tokens("Orc")[1].delete()));
  await endCombat(world);
  expect(await lastStash(world)).toMatchObject({ foes: [{}, {}], left: { value: 2 * ORC } });
  expect(world.stored.messages).toHaveLength(1);
});

test("a combat of more dice than one hoard takes is looted in parts", async () => {
  const world = await openAmbush({ options: { loot: { when: "end" } } });
  await setHd(world, "Orc", "100d8");
  await addTokens(world, "Orc", 98);
  await startCombat(world, "Orc");
  await fell(world, "Orc", 0, 101);
  await endCombat(world);
  const stash = await lastStash(world);
  expect([shareDice(stash), stash.encounter.open]).toEqual([10_100, false]);
}, 60_000);

test("the XP method searches pockets once, when the encounter closes", async () => {
  const world = await openAmbush({ options: { treasure: { fallen: "xp" } } });
  await startCombat(world, "Orc");
  await fell(world, "Orc");
  await fell(world, "Orc", 1);
  expect((await lastStash(world)).left.rolls).toEqual([]);
  await act(world, "closeEncounter");
  await endCombat(world);
  const { rolls } = (await lastStash(world)).left;
  expect(rolls).toHaveLength(rolls[0].result >= 9 ? 2 : 1);
});

test("a swade foe's money is listed only while its sheet shows it", async () => {
  const world = await openAmbush({ system: "swade" });
  await world.run(async () => void (await game.actors.getName("Orc").update({ "system.details.currency": 37 })));
  await fell(world, "Orc");
  await world.run(
    () => void game.settings.register("swade", "wealthType", { scope: "world", type: String, default: "wealthDie" }),
  );
  await fell(world, "Orc", 1);
  expect((await lastStash(world)).foes).toMatchObject([{ carried: [{ quantity: 37 }] }, { carried: [] }]);
});

test.each(VERSIONS)(
  "v%i: foes who fell with no GM connected are looted later, but old and copied corpses are not",
  async (version) => {
    const world = await openAmbush({ version, options: { loot: { when: "off" } } });
    await startCombat(world, "Orc", "Goblin");
    await fell(world, "Goblin");
    await world.run(async () => {
      await combatantOf(tokens("Goblin")[1]).toggleDefeated();
      await game.actors.getName("Orc").update({ ownership: { default: 3 } });
      await game.settings.set("hoardwright", "options-loot", { version: 1, json: "{}" });
    });
    const player = await arrive(await world.join("Player"));
    await world.disconnect();
    await player.run(async () => {
      const orcs = tokens("Orc");
      await setHp(orcs[0], 0);
      await orcs[1].actor.toggleStatusEffect("dead");
      await combatantOf(orcs[2]).update({ defeated: true });
    });
    expect(world.stored.journal).toEqual([]);

    const gm = await arrive(await world.join("Gamemaster"));
    expect(await fallen(gm)).toEqual(["Orc", "Orc", "Orc"]);
    await gm.run(async (scene) => {
      const { _id, ...corpse } = tokens("Orc")[0].toObject();
      await game.scenes.getName(scene).createEmbeddedDocuments("Token", [corpse]);
    }, SCENE);
    expect(await world.writesDuring(() => gm.reload())).toEqual([]);
  },
);

test("logging in builds no token's actor", async () => {
  const world = await openAmbush();
  await fell(world, "Orc");
  await world.reload();
  expect(await world.run(() => sandbox.actorsBuilt.count)).toBe(0);
});

test("another tab takes over when the one in charge closes or crashes", async () => {
  const world = await openAmbush();
  await (await world.join("Gamemaster")).disconnect();
  await fell(world, "Orc");
  expect(await fallen(world)).toHaveLength(1);

  await (await world.join("Gamemaster")).disconnect({ crash: true });
  await fell(world, "Orc", 1);
  await world.call("foundry/commands/executor", "takeCharge");
  await world.wait(2000);
  expect((await stashes(world)).map(shareDice)).toEqual([2]);
});

test("a ledger page from a later release is reported and left as it is", async () => {
  const world = await openAmbush();
  await fell(world, "Orc");
  const { id } = await lastStash(world);
  await world.run(
    async () =>
      void (await game.journal.contents[0].pages.contents[0].update({ "flags.hoardwright.stash.version": 99 })),
  );
  await expect(world.send("sackLair", { id })).rejects.toThrow(/later|newer/);
  await fell(world, "Orc", 1);
  expect(world.stored.journal[0].pages.map(({ flags }) => flags.hoardwright.stash.version)).toEqual([99, 2]);
});

test("at the game's pace every foe pays for its own XP, half Hit Dice too", async () => {
  const world = await openAmbush({ system: "dnd5e", options: { treasure: { pace: "game" } } });
  await addTokens(world, "Kobold", 36);
  await fell(world, "Kobold", 0, 40);
  const { left, foes, finds } = await lastStash(world);
  // A tenth of a gold piece for each XP, at the party's first tier.
  expect(left.value / (40 * foes[0].xp * 10)).toBeCloseTo(1, 0);
  expect(finds).toHaveLength(40);
  await withdraw(world, 3);
  expect((await lastStash(world)).left.value).toBe(left.value - finds[3].hoard.value);
});

test("a fallen foe and a single Give are small writes, however much has gone before", async () => {
  const world = await openAmbush({ code: "HKORWZ" });
  await addTokens(world, "Orc", 40);
  await fell(world, "Orc", 0, 42);
  await world.run(async () => void (await ChatMessage.create({ content: "A hit!" })));
  expect(await world.bytesDuring(() => fell(world, "Orc", 42))).toBeLessThan(5000);
  const counts = { [(await keysOf(world)).gp]: 1 };
  expect(await world.bytesDuring(() => give(world, "Brannoc", { counts }))).toBeLessThan(5000);
});
