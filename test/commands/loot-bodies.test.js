/* global pileCalls, tokens */
import { expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  act,
  actorNamed,
  endCombat,
  fell,
  lastStash,
  openAmbush,
  ORC,
  startCombat,
  tokensNamed,
  wealth,
  wealthOfAll,
} from "./support/loot.js";

const worthOn = (world, name) => tokensNamed(world, name).map(({ delta }) => wealth(delta));
const PILES = { loot: { where: "pile" }, treasure: { pace: "method" } };

async function expectKept(world, value, reason) {
  const { left, encounter } = await lastStash(world);
  expect([left.value, encounter.note]).toEqual([value, expect.stringContaining(reason)]);
}

/** Stands where Item Piles would: it records what it is asked, and makes an empty pile whose purse shows only gold. */
function withPiles(world, { actorLink = false } = {}) {
  return world.run(async (actorLink) => {
    sandbox.activateModule("item-piles");
    const flags = { "item-piles": { data: { enabled: true } } };
    const template = await Actor.create({ name: "Default Pile", type: "character", flags });
    // Like the system's TOKEN_FLAG_DEFAULTS, these come last and replace any flags that were asked for.
    const defaults = { flags: { [game.system.id]: { autoscale: false } } };
    globalThis.pileCalls = [];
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

test.each(VERSIONS)("v%i: loot lands on each body, not on its base actor, and leaves the card", async (version) => {
  const world = await openAmbush({ version, options: { loot: { where: "body" } } });
  const base = structuredClone(actorNamed(world, "Orc"));
  await fell(world, "Orc", 0, 2);
  expect(worthOn(world, "Orc")).toEqual([ORC, ORC, 0]);
  expect(tokensNamed(world, "Orc")[0].delta.system.config.enableInventory).toBe(true);
  expect(actorNamed(world, "Orc")).toEqual(base);
  expect((await lastStash(world)).left.value).toBe(0);

  await act(world, "undoLoot");
  expect(worthOn(world, "Orc")).toEqual([0, 0, 0]);
  expect((await lastStash(world)).left.value).toBe(2 * ORC);
});

test("loot stays on the card, with the reason, when the body has gone", async () => {
  const world = await openAmbush({ options: { loot: { where: "body", when: "end" } } });
  await startCombat(world, "Orc");
  await fell(world, "Orc");
  await world.run(async () => void (await tokens("Orc")[0].delete()));
  await endCombat(world);
  await expectKept(world, ORC, "The body is no longer on the scene");
});

test.each(VERSIONS)(
  "v%i: Item Piles is asked for one empty pile, which gets every coin and quantity",
  async (version) => {
    const world = await openAmbush({ version, system: "dnd5e", options: PILES });
    await withPiles(world);
    await fell(world, "Goblin", 0, 3);
    const calls = await world.run(() => pileCalls);
    expect(calls).toHaveLength(1);
    expect(calls[0]).not.toHaveProperty("items");
    // The pile's purse would hide silver and copper, so those arrive as items. Three half-HD goblins roll two half shares.
    const [{ delta }] = tokensNamed(world, "Pile");
    expect(delta.system.currency).toEqual({ gp: 80 });
    expect(delta.items.map(({ name, system }) => `${system.quantity} ${name}`).sort()).toEqual([
      "176 Silver piece (0.1 gp)",
      "240 Copper piece (0.01 gp)",
    ]);
    expect([worthOn(world, "Pile"), wealth(actorNamed(world, "Default Pile"))]).toEqual([[ORC], 0]);
    expect((await lastStash(world)).left.value).toBe(0);
  },
);

test("loot is kept when its pile cannot be made, and finished when it cannot be filled", async () => {
  const world = await openAmbush({ options: PILES });
  await withPiles(world);
  // The blow and the ledger come before the pile, and its flag and the ledger again before its items.
  world.failWrite(3);
  await fell(world, "Orc");
  await expectKept(world, ORC, "Kept on this card");
  world.failWrite(6);
  await fell(world, "Orc", 1);
  expect(worthOn(world, "Pile")).toEqual([0]);
  await act(world, "finishLoot");
  expect([worthOn(world, "Pile"), (await lastStash(world)).left.value]).toEqual([[ORC], ORC]);
});

test("the card keeps the loot and says why when Item Piles is off, not set up, silent or linked", async () => {
  const world = await openAmbush({ options: PILES });
  await fell(world, "Orc");
  await expectKept(world, ORC, "The Item Piles module is not active");
  await withPiles(world, { actorLink: true });
  await fell(world, "Orc", 1);
  await expectKept(world, 2 * ORC, "default pile is a linked actor");
  await world.run(() => void (game.itempiles.API.ACTOR_CLASS_TYPE = ""));
  await fell(world, "Orc", 2);
  await expectKept(world, 3 * ORC, "not set up for this game system. It may need a companion module");
  await world.run(
    () =>
      void Object.assign(game.itempiles.API, {
        ACTOR_CLASS_TYPE: "character",
        createItemPile: () => new Promise(() => {}),
      }),
  );
  await fell(world, "Kobold");
  await world.wait(10_000);
  await expectKept(world, 3.5 * ORC, "did not answer");
  expect([tokensNamed(world, "Pile"), wealthOfAll(world), world.stored.messages.length]).toEqual([[], 0, 1]);
});
