// Each write of applying, restocking and undoing is made to fail in turn.
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import { countsOf, openDesk, recordOf, snapshot } from "./support/stocking.js";

describe.each(VERSIONS)("in v%i", (version) => {
  async function stage() {
    const { world, desk } = await openDesk({ version });
    const bare = await snapshot(world);
    const undo = async () => {
      await desk.press("undo");
      await desk.answer("yes");
      // Where the failure also lost our fingerprints, the GM is asked.
      if (await world.page.locator("dialog").count()) await desk.answer("all");
    };
    const failing = async (nth, action) => {
      await world.notifications();
      world.failWrite(nth);
      await action();
      expect((await world.notifications()).join()).toMatch(/partly written|could not finish/);
    };
    const apply = () => desk.stock({ regions: true });
    const { length: writes } = await world.writesDuring(apply);
    await desk.open();
    return { world, desk, bare, whole: countsOf(await snapshot(world)), writes, apply, undo, failing };
  }

  test("an apply that fails can be finished or undone", async () => {
    const { world, desk, bare, whole, writes, apply, undo, failing } = await stage();
    await undo();
    await failing(1, apply);
    expect(await snapshot(world)).toEqual(bare);
    for (let nth = 2; nth <= writes; nth++) {
      await failing(nth, apply);
      if (nth % 2 === version % 2) {
        await desk.press("finish");
        expect(countsOf(await snapshot(world))).toEqual(whole);
      }
      await undo();
      expect(await snapshot(world)).toEqual(bare);
    }
  });

  test("an undo that fails can be pressed again", async () => {
    const { world, desk, bare, apply, undo, failing } = await stage();
    const { length: writes } = await world.writesDuring(undo);
    for (let nth = 1; nth <= writes; nth++) {
      await apply();
      await desk.open();
      await failing(nth, undo);
      await undo();
      expect(await snapshot(world)).toEqual(bare);
    }
  });

  test("a restock that fails loses none of the GM's words", async () => {
    const { world, desk, undo } = await stage();
    const { rooms } = await recordOf(world);
    await world.run(async (pageId) => {
      const [journal] = game.journal;
      await journal.pages
        .get(pageId)
        .update({ "text.content": `${journal.pages.get(pageId).text.content}<p>Mine.</p>` });
      await journal.sheet.render({ force: true, pageId });
    }, rooms[0].pageId);
    await world.page.getByLabel("Cleared").check();
    await world.run(() => game.journal.contents[0].sheet.close().then(() => {}));
    const texts = async () => (await snapshot(world)).journal[0].pages.map(({ text }) => text.content);
    const [before, counts] = [await texts(), countsOf(await snapshot(world))];

    // How many writes a restock takes depends on what it rolls.
    for (let nth = 2, failed = true; failed; nth++) {
      world.failWrite(nth);
      failed = (await world.writesDuring(() => desk.press("restock"))).some((write) => write.failed);
      world.failWrite(0);
      if (failed) await desk.press("finish");
      expect((await texts()).join().match(/Mine\./g)).toHaveLength(1);
      await undo();
      expect([await texts(), countsOf(await snapshot(world))]).toEqual([before, counts]);
    }
  });
});
