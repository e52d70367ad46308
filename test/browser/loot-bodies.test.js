/* global pileCalls, tokens */
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  actorNamed,
  endCombat,
  failing,
  fell,
  openAmbush,
  press,
  startCombat,
  stashes,
  stored,
  textOf,
  tokensNamed,
  wealth,
  wealthOfAll,
} from "./support/loot.js";

const ORC = 10_000;
const worthOn = (world, name) => tokensNamed(world, name).map(({ delta }) => wealth(delta));

/** Stands where Item Piles would: it records what it is asked, and makes an empty pile whose purse shows only gold. */
function withPiles(world, { actorLink = false } = {}) {
  return world.run(async (actorLink) => {
    sandbox.activateModule("item-piles");
    const flags = { "item-piles": { data: { enabled: true } } };
    const template = await Actor.create({ name: "Default Pile", type: "character", flags });
    // Like the system's TOKEN_FLAG_DEFAULTS, these come last and replace any flags that were asked for.
    const defaults = { flags: { [game.system.id]: { autoscale: false } } };
    window.pileCalls = [];
    async function createItemPile(options) {
      pileCalls.push(options);
      const data = {
        name: "Pile",
        actorId: template.id,
        actorLink,
        ...options.position,
        ...options.tokenOverrides,
        ...defaults,
      };
      const [token] = await game.scenes.get(options.sceneId).createEmbeddedDocuments("Token", [data]);
      return { tokenUuid: token.uuid, actorUuid: template.uuid };
    }
    game.itempiles = { API: { CURRENCIES: [{ data: { path: "system.currency.gp" } }], createItemPile } };
  }, actorLink);
}

describe.each(VERSIONS)("v%i", (version) => {
  test("loot lands on each body, not on its base actor, and leaves the card", async () => {
    const world = await openAmbush({ version, options: { loot: { where: "body" } } });
    const base = structuredClone(actorNamed(world, "Orc"));
    await fell(world, "Orc", 0, 2);
    expect(worthOn(world, "Orc")).toEqual([ORC, ORC, 0]);
    expect(tokensNamed(world, "Orc")[0].delta.system.config.enableInventory).toBe(true);
    expect(actorNamed(world, "Orc")).toEqual(base);
    expect(stashes(world)[0].left.value).toBe(0);
    expect(await textOf(world)).toContain("Among Orc ×2: 162 gp, 330 sp, and 500 cp.");

    await press(world, "Undo last");
    expect(worthOn(world, "Orc")).toEqual([0, 0, 0]);
    expect(stashes(world)[0].left.value).toBe(2 * ORC);
  });

  test("loot stays on the card, with the reason, when the body has gone", async () => {
    const world = await openAmbush({ version, options: { loot: { where: "body", when: "end" } } });
    await startCombat(world, "Orc");
    await fell(world, "Orc");
    await world.run(() =>
      tokens("Orc")[0]
        .delete()
        .then(() => {}),
    );
    await endCombat(world);
    expect(await textOf(world)).toMatch(/100 gp in all.*Kept on this card. The body is no longer on the scene/);
  });

  test("Item Piles is asked for one empty pile, which gets every coin and quantity", async () => {
    const world = await openAmbush({ version, system: "dnd5e", options: { loot: { where: "pile" } } });
    await withPiles(world);
    for (const goblin of [0, 1, 2]) await fell(world, "Goblin", goblin);
    const calls = await world.run(() => pileCalls);
    expect(calls).toHaveLength(1);
    expect(calls[0]).not.toHaveProperty("items");
    // The pile's purse would hide silver and copper, so those arrive as items. Three half-HD goblins roll two half shares.
    const [{ delta }] = tokensNamed(world, "Pile");
    expect(delta.system.currency).toEqual({ gp: 80 });
    expect(delta.items.map(({ system }) => system.quantity).sort()).toEqual([176, 240]);
    expect(delta.items.map(({ name }) => name).sort()).toEqual(["Copper piece (0.01 gp)", "Silver piece (0.1 gp)"]);
    expect(worthOn(world, "Pile")).toEqual([ORC]);
    expect(wealth(actorNamed(world, "Default Pile"))).toBe(0);
    expect(stashes(world)[0].left.value).toBe(0);
  });

  test("loot is kept when its pile cannot be made, and finished when it cannot be filled", async () => {
    const world = await openAmbush({ version, options: { loot: { where: "pile" } } });
    await withPiles(world);
    // The blow and the ledger come before the pile, and its flag and the ledger again before its items.
    await failing(world, 3, () => fell(world, "Orc"));
    expect(await textOf(world)).toMatch(/100 gp in all.*Kept on this card/);
    await failing(world, 6, () => fell(world, "Orc", 1));
    expect(worthOn(world, "Pile")).toEqual([0]);
    await press(world, "Finish");
    expect(worthOn(world, "Pile")).toEqual([ORC]);
    expect(stashes(world)[0].left.value).toBe(ORC);
  });

  test("without Item Piles, or with a linked pile, the card keeps the loot and says why", async () => {
    const world = await openAmbush({ version, options: { loot: { where: "pile" } } });
    await fell(world, "Orc");
    expect(await textOf(world)).toMatch(/100 gp in all.*The Item Piles module is not active/);
    await withPiles(world, { actorLink: true });
    await fell(world, "Orc", 1);
    expect(await textOf(world)).toMatch(/200 gp in all.*default pile is a linked actor/);
    expect(tokensNamed(world, "Pile")).toEqual([]);
    expect(wealthOfAll(world)).toBe(0);
    expect(stored(world).messages).toHaveLength(1);
  });
});
