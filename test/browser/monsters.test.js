import { readFile } from "node:fs/promises";
import { beforeAll, describe, expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { expectAccessible, HOSTILE } from "./support/own-things.js";

const FACTS = "form[id^=hoardwright-facts]";

async function openFacts(world, name) {
  await world.openSidebar("actors");
  await world.page.locator("#actors [data-entry-id]", { hasText: name }).first().click({ button: "right" });
  await world.page.locator("#context-menu").getByText("Treasure facts").click();
  await world.settle();
  return world.page.locator(FACTS);
}

async function openMenu(world, label) {
  await world.openSidebar("settings");
  await world.page.getByRole("button", { name: label }).click();
  await world.settle();
}

const noteOn = (form, name) => form.locator(`[data-note=${name}]`).textContent();
const press = (world, within, name) => world.writesDuring(() => within.getByRole("button", { name }).click());
const storedFacts = (world, name) =>
  world.run((name) => JSON.parse(game.actors.getName(name).flags.hoardwright?.facts?.json ?? "null"), name);

describe("the monsters' windows", () => {
  let world;
  beforeAll(async () => {
    const actors = [{ name: HOSTILE, type: "monster", system: { hp: { hd: "lots" } } }];
    world = await openWorld({ documents: { actors } });
  });

  test("an actor's facts say where they come from, refuse bad input, and can be set and cleared", async () => {
    let form = await openFacts(world, "Orc");
    expect(await noteOn(form, "code")).toBe(
      "HKORWZ: hardware, coins, ore, rations, weaponry, nothing. Published code: Orc.",
    );
    expect(await noteOn(form, "hd")).toBe("1 HD from its sheet.");
    expect(await form.boundingBox()).toMatchObject({ x: (1366 - 520) / 2, width: 520 });

    const bad = { code: "HKORW", hd: "lots", cv: "-3", number: "a few" };
    for (const [name, text] of Object.entries(bad)) await form.locator(`[name=${name}]`).fill(text);
    expect(await press(world, form, "Save")).toEqual([]);
    expect(await form.locator("[data-problem]:not(:empty)").count()).toBe(4);
    expect(await form.locator("[name=code]:focus").count()).toBe(1);
    await expectAccessible(world, FACTS);

    const good = { code: "a-b c,d e f", hd: " 3+1** ", cv: "1,200", number: "2 – 8" };
    for (const [name, text] of Object.entries(good)) await form.locator(`[name=${name}]`).fill(text);
    await form.locator("[name=hoard]").selectOption("hoarder");
    await form.getByLabel("No loot when it falls").check();
    await form.locator("[name=hd]").press("Enter");
    await world.settle();
    expect(await storedFacts(world, "Orc")).toEqual({
      code: "ABCDEF",
      hd: 3,
      cv: 1200,
      number: "2d4",
      style: "hoarder",
      noLoot: true,
    });

    form = await openFacts(world, "Orc");
    expect(await form.locator("[name=hd]").inputValue()).toBe("3");
    expect(await form.locator("[name=hoard]").inputValue()).toBe("hoarder");
    for (const name of Object.keys(good)) await form.locator(`[name=${name}]`).fill("");
    await form.locator("[name=hoard]").selectOption("usual");
    await form.getByLabel("No loot when it falls").uncheck();
    await press(world, form, "Save");
    expect(await storedFacts(world, "Orc")).toBeNull();
  });

  test("a hostile name is text, unknown HD is not guessed, and a refused write keeps what was typed", async () => {
    const form = await openFacts(world, "onerror");
    expect(await form.locator(".window-title").textContent()).toBe(`Treasure facts: ${HOSTILE}`);
    expect(await noteOn(form, "hd")).toBe("Its sheet gives no HD.");
    await form.locator("[name=hd]").fill("1/2");
    world.failWrite(1);
    await press(world, form, "Save");
    expect(await world.notifications("error")).not.toEqual([]);
    await press(world, form, "Save");
    expect(await storedFacts(world, HOSTILE)).toEqual({ hd: 0.5 });
  });

  test("a character has no facts", async () => {
    expect(await (await openFacts(world, "Brannoc")).count()).toBe(0);
    expect(await world.notifications("warning")).toEqual([expect.stringContaining("is not a monster")]);
  });

  test("a sheet's header opens them: for one token alone, and read-only in a locked compendium", async () => {
    async function fromSheetOf(uuid) {
      const id = await world.run(async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id, uuid);
      await world.page.locator(`[id="${id}"] [data-action=toggleControls]`).click();
      await world.page.locator("#context-menu").getByText("Treasure facts").click();
      await world.run(
        (id) =>
          foundry.applications.instances
            .get(id)
            .close()
            .then(() => {}),
        id,
      );
      return world.page.locator(FACTS);
    }
    const uuid = await world.run(() => game.scenes.getName("Roadside Ambush").tokens.getName("Goblin").actor.uuid);
    const form = await fromSheetOf(uuid);
    expect(await form.textContent()).toContain("only that token will change");
    await form.locator("[name=hd]").fill("4");
    await press(world, form, "Save");
    expect(await world.run(async (uuid) => (await fromUuid(uuid)).flags.hoardwright.facts.json, uuid)).toBe('{"hd":4}');
    expect(await storedFacts(world, "Goblin")).toBeNull();

    await fromSheetOf(await world.run(() => game.packs.get("ose.monsters").index.contents[0].uuid));
    expect(await form.getByRole("button", { name: "Save" }).isDisabled()).toBe(true);
    await form.locator("[data-action=close]").click();
  });

  describe("the table of codes", () => {
    let table;
    beforeAll(async () => {
      await openMenu(world, "Edit codes");
      table = world.page.locator("#hoardwright-codes");
    });

    const stored = () => world.run(() => JSON.parse(game.settings.get("hoardwright", "monster-codes").json));
    const rows = () =>
      table
        .locator("tbody tr")
        .evaluateAll((rows) =>
          rows.map(({ cells }) => [cells[0].innerText, cells[1].firstElementChild.value, cells[3].innerText]),
        );
    const search = (words) => world.writesDuring(() => table.getByRole("searchbox").fill(words));
    const type = (name, code) =>
      world.writesDuring(async () => {
        await table.getByLabel(name, { exact: true }).fill(code);
        await world.page.keyboard.press("Tab");
      });

    test("is searched and edited, and takes a new name", async () => {
      await search("dragons, white");
      expect(await rows()).toEqual([["White Dragon", "BFJKKS", "Published"]]);
      expect(await type("White Dragon", "BFJ")).toEqual([]);
      expect(await table.locator("td .hoardwright-error").textContent()).toContain("six letters");
      await type("White Dragon", "a a a a a a");
      expect(await rows()).toEqual([["White Dragon", "AAAAAA", "Yours"]]);
      await search("Young White Dragon");
      expect(await rows()).toEqual([["Young White Dragon", "AAAAAA", "As White Dragon"]]);

      await search(HOSTILE);
      await type(HOSTILE, "QQQQQQ");
      await search("aaaaaa");
      await type("White Dragon", "");
      expect((await rows())[0]).toEqual(["White Dragon", "BFJKKS", "Published"]);
      expect(await stored()).toEqual({ [HOSTILE]: "QQQQQQ" });
    });

    test("keeps the pasted rows that it can read, lists the rest, and asks before it replaces any", async () => {
      const box = table.locator("textarea");
      await box.fill("Monster\tCode\nOrcs\tgggggg\n\n<u>Imp</u> <img src=x> ABC\nMr. Bones ZZZZZK");
      await press(world, table, "Import");
      expect(await stored()).toMatchObject({ Orcs: "GGGGGG", "Mr. Bones": "ZZZZZK" });
      expect(await table.locator("[role=alert] li").allTextContents()).toEqual([
        expect.stringContaining("Row 4, “<u>Imp</u> <img src=x> ABC”"),
      ]);
      expect(await box.inputValue()).toBe("<u>Imp</u> <img src=x> ABC");
      await search("orc");
      await expectAccessible(world, "#hoardwright-codes");

      await box.fill("orc SSSSSS");
      await press(world, table, "Import");
      expect(await world.writesDuring(() => world.page.click("dialog [data-action=no]"))).toEqual([]);
      // Chromium takes minutes to type this many lines, but pastes them at once.
      await box.evaluate((field) => {
        field.value = "Orc SSSSSS\n".repeat(6000);
        field.dispatchEvent(new Event("input", { bubbles: true }));
      });
      await world.notifications();
      expect(await press(world, table, "Import")).toEqual([]);
      expect(await world.notifications()).toEqual([expect.stringContaining("at most 5,000")]);
    });

    test("asks which of two columns is the code", async () => {
      await table.locator("textarea").fill("Grue,FOSOMA,AAAAAB");
      await press(world, table, "Import");
      await world.page.locator("dialog select").selectOption({ label: "Column 3: AAAAAB" });
      await world.writesDuring(() => world.page.click("dialog [data-action=ok]"));
      expect(await stored()).toMatchObject({ Grue: "AAAAAB" });
    });

    test("saves a code that is typed just before it closes, and says nothing", async () => {
      await search("kobold");
      await world.notifications();
      await table.getByLabel("Kobold", { exact: true }).fill("kkkkkk");
      await world.writesDuring(() => table.locator("[data-action=close]").click());
      expect([await stored(), await world.notifications()]).toMatchObject([{ Kobold: "KKKKKK" }, []]);
      await openMenu(world, "Edit codes");
    });

    test("exports a file that imports as it was, and reaches the world's actors", async () => {
      const before = await stored();
      const [download] = await Promise.all([world.page.waitForEvent("download"), press(world, table, "Export")]);
      await world.run(() => game.settings.set("hoardwright", "monster-codes", {}).then(() => {}));
      await table
        .locator("[type=file]")
        .setInputFiles({ name: "codes.csv", mimeType: "text/csv", buffer: await readFile(await download.path()) });
      await expect.poll(() => table.locator("textarea").inputValue(), { timeout: 30_000 }).toContain("Mr. Bones");
      await press(world, table, "Import");
      expect(await stored()).toEqual(before);
      await table.locator("[data-action=close]").click();
      expect(await noteOn(await openFacts(world, "Orc"), "code")).toMatch(/^GGGGGG.*from your table: Orcs/);
    });
  });

  test("another game system is read through data paths, tried on an actor as they are typed", async () => {
    const world = await openWorld({ system: "homebrew" });
    const facts = await openFacts(world, "Ogre");
    expect(await noteOn(facts, "hd")).toBe("Its sheet gives no HD.");
    await press(world, facts, "Data paths");
    const form = world.page.locator("#hoardwright-paths");
    await form.getByLabel("Try them on").selectOption({ label: "Ogre" });
    expect(await form.locator("datalist option").allTextContents()).toContain("body.dice: 4d8+1");

    await form.locator("[name=hd]").fill("hit dice");
    expect(await press(world, form, "Save")).toEqual([]);
    await form.locator("[name=hd]").fill("body.die");
    expect(await noteOn(form, "hd")).toBe("Ogre has no text or number there.");
    await form.locator("[name=hd]").fill(" system.body.dice");
    expect(await noteOn(form, "hd")).toBe("Ogre has “4d8+1”, read as 4.");
    const uuid = await world.run(
      () => game.packs.get("homebrew.monsters").index.find(({ name }) => name === "Troll").uuid,
    );
    await world.drop(form.locator("[name=hd]"), { type: "Actor", uuid });
    expect(await noteOn(form, "hd")).toBe("Troll has “6d8+3”, read as 6.");
    await expectAccessible(world, "#hoardwright-paths");

    await press(world, form, "Save");
    expect(await noteOn(facts, "hd")).toBe("4 HD from its sheet.");
  });
});
