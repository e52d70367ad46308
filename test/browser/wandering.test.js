import { beforeAll, describe, expect, test } from "vitest";
import { contains } from "../../src/rooms/geometry.js";
import { VERSIONS } from "./harness/index.js";
import { expectAccessible, HOSTILE, idOf, resultsOf, table, tableUuid } from "./support/own-things.js";
import { openDesk, recordOf } from "./support/stocking.js";

const TROLL = "Compendium.ose.monsters.Actor.mTroll0000000000";

const deleteTable = (world, id) => world.run(async (id) => void (await game.tables.get(id).delete()), id);

describe.each(VERSIONS)("the wandering check in v%i", (version) => {
  let world, desk, card;
  const press = (name) => world.writesDuring(() => card.getByRole("button", { name }).click());
  const answer = (action) => world.writesDuring(() => world.page.click(`dialog [data-action=${action}]`));
  const tokens = () => world.run(() => canvas.scene.toObject().tokens);

  async function check(face = 6) {
    await world.scriptDice([face]);
    return world.writesDuring(() => world.page.click("[data-tool=hoardwright-wandering]"));
  }

  async function placeInLargestRoom(failingWrite = 0) {
    const { rooms, areas } = await recordOf(world);
    const spanOf = ({ id }) => {
      const { outline } = areas.find((area) => area.id === id);
      const extent = (axis) => outline.filter((_, at) => at % 2 === axis);
      return Math.min(...[0, 1].map((axis) => Math.max(...extent(axis)) - Math.min(...extent(axis))));
    };
    const [{ number, name }] = rooms.sort((a, b) => spanOf(b) - spanOf(a));
    await press("Place tokens");
    await world.page.locator("dialog select").selectOption({ label: `${number}. ${name}` });
    world.failWrite(failingWrite);
    return answer("ok");
  }

  const meet = () =>
    world.scriptDice([6]).then(() => world.run(() => game.modules.get("hoardwright").api.wanderingCheck()));

  async function rewrite(rows) {
    const { tableId } = await recordOf(world);
    await world.run(
      async ([id, results]) => {
        const table = game.tables.get(id);
        await table.deleteEmbeddedDocuments(
          "TableResult",
          table.results.map(({ id }) => id),
        );
        await table.createEmbeddedDocuments("TableResult", results);
      },
      [tableId, resultsOf(rows).map((row) => ({ ...row, range: [1, 12] }))],
    );
  }

  beforeAll(async () => {
    ({ world, desk } = await openDesk({ version }));
    await world.openSidebar("chat");
    card = world.page.locator(".chat-message").last();
  });

  test("asks for a stocked scene", async () => {
    expect(await check()).toEqual([]);
    expect(await world.notifications()).toEqual([expect.stringContaining("Stock it first")]);
    await desk.stock({ native: "goblins" });
    await world.notifications();
  });

  test("brings wanderers on a 6, writes only a card, and shows players nothing", async () => {
    expect((await check(5)).map(({ type }) => type)).toEqual(["ChatMessage"]);
    expect(await card.innerText()).toMatch(/5 on a d6\s+Nothing comes/);
    expect((await press("Roll wanderers anyway")).map(({ type }) => type)).toEqual(["ChatMessage"]);
    expect(await card.innerText()).toMatch(/\d+ \D+ \((½|\d+) HD\)/);
    await check(6);
    expect(await card.innerText()).toMatch(/6 on a d6.*HD\)/s);
    await expectAccessible(world, ".chat-message");

    const player = await world.join("Player");
    expect(await player.page.locator(".chat-message").count()).toBe(0);
    await expect(player.run(() => game.modules.get("hoardwright").api.wanderingCheck())).rejects.toThrow("GM");
    await player.disconnect();
  });

  test("honours the GM's edits to the table", async () => {
    await rewrite(["3 ghouls"]);
    expect(await meet()).toEqual([{ name: "ghouls", hd: 2, count: 3, uuid: expect.stringContaining("mGhoul") }]);
    await rewrite(["native"]);
    expect(await meet()).toMatchObject([{ name: "Goblin" }]);
    await rewrite(["+5 levels"]);
    expect((await meet())[0].hd).toBeGreaterThan(3);
    await rewrite(["Mixed"]);
    expect(await meet()).toHaveLength(2);

    await rewrite([{ name: HOSTILE.replace(" @UUID[x]", "") }]);
    await check();
    expect(await card.innerText()).toMatch(/<img src=x onerror=alert\(1\)>.*No actor/s);
    expect(await card.locator("img[src=x], .inline-roll").count()).toBe(0);
  });

  test("places hidden tokens on free floor once, whichever write fails", async () => {
    await rewrite([{ type: "document", documentUuid: TROLL, name: "Troll", description: "×2" }]);
    const before = await tokens();
    world.failWrite(1);
    await check();
    expect(await world.notifications("error")).not.toEqual([]);
    await check();
    await press("Place tokens");
    expect(await answer("close")).toEqual([]);

    // First the actor's import is refused, and then the tokens.
    for (const failing of [1, 2]) {
      await placeInLargestRoom(failing);
      expect(await world.notifications("error")).not.toEqual([]);
      expect(await tokens()).toEqual(before);
    }
    expect((await placeInLargestRoom()).map(({ type }) => type)).toEqual(["Token"]);
    expect(await world.notifications()).toEqual([expect.stringContaining("2 of 2 tokens placed")]);
    expect(await world.run(() => game.actors.filter(({ name }) => name === "Troll").length)).toBe(1);

    const all = await tokens();
    const trolls = all.filter(({ name }) => name === "Troll");
    expect(trolls).toMatchObject(Array(2).fill({ hidden: true, actorLink: false, width: 2 }));
    const squaresOf = ({ x, y, width }) =>
      Array.from({ length: width ** 2 }, (_, at) => ({
        x: x + 50 + 100 * (at % width),
        y: y + 50 + 100 * Math.floor(at / width),
      }));
    const squares = all.flatMap(squaresOf).map(({ x, y }) => `${x},${y}`);
    expect(new Set(squares).size).toBe(squares.length);
    const { areas } = await recordOf(world);
    expect(areas.some((area) => trolls.flatMap(squaresOf).every((square) => contains(area, square)))).toBe(true);

    expect(await press("Place tokens")).toEqual([]);
    expect(await world.notifications()).toEqual([expect.stringContaining("on the map already")]);
  });

  test("says when some do not fit", async () => {
    await rewrite(["200 trolls"]);
    await check();
    await placeInLargestRoom();
    expect(await world.notifications("warning")).toEqual([expect.stringMatching(/of 200 tokens.*do not fit/)]);
  });

  test("names an empty or deleted table, and uses the level's monsters meanwhile", async () => {
    await rewrite([]);
    expect(await meet()).toHaveLength(1);
    expect(await world.notifications()).toEqual([expect.stringMatching(/Wandering monsters: .* has no rows/)]);
    await deleteTable(world, (await recordOf(world)).tableId);
    expect(await meet()).toHaveLength(1);
    expect(await world.notifications()).toEqual([expect.stringContaining("has been deleted")]);
  });
});

test("a level whose monster source has gone still has its wanderers", async () => {
  const { world, desk } = await openDesk({ documents: { tables: [table("Mine", ["2 ghouls"])] } });
  await desk.stock({ source: tableUuid("Mine") });
  await deleteTable(world, idOf("Mine"));
  await world.notifications();
  await world.scriptDice([6]);
  expect(await world.run(() => game.modules.get("hoardwright").api.wanderingCheck())).not.toEqual([]);
  expect(await world.notifications()).toEqual([expect.stringContaining("no longer there")]);
});
