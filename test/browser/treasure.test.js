import { expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { openTreasure, treasureWindow, WINDOW } from "./support/treasure.js";

const DRAGON = { name: "White Dragon", hd: 7, seed: "frost" };

const uuidOf = (world, name) => world.run((wanted) => game.actors.getName(wanted).uuid, name);

async function ambush(options, ...tokens) {
  const world = await openWorld(options);
  await world.viewScene("Roadside Ambush");
  await world.select(...tokens);
  return world;
}

test.each(VERSIONS)(
  "in v%i every launcher opens the window on the right monsters, and writes nothing",
  async (version) => {
    const world = await ambush({ version });
    const { page } = world;
    const window = treasureWindow(world);
    const fromMenu = () => page.locator("#context-menu").getByText("Roll treasure").click();
    const launchers = {
      async "3 Orc 1 HKORWZ"() {
        await world.select("Orc");
        await window.open();
      },
      async "3 Goblin 1 CHLRZZ"() {
        await world.select("Goblin");
        await page.keyboard.press("Alt+T");
      },
      async "1 White Dragon 6 BFJKKS"() {
        const id = await world.run(() => canvas.scene.tokens.getName("White Dragon").id);
        await page.click(`#board [data-token-id="${id}"]`, { button: "right" });
        await page.locator("#token-hud").getByLabel("Roll treasure").click();
      },
      async "1 Ogre 4 KLRSVZ"() {
        await world.openSidebar("actors");
        await page.locator("#actors [data-entry-id]", { hasText: "Ogre" }).click({ button: "right" });
        await fromMenu();
      },
      async "3 Orc 1 HKORWZ,3 Goblin 1 CHLRZZ"() {
        await world.select("Orc", "Goblin", "Brannoc");
        await world.openSidebar("journal");
        await page.locator("#journal").getByRole("button", { name: "Roll treasure" }).click();
      },
      async "1 Orc 1 HKORWZ"() {
        await world.run(() => void game.actors.getName("Orc").sheet.render({ force: true }));
        await page.click('[data-action="toggleControls"]:visible');
        await fromMenu();
      },
    };
    for (const [rows, launch] of Object.entries(launchers)) {
      expect(await world.writesDuring(launch)).toEqual([]);
      expect(String(await window.rows())).toBe(rows);
      await window.close();
    }
  },
);

test("a player has no launcher", async () => {
  const player = await openWorld({ user: "Player" });
  await player.page.keyboard.press("Alt+T");
  await player.openSidebar("journal");
  await player.settle();
  expect(await player.page.locator(`${WINDOW}, [data-tool^=hoardwright], .hoardwright-launchers`).count()).toBe(0);
});

test("dropped actors join the list, and each row says where its numbers came from", async () => {
  const world = await ambush({}, "Orc");
  const window = await openTreasure(world);
  const troll = await world.run(async () => {
    return (await game.packs.get("ose.monsters").getIndex()).find(({ name }) => name === "Troll").uuid;
  });
  for (const uuid of [await uuidOf(world, "Orc"), troll])
    await world.drop(window.cell("name"), { type: "Actor", uuid });
  expect(await window.rows()).toEqual(["4 Orc 1 HKORWZ", "1 Troll 6 CKRSZZ"]);
  expect((await window.texts(".hoardwright-foe [data-note]"))[0]).toBe("HD from its sheet. Published code: Orc.");

  await world.drop(window.cell("name"), { type: "Actor", uuid: await uuidOf(world, "Brannoc") });
  await world.drop(window.cell("name"), { type: "Item", uuid: "Item.x" });
  expect(await world.notifications("warning")).toEqual([
    expect.stringContaining("No monster"),
    expect.stringContaining("Drop an actor"),
  ]);
  await window.roll();
  expect(await window.field("title").inputValue()).toBe("Treasure of 1 troll and 4 orcs");

  await world.select("Goblin");
  await window.press("useSelected");
  expect([await window.rows(), await window.lines()]).toEqual([["3 Goblin 1 CHLRZZ"], []]);
});

test("bad input gets a message beside its field, and no hoard", async () => {
  const vague = { name: "Thing", type: "monster", system: { hp: { hd: "" } } };
  const world = await openWorld({ documents: { actors: [vague] } });
  const window = await openTreasure(world);
  async function expectRefusal(values, control, message) {
    await window.roll(values);
    expect(await window.errors()).toEqual([expect.stringContaining(message)]);
    expect(await control.evaluate((input) => input.ariaInvalid === "true" && input.matches(":focus"))).toBe(true);
    expect(await window.field("save").count()).toBe(0);
  }
  await expectRefusal({}, window.cell("hd"), "Select tokens, drop actors here, or type Hit Dice.");
  await world.drop(window.cell("name"), { type: "Actor", uuid: await uuidOf(world, "Thing") });
  await expectRefusal({}, window.cell("hd"), "No Hit Dice are known for Thing.");
  await expectRefusal({ hd: "lots" }, window.cell("hd"), "Type Hit Dice up to 100");
  await expectRefusal({ hd: "101" }, window.cell("hd"), "Type Hit Dice up to 100");
  await expectRefusal({ hd: "11", code: "HKORW" }, window.cell("code"), "six letters");
  await expectRefusal({ code: "HKORWZ", count: "2.5" }, window.cell("count"), "whole number from 1 to 1,000");
  await expectRefusal({ count: "1,000" }, window.cell("count"), "11,000 Hit Dice in all");
  await expectRefusal({ method: "depth", level: "0" }, window.field("level"), "from 1 to 100");
  await expectRefusal({ method: "luck", diceCount: "101" }, window.field("diceCount"), "from 1 to 100");
  await expectRefusal({ method: "tally", points: "-5" }, window.field("points"), "whole number from 0");
  expect(world.writes).toEqual([]);
});

test("a seed repeats a hoard, however the fields are typed", async () => {
  const window = await openTreasure(await openWorld());
  await window.roll(DRAGON);
  const first = await window.lines();
  await window.press("addRow");
  await window.roll({ count: " 1 ", hd: "HD 7+1**", code: "b-f-j k,k s", seed: " Frost " });
  expect(await window.lines()).toEqual(first);

  await window.set({ title: "The ice cave" });
  await window.press("rerollAll");
  const second = await window.lines();
  expect(second).not.toEqual(first);
  expect(await window.field("title").inputValue()).toBe("The ice cave");
  expect(await window.root.locator("details p").isVisible()).toBe(false);
  await window.root.locator("summary").click();
  expect(await window.root.locator("details p").innerText()).toMatch(/^shares \(d6\):( [1-6]){7}; magic.*seed \w{6}$/);
  await window.press("reuseSeed");
  await window.roll();
  expect(await window.lines()).toEqual(second);
});

test("one lot is rerolled, edited, priced or removed, and the total follows", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.roll({ ...DRAGON, hd: 4, code: "FFKQZZ", lair: false, realDice: true, faces: "1 2 3 4" });
  expect(await window.lots()).toEqual({ Furs: "800 gp", Coins: "400 gp", Curiosities: "unpriced" });
  const before = await window.lines();

  await window.press("reroll-0");
  const after = await window.lines();
  expect(after[0]).not.toBe(before[0]);
  expect([after.slice(1), await window.total()]).toEqual([before.slice(1), "1,200 gp"]);
  expect(await window.field("reroll-1").isDisabled()).toBe(true);

  await window.press("edit-2");
  await window.set({ "edit.0.name": "glass eye", "edit.0.price": "a lot" });
  expect(await window.save("journal")).toEqual([]);
  expect(await window.errors()).toEqual([expect.stringContaining("Type a price")]);
  await window.set({ "edit.0.price": "1,000GP" });
  await window.root.getByText("Add a thing").click();
  await window.set({ "edit.1.quantity": 3, "edit.1.name": "keys", "edit.1.price": "5 sp" });
  await window.field("edit.1.price").press("Enter");
  await world.settle();
  expect((await window.lines())[2]).toBe("Curiosities 1,001 gp 5 sp glass eye (1,000 gp); 3 keys (5 sp each)");

  await window.field("remove-0").dblclick({ delay: 60 });
  await world.settle();
  expect([Object.keys(await window.lots()), await window.total()]).toEqual([["Coins", "Curiosities"], "1,401 gp 5 sp"]);
  expect(world.writes).toEqual([]);
});

test("a magic item is rerolled, edited or removed", async () => {
  const world = await openWorld();
  const window = await openTreasure(world);
  await window.roll({ method: "luck", rank: "legendary" });
  const [artefact] = await window.texts("strong.hoardwright-magic");
  await window.press("reroll-0");
  expect(await window.texts("strong.hoardwright-magic")).toEqual([expect.not.stringContaining(artefact)]);
  await window.press("edit-0");
  await window.set({ "edit.0.name": "Doom", "edit.0.looks": "a spoon", "edit.0.effect": "ends things" });
  await window.root.getByText("Done").click();
  await world.settle();
  expect(await window.lines()).toEqual(["Doom Ends things. Looks like: a spoon."]);
  await window.press("remove-0");
  expect(await window.texts('[role="status"]')).toEqual(["There is nothing here."]);
});

test("only the chosen method's fields are shown, and the choice is remembered", async () => {
  const world = await ambush({}, "White Dragon");
  const window = await openTreasure(world);
  const fields = {
    shares: "Their lair is sacked,I roll real dice",
    xp: "Found,Style,I roll real dice",
    type: "Found,I roll real dice",
    luck: "Rank,Holds a device,Number of dice,I roll real dice",
    tally: "Running tally,Rank,Holds a device",
    device: "Rank,Found in,I roll real dice",
    depth: "Dungeon level,Table",
  };
  for (const [method, labels] of Object.entries(fields)) {
    await window.set({ method });
    expect(String(await window.texts(".hoardwright-field-label"))).toBe(`Method,${labels}`);
  }
  expect(await window.field("level").inputValue()).toBe("6");
  await window.roll({ level: 9, table: "classic" });
  await world.reload();
  await window.open();
  const shown = await Promise.all(["method", "level", "table"].map((name) => window.field(name).inputValue()));
  expect(shown).toEqual(["depth", "9", "classic"]);
});

test("the keyboard alone rolls and saves a hoard", async () => {
  const world = await ambush({}, "White Dragon");
  const press = (key) => world.page.keyboard.press(key).then(() => world.settle());
  const focused = () => world.page.evaluate(() => document.activeElement.name);
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 80 && (await focused()) !== name; tabs++) await world.page.keyboard.press("Tab");
  };
  await press("Alt+T");
  await press("Enter");
  await tabTo("edit-0");
  await press("Enter");
  expect(await focused()).toBe("edit.0.name");
  await press("Enter");
  expect(await focused()).toBe("edit-0");
  await tabTo("title");
  await press("Enter");
  expect(await world.run(() => game.journal.map(({ name }) => name))).toEqual(["Treasure of 1 white dragon"]);
});

test.each([
  ["dnd5e", "shares", "1 White Dragon 6 BFJKKS", "challenge rating"],
  ["homebrew", "shares", "1 White Dragon  BFJKKS", "Its sheet gives no HD."],
  ["swade", "luck", "", "From the combat value of White Dragon"],
])("in %s the window starts with %s", async (system, method, rows, note) => {
  const window = await openTreasure(await ambush({ system }, "White Dragon"));
  expect([await window.field("method").inputValue(), String(await window.rows())]).toEqual([method, rows]);
  expect(String(await window.texts("[data-note]"))).toContain(note);
});

test.each([
  [13, "light"],
  [14, "dark"],
])("axe finds nothing serious in v%i, %s", async (version, theme) => {
  const world = await ambush({ version, theme }, "Orc", "White Dragon");
  const window = await openTreasure(world);
  await window.roll({ seed: "frost" });
  await window.save("journal");
  expect(await world.axe(WINDOW)).toEqual([]);
  await window.press("compare");
  await window.press("edit-0");
  await window.roll({ method: "luck", realDice: true, faces: "99" });
  expect(await world.axe(WINDOW)).toEqual([]);
  await window.press("settings");
  expect(await world.axe("#hoardwright-settings")).toEqual([]);
});
