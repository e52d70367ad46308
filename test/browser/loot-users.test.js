/* global combatantOf, setHp, tokens */
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  actorNamed,
  arrive,
  button,
  CARD,
  coins,
  fallen,
  fell,
  hoardOf,
  offer,
  openAmbush,
  press,
  SCENE,
  shareDice,
  startCombat,
  stashes,
  stored,
  textOf,
  wealth,
  wealthOfAll,
  WINDOW,
} from "./support/loot.js";
import { forgeRequest } from "./support/socket.js";

const ORC = 10_000;
const WAND = { name: "Wand of Fear", quantity: 1, looks: "bone rod", effect: "Foes flee" };

/** Presses in the page, so that several tabs can do it in the same instant. */
const pressAt = (tab, time, label) =>
  tab.page.evaluate(
    async ([card, time, label]) => {
      const target = [...document.querySelectorAll(`${card} button`)].find((each) => each.textContent === label);
      while (Date.now() < time);
      target.click();
    },
    [CARD, time, label],
  );

describe.each(VERSIONS)("v%i", (version) => {
  test.each(["Second GM", "Assistant", "Gamemaster"])("nothing doubles with %s in a second tab", async (user) => {
    const world = await openAmbush({ version });
    const other = await arrive(await world.join(user));
    await startCombat(world, "Orc");
    await fell(world, "Orc");
    await fell(other, "Orc", 1);
    await Promise.all([fell(world, "Orc", 2), other.run(() => combatantOf(tokens("Orc")[2]).toggleDefeated())]);
    expect(stashes(world).map(shareDice)).toEqual([3]);
    expect(stored(world).messages).toHaveLength(1);

    for (const tabs of [
      [world, other],
      [other, world],
    ]) {
      const time = Date.now() + 300;
      await Promise.all([pressAt(tabs[0], time, "Brannoc"), pressAt(tabs[1], time, "Isolde")]);
      await world.settle();
      expect(wealthOfAll(world)).toBe(3 * ORC);
      expect(stashes(world)).toMatchObject([{ left: { value: 0 }, handOuts: [{ state: "given" }] }]);
      await press(tabs[0], "Undo last");
      expect(wealthOfAll(world)).toBe(0);
    }
  });

  test("a double click gives once, and its second click presses nothing else", async () => {
    const world = await openAmbush({ version });
    await fell(world, "Orc");
    await button(world, "Brannoc").dblclick();
    await world.settle();
    expect(wealthOfAll(world)).toBe(ORC);
    const secondClick = () => button(world, "Undo last").dispatchEvent("click", { detail: 2 });
    expect(await world.writesDuring(secondClick)).toEqual([]);
    expect(await world.notifications()).toEqual([]);
  });

  test("another tab takes over when the one in charge closes or crashes", async () => {
    const world = await openAmbush({ version });
    await (await world.join("Gamemaster")).disconnect();
    await fell(world, "Orc");
    expect(fallen(world)).toHaveLength(1);

    await (await world.join("Gamemaster")).disconnect({ crash: true });
    await fell(world, "Orc", 1);
    await world.page.keyboard.press("Shift");
    await world.settle();
    expect(stashes(world).map(shareDice)).toEqual([2]);
  });

  test("foes who fell with no GM connected are looted later, but old and copied corpses are not", async () => {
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
    expect(stashes(world)).toEqual([]);

    const gm = await arrive(await world.join("Gamemaster"));
    expect(fallen(world)).toEqual(["Orc", "Orc", "Orc"]);
    await gm.run(async (scene) => {
      const { _id, ...corpse } = tokens("Orc")[0].toObject();
      await game.scenes.getName(scene).createEmbeddedDocuments("Token", [corpse]);
    }, SCENE);
    expect(await world.writesDuring(() => gm.reload())).toEqual([]);
  });

  test("a player sees nothing until shown, and cannot ask for what only a GM may do", async () => {
    const world = await openAmbush({ version });
    const player = await world.join("Player");
    await fell(world, "Orc");
    expect(await player.page.locator(".chat-message").count()).toBe(0);
    expect(await player.run(() => game.journal.contents.some(({ visible }) => visible))).toBe(false);

    const [{ id, revision }] = stashes(world);
    const data = { action: "give", id, revision, to: [`Actor.${actorNamed(world, "Brannoc")._id}`] };
    await player.run(() => {
      game.socket.emit("module.hoardwright", { type: "claim", ticket: "x", term: Date.now() * 2, tab: "mine" });
      game.socket.emit("module.hoardwright", null);
    });
    const forged = async () => expect((await forgeRequest(player, "changeLoot", data)).refusal).toContain("GM");
    expect(await world.writesDuring(forged)).toEqual([]);
    await forgeRequest(await world.join("Assistant"), "changeLoot", data);
    expect(wealth(actorNamed(world, "Brannoc"))).toBe(ORC);

    await offer(world, hoardOf([coins("gp", 5)], [WAND]), "The vampire's chest");
    await press(world, "Show players", WINDOW);
    const shown = await textOf(player, ".chat-message");
    expect(shown).toMatch(/5 gp.*bone rod/);
    expect(shown).not.toMatch(/wand|flee|vampire|seed/i);
  });
});
