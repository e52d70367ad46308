/* global kill, tokens, veto */
// Each write of each action is failed in turn, until the action gets through untouched.
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  addItem,
  actorNamed,
  arrive,
  button,
  CARD,
  closeWindow,
  coins,
  eachWrite,
  endCombat,
  failing,
  fallen,
  hoardOf,
  offer,
  openAmbush,
  PELTS,
  press,
  startCombat,
  stashes,
  stored,
  textOf,
  wealthOfAll,
  WINDOW,
} from "./support/loot.js";

const CHEST = hoardOf([coins("gp", 103), coins("sp", 21), PELTS]);
const ORC = 10_000;
/** Milliseconds, for a test that reloads the page after every write. */
const RELOADS = 300_000;

async function pressIfShown(world, name, within) {
  if (await button(world, name, within).count()) await press(world, name, within);
}

const newOrc = (world) =>
  world.run(async () => {
    const [{ parent, actorId }] = tokens("Orc");
    await parent.createEmbeddedDocuments("Token", [{ name: "Victim", actorId }]);
  });
const killVictim = (world) =>
  world.run(() =>
    kill(tokens("Victim").find(({ actor }) => !actor.effects.size && actor.system.hp?.value !== 0)).then(() => {}),
  );

describe.each(VERSIONS)("v%i", (version) => {
  test.each([
    ["ose", "Give", 4],
    ["dnd5e", "Give", 4],
    ["dnd5e", "Split coins", 6],
  ])(
    "%s: an interrupted %s can be finished or undone, and an interrupted undo repeated",
    async (system, name, writes) => {
      const world = await openAmbush({ version, system });
      const gold = { name: "GP", type: "item", system: { treasure: true, cost: 1, quantity: { value: 7 } } };
      if (system === "ose") await addItem(world, "Brannoc", gold);
      const start = wealthOfAll(world);
      const moved = name === "Give" ? CHEST.value : 10_200;
      const act = (label) => press(world, label, WINDOW);
      function expectGiven(value) {
        expect(wealthOfAll(world) - start).toBe(value);
        expect(stashes(world)[0]?.left.value ?? CHEST.value).toBe(CHEST.value - value);
      }
      await offer(world, CHEST);

      const giving = await eachWrite(async (nth) => {
        if (!(await failing(world, nth, () => act(name)))) return false;
        await pressIfShown(world, "Undo last", WINDOW);
        expectGiven(0);
        await failing(world, nth, () => act(name));
        await act(nth === 1 ? name : "Finish");
        expectGiven(moved);
        await act("Undo last");
        return true;
      });
      const undoing = await eachWrite(async (nth) => {
        expectGiven(moved);
        const failed = await failing(world, nth, () => act("Undo last"));
        if (failed) await act("Undo last");
        expectGiven(0);
        await act(name);
        return failed;
      });
      expect([giving, undoing]).toEqual([writes, writes]);
    },
  );

  test("a hand-out from the card is not repeated when the card could not be redrawn", async () => {
    const world = await openAmbush({ version });
    await newOrc(world);
    await killVictim(world);
    const writes = await eachWrite(async (nth) => {
      const failed = await failing(world, nth, () => press(world, "Brannoc"));
      for (const name of ["Brannoc", "Finish"]) await pressIfShown(world, name, CARD);
      expect(wealthOfAll(world)).toBe(ORC);
      expect(await textOf(world)).toContain("Nothing is left");
      await press(world, "Undo last");
      return failed;
    });
    expect(writes).toBe(4);
  });

  test.each([
    ["card", 4],
    ["body", 8],
  ])(
    "gathering loot to the %s resumes after a reload, with nothing lost or doubled",
    async (where, expected) => {
      const world = await openAmbush({ version, options: { loot: { where } } });
      const writes = await eachWrite(async (nth) => {
        await newOrc(world);
        // The first write is the blow itself.
        const failed = await failing(world, nth + 1, () => killVictim(world));
        await world.reload();
        await arrive(world);
        await pressIfShown(world, "Finish", CARD);
        await press(world, "Close encounter");
        expect(fallen(world)).toHaveLength(nth);
        expect(stored(world).messages).toHaveLength(nth);
        expect(stashes(world).reduce((sum, { left }) => sum + left.value, wealthOfAll(world))).toBe(nth * ORC);
        return failed;
      });
      expect(writes).toBe(expected);
    },
    RELOADS,
  );

  test("the tally counts a foe once, whichever write fails", async () => {
    const world = await openAmbush({ version, system: "swade" });
    const writes = await eachWrite(async (nth) => {
      await newOrc(world);
      const failed = await failing(world, nth + 1, () => killVictim(world));
      // The next foe to fall takes up what was left undone.
      await newOrc(world);
      await killVictim(world);
      const [{ encounter }] = stashes(world);
      const tally = await world.run(() => JSON.parse(game.settings.get("hoardwright", "tally").json).tally);
      expect(tally).toBe(2 * nth * encounter.fallen[0].cv);
      return failed;
    });
    expect(writes).toBe(5);
  });

  test(
    "pockets are rolled once and reach the card, whichever write fails as the combat ends",
    async () => {
      const world = await openAmbush({ version, options: { treasure: { fallen: "xp" } } });
      const writes = await eachWrite(async (nth) => {
        await newOrc(world);
        await startCombat(world, "Victim");
        await killVictim(world);
        const failed = await failing(world, nth + 1, () => endCombat(world));
        if (failed) expect((await world.notifications()).join()).toContain("Nothing is lost");
        await world.reload();
        await arrive(world);
        const { left, encounter } = stashes(world).at(-1);
        expect(encounter.open).toBe(false);
        expect(left.rolls).toHaveLength(left.rolls[0].result >= 9 ? 2 : 1);
        expect(await textOf(world)).not.toContain("when the encounter closes");
        return failed;
      });
      expect(writes).toBe(3);
    },
    RELOADS,
  );

  test("a lair is sacked once, and loot discarded once, when the button has to be pressed again", async () => {
    const world = await openAmbush({ version });
    for (const nth of [1, 2]) {
      await newOrc(world);
      await killVictim(world);
      for (const name of ["Lair sacked", "Discard", "Close encounter"]) {
        expect(await failing(world, nth, () => press(world, name))).toBe(true);
        await press(world, name);
        expect(await button(world, name).count()).toBe(0);
      }
    }
    const once = { revision: 4, handOuts: [{ gifts: [{ hoard: { value: ORC } }] }], encounter: { sacked: true } };
    expect(stashes(world)).toMatchObject([once, once]);
  });

  test("a reroll leaves the old loot or the new, whichever write fails, and can be pressed again", async () => {
    const world = await openAmbush({ version });
    await newOrc(world);
    await killVictim(world);
    const writes = await eachWrite(async (nth) => {
      const before = stashes(world)[0].left.seed;
      const failed = await failing(world, nth, () => press(world, "Reroll"));
      // The ledger is written first, and then the card.
      expect(stashes(world)[0].left.seed === before).toBe(nth === 1);
      expect(stashes(world)).toMatchObject([{ left: { value: ORC }, handOuts: [] }]);
      // A card that was not redrawn refuses one press, and catches up.
      if (nth === 2) await press(world, "Reroll");
      const { seed } = stashes(world)[0].left;
      await press(world, "Reroll");
      expect(stashes(world)[0].left.seed).not.toBe(seed);
      expect(await textOf(world)).toContain("100 gp in all");
      return failed;
    });
    expect(writes).toBe(2);
    expect(stored(world).messages).toHaveLength(1);
  });

  test("identifying leaves the stand-in or the real item, never both or neither", async () => {
    const world = await openAmbush({ version });
    await offer(world, hoardOf([], [{ name: "Wand of Fear", quantity: 1, looks: "bone rod" }]));
    await press(world, "Give", WINDOW);
    await closeWindow(world);
    await world.openSidebar("actors");
    const writes = await eachWrite(async (nth) => {
      await world.page.locator("#actors [data-entry-id]", { hasText: "Brannoc" }).click({ button: "right" });
      await world.page.locator("#context-menu").getByText("Identify loot").click();
      const failed = await failing(world, nth, () => world.page.click("dialog [data-action=ok]"));
      expect(actorNamed(world, "Brannoc").items.map(({ name }) => name)).toEqual([
        failed ? "Bone rod" : "Wand of Fear",
      ]);
      return failed;
    });
    expect(writes).toBe(2);
  });

  test("a write that another module cancels counts as a failure", async () => {
    const world = await openAmbush({ version });
    await offer(world, CHEST);
    await world.run(() => void (window.veto = Hooks.on("preCreateItem", ({ name }) => name !== "SP")));
    await press(world, "Give", WINDOW);
    expect(await textOf(world, WINDOW)).toContain("stopped part-way");
    await world.run(() => Hooks.off("preCreateItem", veto));
    await press(world, "Finish", WINDOW);
    expect(wealthOfAll(world)).toBe(CHEST.value);
  });
});
