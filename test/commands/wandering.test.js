import { beforeEach, describe, expect, test } from "vitest";
import { contains } from "../../src/rooms/geometry.js";
import { HOSTILE, idOf, resultsOf, table, tableUuid } from "../browser/support/own-things.js";
import { openWorld, VERSIONS } from "./harness/index.js";
import { clear, countsIn, documentsIn, forEachFailure, stock, undo, wordsOf } from "./support/keys.js";

const TROLL = "Compendium.ose.monsters.Actor.mTroll0000000000";

let world, key, saved;

const lastCard = () => world.stored.messages.at(-1);
const deleteTable = (id) => world.run(async (id) => void (await game.tables.get(id).delete()), id);

async function check(...faces) {
  await world.scriptDice(faces.length > 0 ? faces : [6]);
  return world.run(() => game.modules.get("hoardwright").api.wanderingCheck());
}

function rewrite(...rows) {
  return world.run(
    async ([id, results]) => {
      const table = game.tables.get(id);
      await table.deleteEmbeddedDocuments(
        "TableResult",
        table.results.map(({ id }) => id),
      );
      await table.createEmbeddedDocuments("TableResult", results);
    },
    [key.tableId, resultsOf(rows).map((row) => ({ ...row, range: [1, 12] }))],
  );
}

const largestRoom = () => key.areas.filter(({ number }) => number).sort((a, b) => b.size.width - a.size.width)[0];
const place = (tab, cardId = lastCard()._id) => tab.send("placeWanderers", { cardId, areaId: largestRoom().id });

describe("on a stocked level", () => {
  beforeEach(async () => {
    world = await openWorld(saved && { saved });
    key = saved ? key : await stock(world, { rules: { native: "goblins" } });
    saved ??= world.save();
  });

  test("wanderers come on a 6, turns are counted, and players are shown nothing", async () => {
    expect(await check(5)).toEqual([]);
    expect(wordsOf(lastCard().content)).toMatch(/Turn 1: 5 on a d6\s*Nothing comes/);
    await (await world.join("Second GM")).send("sendWanderers", { keyId: key.id });
    expect(wordsOf(lastCard().content)).toMatch(/\d+ \D+\. .*HD (½|\d)/);
    await world.reload();
    await check(6);
    expect(wordsOf(lastCard().content)).toContain("Turn 2: 6 on a d6");
    await world.send("resetTurns", { keyId: key.id });
    await check(1);
    expect(wordsOf(lastCard().content)).toContain("Turn 1:");

    const player = await world.join("Player");
    expect(await player.run(() => game.messages.filter(({ visible }) => visible).length)).toBe(0);
    await expect(player.run(() => game.modules.get("hoardwright").api.wanderingCheck())).rejects.toThrow("GM");
  });

  test("a card gives distance, reaction, what they are doing, and their room until that is cleared", async () => {
    const [home] = key.rooms.filter(({ monsters }) => monsters[0]?.nature === "folk");
    const { name } = home.monsters[0];
    await rewrite({ name, description: "<p>×99</p>" });
    await check();
    expect(wordsOf(lastCard().content)).toContain("More of them live in");
    await rewrite({ name, description: "<p>×1</p><p>Errand: fetching water</p>" });
    await check(6, 3, 4, 6, 6);
    expect(wordsOf(lastCard().content)).toMatch(
      /, fetching water\. It comes from \d+\. .* 70 ft away\. Reaction, 12 on 2d6: friendly/,
    );
    await clear(world, key, key.rooms);
    await check();
    expect(lastCard().content).not.toMatch(/comes? from|live in/);
  });

  test("their morale is rolled from their card", async () => {
    await rewrite({ type: "document", documentUuid: TROLL, name: "Troll", description: "×2" });
    await check();
    const cardId = lastCard()._id;
    expect(lastCard().content).toContain(`[wander-morale:${cardId}]`);
    await world.scriptDice([6, 6]);
    await world.send("rollWanderersMorale", { cardId });
    expect(wordsOf(lastCard().content)).toContain("2 trolls, 12 on 2d6 against morale 11: they flee");
    expect(lastCard().whisper).not.toEqual([]);
  });

  test("the GM's edits to the table are honoured", async () => {
    await rewrite("3 ghouls");
    expect(await check()).toEqual([{ name: "ghouls", hd: 2, count: 3, uuid: expect.stringContaining("mGhoul") }]);
    await rewrite("native");
    expect(await check()).toMatchObject([{ name: "Goblin" }]);
    await rewrite("+5 levels");
    expect((await check())[0].hd).toBeGreaterThan(3);
    await rewrite("Mixed");
    expect(await check()).toHaveLength(2);
    await rewrite({ name: HOSTILE.replace(" @UUID[x]", "") });
    await check();
    expect(lastCard().content).toMatch(/&lt;img.*No actor/s);
    expect(lastCard().content).not.toMatch(/<img|\[\[/);
  });

  test("tokens are placed once, whichever write fails, and go with the key", async () => {
    await rewrite({ type: "document", documentUuid: TROLL, name: "Troll", description: "×2" });
    await check();
    const before = countsIn(world);
    await forEachFailure(openWorld, world, place, async (copy) => {
      if (countsIn(copy).tokens === before.tokens) await place(copy);
      await expect(place(copy)).rejects.toThrow("on the map already");
      expect(countsIn(copy)).toEqual({ ...before, tokens: before.tokens + 2, actors: before.actors + 1 });
    });
    await undo(world, key, []);
    expect(JSON.stringify(documentsIn(world).actors)).not.toContain("Troll");
  });

  test("the GM is told when some do not fit", async () => {
    await rewrite("200 trolls");
    await check();
    expect((await place(world)).warnings).toEqual([expect.stringMatching(/of 200 tokens.*do not fit/)]);
  });

  test("an empty or deleted table is named, and the level's monsters are used meanwhile", async () => {
    await rewrite();
    expect(await check()).toHaveLength(1);
    expect(await world.notifications()).toEqual([expect.stringMatching(/Wandering monsters: .* has no rows/)]);
    await deleteTable(key.tableId);
    expect(await check()).toHaveLength(1);
    expect(await world.notifications()).toEqual([expect.stringContaining("has been deleted")]);
  });
});

test.each(VERSIONS)("in v%i, wanderers' tokens are hidden, on free floor in the chosen room", async (version) => {
  world = await openWorld({ version });
  key = await stock(world);
  await rewrite({ type: "document", documentUuid: TROLL, name: "Troll", description: "×2" });
  await check();
  expect((await place(world)).news).toEqual([expect.stringContaining("2 of 2 tokens placed")]);
  const { tokens } = world.stored.scenes.find(({ _id }) => _id === key.sceneId);
  const trolls = tokens.filter(({ name }) => name === "Troll");
  expect(trolls).toMatchObject(Array(2).fill({ hidden: true, actorLink: false, width: 2 }));
  const squaresOf = ({ x, y, width }) =>
    Array.from({ length: width ** 2 }, (_, at) => ({
      x: x + 50 + 100 * (at % width),
      y: y + 50 + 100 * Math.floor(at / width),
    }));
  const squares = tokens.flatMap(squaresOf).map(({ x, y }) => `${x},${y}`);
  expect(new Set(squares).size).toBe(squares.length);
  expect(trolls.flatMap(squaresOf).every((square) => contains(largestRoom(), square))).toBe(true);
});

test("a level whose monster source has gone still has its wanderers", async () => {
  world = await openWorld({ documents: { tables: [table("Mine", ["2 ghouls"])] } });
  await stock(world, { scene: "The Salt Vaults", source: tableUuid("Mine"), rules: { ownTable: true } });
  await deleteTable(idOf("Mine"));
  expect(await check()).not.toEqual([]);
  expect(await world.notifications()).toEqual([expect.stringContaining("no longer there")]);
});

test("in dnd5e, wanderers are a low or moderate fight", async () => {
  world = await openWorld({ system: "dnd5e" });
  key = await stock(world, { rules: { level: 3, partyLevel: 3, choice: "budget" } });
  const monsters = await world.call("foundry/world/monsters/sources", "loadMonsters", "system");
  for (let round = 0; round < 10; round++) {
    const { groups } = await world.send("sendWanderers", { keyId: key.id });
    if (lastCard().content.includes("Mixed")) continue;
    const xp = groups.reduce((sum, { name, count }) => sum + count * monsters.find((one) => one.name === name).xp, 0);
    expect(xp).toBeLessThanOrEqual(4 * 225);
  }
});
