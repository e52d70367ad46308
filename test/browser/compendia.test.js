import { beforeAll, describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";

describe.each(VERSIONS)("the compendia in v%i", (version) => {
  let world;
  beforeAll(async () => {
    world = await openWorld({ version });
  });

  async function openPage(name) {
    await world.run(async (name) => {
      const entries = await game.packs.get("hoardwright.guide").getDocuments();
      const page = entries.flatMap((entry) => entry.pages.contents).find((each) => each.name === name);
      await page.parent.sheet.render({ force: true, pageId: page.id });
    }, name);
  }

  test("every record loads, and every nested table and link resolves", async () => {
    const { tables, dead } = await world.run(async () => {
      const packs = game.packs.filter((pack) => pack.collection.startsWith("hoardwright."));
      const tables = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat().filter((doc) => doc.results);
      const text = JSON.stringify(tables.map((table) => table.toObject()));
      const uuids = [...new Set(text.match(/Compendium\.[\w.-]+/g))];
      const targets = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
      return { tables: tables.length, dead: uuids.filter((_, index) => !(targets[index] instanceof RollTable)) };
    });
    expect(tables).toBeGreaterThan(100);
    expect(dead).toEqual([]);
  });

  test("a draw on any table ends in one row of text", async () => {
    const odd = await world.run(async () => {
      const packs = ["treasure-tables", "dungeon-tables"].map((name) => game.packs.get(`hoardwright.${name}`));
      const odd = [];
      for (const table of (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat()) {
        const { results } = await table.roll();
        if (results.length !== 1 || results[0].type !== "text") odd.push(table.name);
      }
      return odd;
    });
    expect(odd).toEqual([]);
  });

  test("the macros open the treasure and stocking windows, and make the wandering check", async () => {
    await world.viewScene("Roadside Ambush");
    await world.select("White Dragon");
    const refusals = await world.run(async () => {
      const refusals = [];
      for (const macro of await game.packs.get("hoardwright.macros").getDocuments()) {
        await macro.execute().catch(({ message }) => refusals.push(message));
      }
      return refusals;
    });
    expect(refusals).toEqual([]);
    expect(await world.notifications()).toEqual([expect.stringContaining("no wandering table yet")]);
    const windows = await world.run(() =>
      [...foundry.applications.instances.keys()].filter((id) => id.startsWith("hoardwright")),
    );
    expect(windows.sort()).toEqual(["hoardwright-stocking", "hoardwright-treasure"]);
    await world.run(
      (ids) => Promise.all(ids.map((id) => foundry.applications.instances.get(id).close())).then(() => {}),
      windows,
    );
  });

  test.each([
    ["During play", "play"],
    ["When stocking", "stocking"],
  ])("%s prints on one page, with nothing cut off", async (name, key) => {
    await openPage(name);
    const sheet = `.hoardwright-sheet-${key}`;
    expect(await world.axe(sheet)).toEqual([]);
    await world.page.locator(sheet).getByRole("button", { name: "Print this sheet" }).press("Enter");
    const printed = await world.page.getAttribute(".hoardwright-print-frame", "srcdoc");

    // A frame cannot be saved as PDF, so its document is shown in a tab of its own.
    const paper = await world.page.context().newPage();
    await paper.goto(new URL("modules/hoardwright/module.json", world.page.url()).href);
    await paper.setContent(printed.replace("<link", `<base href="${world.page.url()}"><link`));
    await paper.emulateMedia({ media: "print" });
    await paper.setViewportSize({ width: 718, height: 1000 });
    const overflowing = await paper.$$eval(`${sheet} section`, (blocks) =>
      blocks.filter((block) => block.scrollWidth > block.clientWidth).map((block) => block.textContent),
    );
    expect(overflowing).toEqual([]);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await paper.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
    await paper.close();
  });
});
