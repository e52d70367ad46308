/* global combatantOf, kill, setHp, tokens */
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  arrive,
  button,
  CARD,
  endCombat,
  fallen,
  fell,
  openAmbush,
  ourFlag,
  press,
  SCENE,
  shareDice,
  startCombat,
  stashes,
  stored,
  textOf,
} from "./support/loot.js";

const tally = (world) => world.run(() => JSON.parse(game.settings.get("hoardwright", "tally").json).tally);

describe.each(VERSIONS)("v%i", (version) => {
  test("each sign of defeat counts once, however many arrive and however often", async () => {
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
    expect(fallen(world).sort()).toEqual(["Goblin", "Goblin", "Orc", "Orc", "Orc"]);
    const [before] = stashes(world);

    await world.run(async () => {
      await setHp(tokens("Orc")[0], 4);
      await combatantOf(tokens("Goblin")[1]).toggleDefeated();
    });
    await world.run(async () => {
      await setHp(tokens("Orc")[0], 0);
      await combatantOf(tokens("Goblin")[1]).toggleDefeated();
    });
    // The third goblin has fled.
    await endCombat(world);
    expect(stashes(world)).toMatchObject([{ left: before.left, encounter: { open: false, rolled: 5 } }]);
    expect(stored(world).messages).toHaveLength(1);

    await world.run(async () => {
      await game.journal.getName("Loot ledger").delete();
      await setHp(tokens("Orc")[0], 4);
      await setHp(tokens("Orc")[0], 0);
    });
    expect(stashes(world)).toEqual([]);
  });

  test("friends, followers, opted-out foes and monsters stored without hit points give nothing", async () => {
    const world = await openAmbush({ version });
    const writes = await world.writesDuring(() =>
      world.run(
        async (noLoot) => {
          const [retainer, friend, pet] = tokens("Orc");
          await retainer.actor.update({ "system.retainer.enabled": true });
          await friend.update({ disposition: 1 });
          await pet.actor.update({ ownership: { [game.users.getName("Player").id]: 3 } });
          await game.actors.getName("White Dragon").update({ flags: noLoot });
          for (const token of [retainer, friend, pet, ...tokens("Brannoc"), ...tokens("White Dragon")])
            await kill(token);

          for (const [name, hp] of [
            ["Goblin", 0],
            ["Kobold", null],
          ]) {
            await game.actors.getName(name).update({ "system.hp.value": hp });
            await tokens(name)[0].actor.update({ name: "Boss", "system.hp.value": 0 });
            await sandbox.addToCombat(tokens(name));
          }
          await game.combats.contents[0].delete();
        },
        ourFlag("facts", { noLoot: true }),
      ),
    );
    expect(writes.filter(({ type }) => /Journal|Chat|Setting/.test(type))).toEqual([]);
  });

  test("a scene can be opted out, and an unrelated update writes nothing more", async () => {
    const world = await openAmbush({ version });
    async function choose(entry) {
      await world.openSidebar("scenes");
      await world.page.locator("#scenes [data-entry-id]", { hasText: SCENE }).click({ button: "right" });
      await world.page.locator("#context-menu").getByText(entry).click();
      await world.settle();
    }
    await choose("Stop auto-loot here");
    await fell(world, "Orc");
    await choose("Resume auto-loot here");
    await world.reload();
    expect(stashes(world)).toEqual([]);

    await arrive(world);
    const writes = await world.writesDuring(() => world.run(() => setHp(tokens("Orc")[1], 1).then(() => {})));
    expect(writes).toHaveLength(1);
    expect(JSON.stringify(writes)).not.toContain("hoardwright");
  });

  test("a fireball that kills twenty makes one card and a handful of writes", async () => {
    const world = await openAmbush({ version, system: "dnd5e" });
    await world.run(async () => {
      const [kobold] = tokens("Kobold");
      await kobold.baseActor.update({ "system.currency.sp": 2 });
      await kobold.baseActor.createEmbeddedDocuments("Item", [{ name: "Dagger", type: "weapon" }]);
      await kobold.parent.createEmbeddedDocuments("Token", Array(16).fill({ name: "Kobold", actorId: kobold.actorId }));
    });
    const writes = await world.writesDuring(() =>
      world.run(() => Promise.all(tokens("Kobold").map(kill)).then(() => {})),
    );
    expect(writes.length - 20).toBeLessThanOrEqual(8);
    expect(stored(world).messages).toHaveLength(1);
    expect(shareDice(stashes(world)[0])).toBe(10);
    expect(await textOf(world)).toMatch(/Fallen: 20 kobolds.*Already on their sheets: 40 sp; Dagger ×20/);
  });

  test("shares keep running HD and hold no magic until the lair is sacked; closing starts a new card", async () => {
    const world = await openAmbush({ version });
    const dice = [];
    for (const kobold of [0, 1, 2, 3]) {
      await fell(world, "Kobold", kobold);
      dice.push(shareDice(stashes(world)[0]));
    }
    expect(dice).toEqual([1, 1, 2, 2]);
    expect(await textOf(world)).toMatch(/4 kobolds.*100 gp in all.*Worth 100 XP/);

    await world.run(() =>
      tokens("White Dragon")[0]
        .actor.update({ "system.hp.hd": "12d8" })
        .then(() => {}),
    );
    await fell(world, "White Dragon");
    expect(stashes(world)[0].left.magic).toEqual([]);
    await press(world, "Lair sacked");
    expect(stashes(world)[0].left.magic).not.toEqual([]);
    expect(await button(world, "Lair sacked").count()).toBe(0);
    expect(await world.axe(CARD)).toEqual([]);

    await press(world, "Close encounter");
    await fell(world, "Orc");
    expect(stashes(world).map(({ encounter }) => encounter.fallen.length)).toEqual([5, 1]);
    expect(stored(world).messages).toHaveLength(2);
  });

  test("unreadable or absurd HD are named, spoil nobody else's loot, and can be put right", async () => {
    const world = await openAmbush({ version });
    const setHd = (hds) =>
      world.run(async (hds) => {
        for (const [at, hd] of hds.entries()) await tokens("Orc")[at].actor.update({ "system.hp.hd": hd });
      }, hds);
    await setHd(["special", "1000d8"]);
    await fell(world, "Orc", 0, 3);
    expect(await textOf(world)).toMatch(/100 gp in all.*Nothing was rolled for Orc/);
    await setHd(["1d8", "1d8"]);
    await press(world, "Reroll");
    expect(await textOf(world)).toContain("300 gp in all");
  });

  test("loot can wait for the combat's end, when a foe back on its feet gives none", async () => {
    const world = await openAmbush({ version, options: { loot: { when: "end" } } });
    await startCombat(world, "Orc");
    await fell(world, "Orc", 0, 3);
    expect(stored(world).messages).toEqual([]);
    await world.run(async () => {
      await setHp(tokens("Orc")[0], 3);
      await tokens("Orc")[1].delete();
    });
    await endCombat(world);
    expect(await textOf(world)).toMatch(/Fallen: 2 orcs.*200 gp in all/);
  });

  test("nothing is written when auto-loot is off", async () => {
    const world = await openAmbush({ version, options: { loot: { when: "off" } } });
    expect(await world.writesDuring(() => fell(world, "Orc"))).toHaveLength(1);
  });

  test("the XP method searches pockets once, when the encounter closes", async () => {
    const world = await openAmbush({ version, options: { treasure: { fallen: "xp" } } });
    await startCombat(world, "Orc");
    await fell(world, "Orc");
    await fell(world, "Orc", 1);
    expect(stashes(world)[0].left.rolls).toEqual([]);
    expect(await textOf(world)).toContain("searched when the encounter closes");
    await press(world, "Close encounter");
    await endCombat(world);
    const [{ left }] = stashes(world);
    expect(left.rolls).toHaveLength(left.rolls[0].result >= 9 ? 2 : 1);
  });

  test("a swade card lists a foe's money only while its sheet shows it", async () => {
    const world = await openAmbush({ version, system: "swade" });
    const purses = (amount) =>
      Promise.all(tokens("Orc").map(({ actor }) => actor.update({ "system.details.currency": amount }))).then(() => {});
    await world.run(purses, 37);
    await fell(world, "Orc");
    expect(await textOf(world)).toContain("$37");
    await world.run(
      () => void game.settings.register("swade", "wealthType", { scope: "world", type: String, default: "wealthDie" }),
    );
    await fell(world, "Orc", 1);
    expect(await textOf(world)).toMatch(/2 orcs.*\$37/);
  });

  test("the tally gains each fallen foe's CV once, and an unhurt Extra is not dead", async () => {
    const world = await openAmbush({ version, system: "swade" });
    await startCombat(world, "Orc");
    await world.run(() =>
      tokens("Orc")[0]
        .actor.update({ "system.wounds.value": 0, name: "Boss" })
        .then(() => {}),
    );
    expect(stashes(world)).toEqual([]);
    await world.run(() =>
      tokens("Orc")[1]
        .actor.toggleStatusEffect("incapacitated")
        .then(() => {}),
    );
    const one = await tally(world);
    expect(one).toBeGreaterThan(0);
    await fell(world, "Orc", 1, 3);
    await endCombat(world);
    expect(await tally(world)).toBe(2 * one);
    expect(await textOf(world)).toContain(`They add ${2 * one} to the tally`);
  });
});
