import { beforeAll, describe, expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { expectAccessible, HOSTILE, table, tableUuid } from "./support/own-things.js";
import { deskOf } from "./support/stocking.js";

const WINDOW = "#hoardwright-tables";
const RING = "Compendium.ose.items.Item.iRingofProtectio";
const OGRE = "Actor.aOgre00000000000";

const TABLES = [
  table("Pelts", ["2d6 yeti pelts (5 gp)", "Seal, 1.200 gp", "Ermine"], { formula: "1d2" }),
  table("Rings", [RING]),
  table("Brutes", [OGRE]),
  table(HOSTILE, []),
];

describe("the GM's own tables", () => {
  let world, furs;
  const line = (slot) => world.page.locator(`${WINDOW} [data-slot=${slot}]`);
  const drop = (uuid, on = furs) => world.drop(on, { type: uuid.split(".").at(-2), uuid });
  const press = (name, on = furs) => world.writesDuring(() => on.getByRole("button", { name }).click());
  const rollFurs = (seed = "fur") =>
    world.run((seed) => {
      const monsters = [{ code: "FFFFFF", hd: 8, count: 4 }];
      return game.modules
        .get("hoardwright")
        .api.rollFor([game.actors.getName("Orc")], { method: "shares", monsters, seed });
    }, seed);
  const goodsIn = ({ lots }) => lots.flatMap(({ items }) => items).filter(({ coin }) => !coin);

  beforeAll(async () => {
    const packs = [{ id: "world.tables", type: "RollTable", documents: [table("Packed", ["bearskin (20 gp)"])] }];
    world = await openWorld({ contrary: true, documents: { tables: TABLES }, packs });
    await world.openSidebar("tables");
    await world.page.getByRole("button", { name: "Your own tables" }).click();
    furs = line("goods-furs");
  });

  test("one click copies ours, which rolls the same until it is edited, and is kept when ours is used again", async () => {
    const ours = await rollFurs();
    world.failWrite(1);
    await press("Copy and edit");
    expect(await world.notifications("error")).not.toEqual([]);
    const writes = await press("Copy and edit");
    expect(writes.filter(({ type }) => type === "RollTable")).toHaveLength(1);
    expect(goodsIn(await rollFurs())).toEqual(goodsIn(ours));

    await world.run(async () => {
      const copy = game.tables.getName("Furs (Hoardwright)");
      await copy.sheet.close();
      await copy.updateEmbeddedDocuments(
        "TableResult",
        copy.results.map(({ id }) => ({ _id: id, name: "wookiee pelt" })),
      );
    });
    expect(new Set(goodsIn(await rollFurs()).map(({ name }) => name))).toEqual(new Set(["wookiee pelt"]));
    await press("Use ours");
    expect(await rollFurs()).toEqual(ours);
    expect(await world.run(() => !!game.tables.getName("Furs (Hoardwright)"))).toBe(true);
  });

  test("a table is dropped or chosen from a compendium, and one that cannot be used says why", async () => {
    await drop(tableUuid(HOSTILE));
    await expect.poll(() => furs.textContent()).toContain(`“${HOSTILE}” has no rows`);
    expect(await world.page.locator("img[src=x]").count()).toBe(0);
    await expectAccessible(world, WINDOW);
    expect(await world.writesDuring(() => drop(OGRE))).toEqual([]);
    expect(await world.notifications()).toEqual([expect.stringContaining("Drop a roll table")]);

    await press("Use ours");
    await press("Choose…");
    await world.page.locator("dialog select").selectOption({ label: "Packed (tables)" });
    await world.writesDuring(() => world.page.click("dialog [data-action=ok]"));
    expect(goodsIn(await rollFurs())[0]).toMatchObject({ name: "bearskin", unitValue: 2000 });
  });

  test("the reading shows each row's doubt, and takes a correction without changing the table", async () => {
    await drop(tableUuid("Pelts"));
    await expect.poll(() => furs.textContent()).toContain("2 rows to look at");
    await press("Reading");
    const reading = world.page.locator(".hoardwright-reading");
    const row = (words) => reading.locator("tr", { hasText: words });
    const cells = (words) =>
      row(words)
        .getByRole("textbox")
        .evaluateAll((all) => all.map(({ value }) => value));
    expect(await cells("yeti")).toEqual(["yeti pelts", "2d6", "5 gp"]);
    expect(await row("Seal").textContent()).toContain("unclear price");
    expect(await row("Ermine").textContent()).toContain("never roll this row");
    await expectAccessible(world, ".hoardwright-reading");

    const writes = await world.writesDuring(async () => {
      await row("Seal").getByLabel("Name").fill("Sealskin");
      await row("Seal").getByLabel("Price each").fill("dear");
      await row("yeti").getByLabel("Use").uncheck();
    });
    expect(writes.filter(({ type }) => type !== "Setting")).toEqual([]);
    expect(await row("Seal").textContent()).toContain("Type a price");
    await row("Seal").getByLabel("Price each").fill("12");
    await world.writesDuring(() => world.page.keyboard.press("Enter"));
    await expect.poll(() => cells("Seal")).toEqual(["Sealskin", "", "12 gp"]);
    expect(new Set(goodsIn(await rollFurs()).map(({ name }) => name))).toEqual(new Set(["Sealskin"]));

    await press("Undo my correction", row("Seal"));
    await expect.poll(() => row("Seal").textContent()).toContain("unclear price");
    await reading.locator("[data-action=close]").click();
    await press("Use ours");
  });

  test("an Item's row puts that item on the sheet, and an Actor's row stocks that actor", async () => {
    await press("Choose…");
    await world.page.locator("dialog select").selectOption({ label: "Rings" });
    await world.writesDuring(() => world.page.click("dialog [data-action=ok]"));
    await drop(tableUuid("Brutes"), line("monsters-1"));
    await world.page.click(`${WINDOW} [data-action=close]`);

    const hoard = await rollFurs();
    expect(goodsIn(hoard)[0]).toMatchObject({ name: "Ring of Protection", uuid: RING });
    await world.run(
      (hoard) =>
        game.modules
          .get("hoardwright")
          .api.saveHoard(hoard, { to: "chat" })
          .then(() => {}),
      hoard,
    );
    await world.openSidebar("chat");
    await press("Hand out", world.page.locator(".chat-message"));
    await world.writesDuring(() => world.page.click("[data-loot=give]"));
    const rings = await world.run(() =>
      game.actors.contents
        .flatMap((actor) => actor.toObject().items)
        .filter(({ name }) => name === "Ring of Protection"),
    );
    // A plain item made from the name alone would be marked as treasure.
    expect(rings[0]).toMatchObject({ system: { treasure: false, weight: 10 } });
    await world.page.click(".hoardwright-hand-out [data-action=close]");

    await deskOf(world).stock();
    const placed = await world.run(() =>
      game.scenes
        .getName("The Salt Vaults")
        .tokens.filter(({ hidden }) => hidden)
        .map(({ actorId }) => `Actor.${actorId}`),
    );
    expect(new Set(placed)).toEqual(new Set([OGRE]));
  });
});
