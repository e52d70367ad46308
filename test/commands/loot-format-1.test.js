import { expect, test } from "vitest";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld } from "./harness/index.js";
import { act, actorNamed, arrive, fallen, forEachFault, lastStash, stashes, wealthOfAll } from "./support/loot.js";

const MATRIX = 120_000;

test("format 1: every stash opens with what was left, and an open combat's card goes on", async () => {
  const fixture = format1("ose");
  const pages = fixture.documents.journal.find(({ name }) => name === "Loot ledger").pages;
  const old = pages.map(({ flags }) => JSON.parse(flags.hoardwright.stash.json));
  const world = await arrive(await openWorld(fixture));
  const census = ({ lots, magic }) =>
    [...lots.flatMap(({ items }) => items), ...magic].map(({ name, quantity }) => `${quantity} ${name}`).sort();
  expect((await stashes(world)).map(({ id, left }) => [id, left.value, census(left)])).toEqual(
    old.map(({ id, left }) => [id, left.value, census(left)]),
  );

  const fight = async () => (await stashes(world)).find(({ encounter }) => encounter?.open);
  const [before, start, known] = [await fight(), wealthOfAll(world), await fallen(world)];
  await world.send("undoLoot", { id: before.id, handOut: before.gifts[0].handOut });
  expect((await fight()).left.value - before.left.value).toBe(start - wealthOfAll(world));
  expect([(await fight()).gifts, await fallen(world)]).toEqual([[], known]);
});

test.each(["finishLoot", "undoLoot"])(
  "format 1: a half-given card takes %s, whichever write fails",
  async (command) => {
    const world = await openWorld(format1("ose"));
    const {
      gifts: [{ hoard, gains }],
      unfinished,
    } = await lastStash(world);
    expect(unfinished.state).toBe("giving");
    const holds = (tab) =>
      gains.map(
        ({ itemId }) => actorNamed(tab, "Brannoc").items.find(({ _id }) => _id === itemId)?.system.quantity.value ?? 0,
      );
    const [finished, undone] = [await openWorld(format1("ose")), await openWorld(format1("ose"))];
    await act(finished, "finishLoot");
    await act(undone, "undoLoot");
    expect(wealthOfAll(finished) - wealthOfAll(undone)).toBe(hoard.value);
    await forEachFault(
      world,
      (tab) => act(tab, command),
      async (copy, fault) => {
        if ((await lastStash(copy)).unfinished) await act(copy, command);
        expect(holds(copy), fault).toEqual(holds(command === "finishLoot" ? finished : undone));
      },
    );
  },
  MATRIX,
);
