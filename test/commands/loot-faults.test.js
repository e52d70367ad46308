/* global combatantOf, tokens, veto */
// Each write of each action is refused in turn, and each in turn is the last before a crash.
import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import {
  act,
  actorNamed,
  addItem,
  arrive,
  coins,
  endCombat,
  enter,
  fell,
  forEachFault,
  give,
  hoardOf,
  lastStash,
  openAmbush,
  ORC,
  party,
  PELTS,
  shareDice,
  startCombat,
  stashes,
  tally,
  uuidOf,
  wealth,
  wealthOfAll,
} from "./support/loot.js";

const CHEST = hoardOf([coins("gp", 103), coins("sp", 21), PELTS]);
const MATRIX = 120_000;
const ACTIONS = {
  Give: [(tab) => give(tab, "Brannoc"), CHEST.value],
  Split: [(tab) => act(tab, "splitLoot", { among: party(tab).slice(0, 2) }), 10_400],
};
const CASES = [
  ["ose", "Give"],
  ["dnd5e", "Give"],
  ["dnd5e", "Split"],
];

async function openChest(system) {
  const world = await openAmbush({ system });
  if (system === "ose")
    await addItem(world, "Brannoc", {
      name: "GP",
      type: "item",
      system: { treasure: true, cost: 1, quantity: { value: 7 } },
    });
  await enter(world, CHEST);
  const start = wealthOfAll(world);
  async function expectGiven(tab, value, when) {
    const { left, unfinished } = await lastStash(tab);
    expect([wealthOfAll(tab.world) - start, CHEST.value - left.value, unfinished], when).toEqual([
      value,
      value,
      undefined,
    ]);
  }
  return { world, start, expectGiven };
}

/** As dragging does, with or without our flags; or, with no taker, as selling does. */
const movePelts = (tab, { to, flags = true }) =>
  tab.run(
    async ({ to, flags }) => {
      const pelts = game.actors.getName("Brannoc").items.getName("Wolf pelt");
      const data = pelts && { ...pelts.toObject(), ...(!flags && { flags: {} }) };
      if (data && to) await game.actors.getName(to).createEmbeddedDocuments("Item", [data]);
      return !!(await pelts?.delete());
    },
    { to, flags },
  );

test.each(CASES)(
  "%s: an interrupted %s can be finished, or undone",
  async (system, name) => {
    const [action, moved] = ACTIONS[name];
    const { world, start, expectGiven } = await openChest(system);
    await forEachFault(world, action, async (copy, fault) => {
      const { gifts, unfinished } = await lastStash(copy);
      // Whatever has reached a sheet, the card knows of.
      if (gifts.length === 0) return expect(wealthOfAll(copy), fault).toBe(start);
      if (wealthOfAll(copy) - start < moved) expect(unfinished.arrived, fault).toBeDefined();
      const other = await openWorld({ saved: copy.save() });
      await act(other, "undoLoot");
      await expectGiven(other, 0, fault);
      await act(copy, "finishLoot");
      await act(copy, "finishLoot");
      await expectGiven(copy, moved, fault);
    });
  },
  MATRIX,
);

test.each(CASES)(
  "%s: an interrupted undo of a %s can be finished",
  async (system, name) => {
    const { world, expectGiven } = await openChest(system);
    await ACTIONS[name][0](world);
    await forEachFault(
      world,
      (tab) => act(tab, "undoLoot"),
      async (copy, fault) => {
        const { unfinished, gifts } = await lastStash(copy);
        if (gifts.length > 0) await act(copy, unfinished ? "finishLoot" : "undoLoot");
        await expectGiven(copy, 0, fault);
      },
    );
  },
  MATRIX,
);

test.each([{ to: "Isolde" }, { to: "Isolde", flags: false }, {}])(
  "an item that is moved (%j) before Finish is not given again",
  async (how) => {
    const { world, expectGiven, start } = await openChest("dnd5e");
    await forEachFault(world, ACTIONS.Give[0], async (copy, fault) => {
      if ((await lastStash(copy)).gifts.length === 0) return;
      const sold = (await movePelts(copy, how)) && !how.to;
      await act(copy, "finishLoot");
      if (sold) expect(wealthOfAll(copy) - start, fault).toBe(CHEST.value - 7500);
      else await expectGiven(copy, CHEST.value, fault);
    });
  },
  MATRIX,
);

test("an item that a player moves while the GM is away after a crash is found by its receipt", async () => {
  const { world, expectGiven } = await openChest("dnd5e");
  const player = await world.join("Player");
  await world.run(
    async () =>
      void (await Actor.updateDocuments(
        ["Brannoc", "Isolde"].map((name) => ({ _id: game.actors.getName(name).id, ownership: { default: 3 } })),
      )),
  );
  world.crashAtWrite(2);
  await expect(give(world, "Brannoc")).rejects.toThrow("crashed");
  await world.settle();
  expect(await movePelts(player, { to: "Isolde" })).toBe(true);
  await world.reload();
  await act(world, "finishLoot");
  await expectGiven(world, CHEST.value);
});

test("an undo that stopped, and whose item has been moved since, lets the gift stand", async () => {
  const { world, expectGiven } = await openChest("ose");
  await give(world, "Brannoc");
  world.crashAtWrite(2);
  await expect(act(world, "undoLoot")).rejects.toThrow("crashed");
  await world.reload();
  await movePelts(world, { to: "Isolde" });
  await expect(act(world, "finishLoot")).rejects.toThrow("cannot be undone");
  await expectGiven(world, CHEST.value);
});

test("a stack that a stopped gift was to join is made again if it has gone", async () => {
  const { world } = await openChest("ose");
  world.failWrite(3);
  await expect(give(world, "Brannoc")).rejects.toThrow();
  await world.run(async () => void (await game.actors.getName("Brannoc").items.getName("GP").delete()));
  await act(world, "finishLoot");
  expect(wealth(actorNamed(world, "Brannoc"))).toBe(CHEST.value);
});

test("a write that another module cancels counts as a failure", async () => {
  const { world, expectGiven } = await openChest("ose");
  await world.run(() => void (globalThis.veto = Hooks.on("preCreateItem", ({ name }) => name !== "SP")));
  await expect(give(world, "Brannoc")).rejects.toThrow();
  await world.run(() => Hooks.off("preCreateItem", veto));
  await act(world, "finishLoot");
  await expectGiven(world, CHEST.value);
});

test.each(["card", "body"])(
  "gathering loot to the %s resumes, with nothing lost or doubled",
  async (where) => {
    const world = await openAmbush({ options: { loot: { where } } });
    await forEachFault(
      world,
      (tab) => fell(tab, "Orc"),
      async (copy, fault) => {
        await copy.reload();
        await act(copy, "finishLoot");
        const [{ left, foes }, ...others] = await stashes(copy);
        expect([others, foes.length, copy.stored.messages.length, left.value + wealthOfAll(copy)], fault).toEqual([
          [],
          1,
          1,
          ORC,
        ]);
      },
      { skip: 1 },
    );
  },
  MATRIX,
);

test(
  "the tally counts a foe once, whichever write fails",
  async () => {
    const world = await openAmbush({ system: "swade" });
    await forEachFault(
      world,
      (tab) => fell(tab, "Orc"),
      async (copy, fault) => {
        // The next foe to fall takes up what was left undone.
        await fell(copy, "Orc", 1);
        expect(await tally(copy), fault).toBe(2 * (await lastStash(copy)).foes[0].cv);
      },
      { skip: 1 },
    );
  },
  MATRIX,
);

test(
  "pockets are rolled once, whichever write fails as the combat ends",
  async () => {
    const world = await openAmbush({ options: { treasure: { fallen: "xp" } } });
    await startCombat(world, "Orc");
    await fell(world, "Orc");
    await forEachFault(
      world,
      endCombat,
      async (copy, fault) => {
        await copy.reload();
        const { left, encounter } = await lastStash(copy);
        expect([encounter.open, left.rolls.length], fault).toEqual([false, left.rolls[0].result >= 9 ? 2 : 1]);
      },
      { skip: 1 },
    );
  },
  MATRIX,
);

test.each([
  ["sackLair", { encounter: { sacked: true }, finds: [{}, { id: "lair" }] }],
  ["discardLoot", { gifts: [{ hoard: { value: ORC } }] }],
  ["closeEncounter", { encounter: { open: false } }],
  ["rerollLoot", { left: { value: ORC }, finds: [{}] }],
  ["withdrawFoe", { foes: [], finds: [] }],
])(
  "%s takes effect once when it has to be sent again",
  async (command, outcome) => {
    const world = await openAmbush();
    await fell(world, "Orc");
    const { id, revision, foes } = await lastStash(world);
    const send = (tab) => tab.send(command, { id, revision, foe: foes[0].id });
    await forEachFault(world, send, async (copy, fault) => {
      await send(copy).catch(({ message }) => expect(message).toContain("has changed"));
      expect(await stashes(copy), fault).toMatchObject([outcome]);
    });
  },
  MATRIX,
);

test(
  "identifying ends with the real item alone, whichever write fails",
  async () => {
    const world = await openAmbush();
    await enter(world, hoardOf([], [{ name: "Wand of Fear", quantity: 1, looks: "bone rod" }]));
    await give(world, "Brannoc");
    const input = { actor: uuidOf(world, "Brannoc"), item: actorNamed(world, "Brannoc").items[0]._id };
    const names = (tab) => actorNamed(tab, "Brannoc").items.map(({ name }) => name);
    await forEachFault(
      world,
      (tab) => tab.send("identifyLoot", input),
      async (copy, fault) => {
        if (fault.startsWith("fail")) expect(names(copy), fault).toEqual(["Bone rod"]);
        if (names(copy).includes("Bone rod")) await copy.send("identifyLoot", input);
        expect(names(copy), fault).toEqual(["Wand of Fear"]);
      },
    );
  },
  MATRIX,
);

test.each(["Second GM", "Assistant", "Gamemaster"])("nothing doubles with %s in a second tab", async (user) => {
  const world = await openAmbush();
  const other = await arrive(await world.join(user));
  await startCombat(world, "Orc");
  await fell(world, "Orc");
  await fell(other, "Orc", 1);
  await Promise.all([
    fell(world, "Orc", 2),
    other.run(async () => void (await combatantOf(tokens("Orc")[2]).toggleDefeated())),
  ]);
  expect([(await stashes(world)).map(shareDice), world.stored.messages.length]).toEqual([[3], 1]);

  const { id, revision } = await lastStash(world);
  const race = async (command, inputs) =>
    (await Promise.allSettled([world, other].map((tab, at) => tab.send(command, inputs[at]))))
      .map(({ status }) => status)
      .sort();
  expect(
    await race(
      "giveLoot",
      party(world).map((to) => ({ id, revision, to })),
    ),
  ).toEqual(["fulfilled", "rejected"]);
  expect(wealthOfAll(world)).toBe(3 * ORC);
  const [{ handOut }] = (await lastStash(world)).gifts;
  expect(await race("undoLoot", Array(2).fill({ id, handOut }))).toEqual(["fulfilled", "rejected"]);
  expect(wealthOfAll(world)).toBe(0);
});
