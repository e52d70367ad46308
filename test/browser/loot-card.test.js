/* global kill, tokens */
import { expect, test } from "vitest";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld, VERSIONS } from "./harness/index.js";
import {
  actorNamed,
  button,
  CARD,
  coins,
  fell,
  hoardOf,
  offer,
  openAmbush,
  PELTS,
  press,
  SCENE,
  textOf,
  wealth,
  wealthOfAll,
  WINDOW,
} from "./support/loot.js";
import { deskOf } from "./support/stocking.js";

const ORC = 10_000;
const TAKE_CARD = ".hoardwright-take";
const PAGE = ".journal-entry-page";

test("the card says who fell and what they had, gives once to a double click, and keeps the focus", async () => {
  const party = { _id: "theParty00000000", name: "The Company", type: "group", system: { members: [] } };
  const world = await openAmbush({
    system: "dnd5e",
    documents: { actors: [party] },
    options: { treasure: { pace: "method" } },
  });
  await world.run(async () => {
    await game.actors.getName("Kobold").update({ "system.currency.sp": 2 });
    await tokens("Orc")[0].actor.update({ "system.details.cr": null });
  });
  await fell(world, "Kobold", 0, 4);
  await fell(world, "Orc");
  expect(await textOf(world)).toMatch(
    /Fallen: 4 kobolds.*100 gp in all.*Nothing was rolled for Orc.*Already on their sheets: 8 sp/,
  );
  expect(await world.axe(CARD)).toEqual([]);

  await button(world, "The Company").dblclick();
  await world.settle();
  expect(wealth(actorNamed(world, "The Company"))).toBe(ORC);
  expect(await textOf(world)).toContain("Nothing is left");
  expect(await world.page.locator(`${CARD}:focus-within`).count()).toBe(1);
  expect(await world.writesDuring(() => button(world, "Undo last").dispatchEvent("click", { detail: 2 }))).toEqual([]);
  expect(await world.notifications()).toEqual([]);
});

test("a Split that stops offers Finish at once, and a foe can be taken off the card", async () => {
  const world = await openAmbush();
  await fell(world, "Orc", 0, 2);
  await press(world, "Not fallen…");
  await world.page.click("dialog [data-action=ok]");
  await world.settle();
  expect(await textOf(world)).toMatch(/Fallen: 1 orc.*100 gp in all.*Worth 100 XP/);

  world.failWrite(3);
  await press(world, "Split coins");
  expect(await textOf(world)).toContain("stopped part-way");
  await press(world, "Finish");
  await press(world, "Brannoc");
  expect(wealthOfAll(world)).toBe(ORC);
});

test("an undo that was cut off offers Finish on the card as soon as a GM is back", async () => {
  const world = await openAmbush();
  await fell(world, "Orc");
  await press(world, "Split coins");
  world.failWrite(3);
  await press(world, "Undo last");
  await world.reload();
  expect(await textOf(world)).toContain("The last undo stopped part-way");
  await press(world, "Finish");
  expect([wealthOfAll(world), await textOf(world)]).toEqual([0, expect.stringContaining("100 gp in all")]);
});

test("with the chat log cleared, the ledger's page has the whole card", async () => {
  const world = await openAmbush();
  await fell(world, "White Dragon");
  await world.run(async () => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    await game.journal.getName("Loot ledger").sheet.render({ force: true });
  });
  for (const name of ["Lair sacked", "Close encounter"]) {
    await press(world, name, PAGE);
    expect(await button(world, name, PAGE).count()).toBe(0);
  }
  expect(await textOf(world, PAGE)).toContain("The lair was sacked");
});

test("a format-1 card is drawn from the ledger, and goes on", async () => {
  const world = await openWorld(format1("ose"));
  const before = wealthOfAll(world);
  expect(await textOf(world)).toMatch(/Fallen: 2 orcs and 1 white dragon.*Among Brannoc/);
  await press(world, "Brannoc");
  expect(wealthOfAll(world) - before).toBe(367_820);
});

test("a scene is opted out of auto-loot from its menu", async () => {
  const world = await openAmbush();
  for (const [orc, entry] of ["Stop auto-loot here", "Resume auto-loot here"].entries()) {
    await world.openSidebar("scenes");
    await world.page.locator("#scenes [data-entry-id]", { hasText: SCENE }).click({ button: "right" });
    await world.page.locator("#context-menu").getByText(entry).click();
    await world.settle();
    await fell(world, "Orc", orc);
    expect(world.stored.messages).toHaveLength(orc);
  }
});

test.each(["ose", "swade"])(
  "%s: the card offers a cleared room's treasure, and players never see its name",
  async (system) => {
    const world = await openAmbush({ system });
    const desk = deskOf(world);
    await desk.stock();
    if (await desk.control("onward").count()) await desk.close();
    const rooms = world.stored.journal.flatMap(({ pages }) =>
      pages.flatMap(({ flags }) => JSON.parse(flags.hoardwright?.room?.json ?? "[]")),
    );
    const room = rooms.find(({ tokens, treasure, cache }) => tokens.length > 0 && (cache ?? treasure?.value > 0));
    await world.run(async (placed) => {
      for (const { id } of placed) await kill(canvas.scene.tokens.get(id));
    }, room.tokens);
    await world.openSidebar("chat");
    await press(world, "Room's treasure…");
    if (room.cache) {
      const { content } = world.stored.messages.find(({ whisper }) => whisper.length === 0);
      expect(content).toContain(`The cache in room ${room.number}`);
      expect(content.toLowerCase()).not.toContain(room.name.toLowerCase());
    } else {
      await press(world, "Give", WINDOW);
      expect(wealth(actorNamed(world, "Brannoc"))).toBeGreaterThanOrEqual(room.treasure.value);
    }
  },
);

test("a foe gives loot while a question is left open, and the treasure window knows a stocked one", async () => {
  const world = await openAmbush();
  const desk = deskOf(world);
  await desk.stock();
  await desk.preview({ seed: "pepper" });
  await desk.press("onward");
  expect(await world.page.locator("dialog [data-action=yes]").count()).toBe(1);
  await fell(world, "Orc");
  expect(await textOf(world)).toContain("Fallen: 1 orc");

  await world.run(() => game.modules.get("hoardwright").api.openTreasure({ tokens: canvas.scene.tokens.contents }));
  expect(await textOf(world, "#hoardwright-treasure")).toMatch(/Stocked in “.+”: the key has rolled its treasure/);
});

test("users' names stay text on the card and in the window", async () => {
  const name = "<img src=x onerror=alert(1)> [[1d6]] @UUID[x]";
  const world = await openAmbush();
  await world.run(async (name) => {
    await Actor.updateDocuments(["Brannoc", "Orc"].map((old) => ({ _id: game.actors.getName(old).id, name })));
    await kill(tokens("Orc")[0]);
  }, name);
  await world.page.locator(".hoardwright-loot button", { hasText: "onerror" }).click();
  await world.settle();
  expect(await textOf(world)).toContain(`To ${name}: 81 gp`);
  await press(world, "Undo last");
  await press(world, "Hand out…");
  expect(await textOf(world, WINDOW)).toContain(name);
  expect(await world.page.locator(".hoardwright :is(img, .inline-roll, .content-link)").count()).toBe(0);
});

test.each(VERSIONS)(
  "v%i: a player sees nothing until shown, then takes loot by keyboard while everyone watches",
  async (version) => {
    const world = await openAmbush({ version, theme: version === 13 ? "light" : "dark" });
    const player = await world.join("Player");
    const wand = { name: "Wand of Fear", quantity: 1, looks: "bone rod", effect: "Foes flee" };
    await fell(world, "Orc");
    await offer(world, hoardOf([coins("gp", 9), PELTS], [wand]), "The vampire's chest");
    expect(await player.page.locator(".chat-message").count()).toBe(0);
    expect(await player.run(() => game.journal.contents.some(({ visible }) => visible))).toBe(false);

    await press(world, "Show players", WINDOW);
    expect(await player.axe(TAKE_CARD)).toEqual([]);
    await world.run(
      async () =>
        void (await game.actors.getName("Isolde").update({ ownership: { [game.users.getName("Player").id]: 3 } })),
    );
    await player.page.getByLabel("Take for").selectOption({ label: "Isolde" });
    await player.page.getByLabel("How many: 3 wolf pelts").fill("2");
    await player.page.keyboard.press("Enter");
    await world.settle();
    await player.page.getByLabel("Take: bone rod").press("Enter");
    await world.settle();
    await press(player, "Split the coins evenly", TAKE_CARD);
    for (const tab of [player, world]) {
      const text = await textOf(tab, TAKE_CARD);
      expect(text).toMatch(
        /1 gp.*wolf pelt \(25 gp\).*Isolde took 2 wolf pelts.*Isolde took 1 bone rod.*Wren each got 2 gp/,
      );
      expect(text).not.toMatch(/wand|flee|vampire|seed/i);
    }
    expect(await button(player, "Undo", TAKE_CARD).count()).toBe(0);

    await world.page.getByLabel("Undo: Isolde took 2 wolf pelts").click();
    await world.settle();
    await press(world, "Close card", TAKE_CARD);
    expect(await textOf(player, TAKE_CARD)).toMatch(/3 wolf pelts.*The GM has closed this loot/);
    expect(await player.page.locator(`${TAKE_CARD} button`).count()).toBe(0);
  },
);
