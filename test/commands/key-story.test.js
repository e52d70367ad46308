import { beforeEach, expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { clear, documentsIn, editPage, forEachFailure, keyOf, restock, stock, undo, wordsOf } from "./support/keys.js";

const CROWDED = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => [number, { contents: "monster" }]));

let world, key, saved, bare;

const tableOf = (tab, id) => tab.world.stored.tables.find(({ _id }) => _id === id);
const castIn = (tab) => tableOf(tab, key.listId).results.map(({ name, description }) => [name, wordsOf(description)]);
const asText = (words) => expect.stringContaining(wordsOf(words).replaceAll("'", "").slice(0, 30));
const plain = (html) => wordsOf(html).replace(/'|&#x?\w+;/g, "");

beforeEach(async () => {
  world = await openWorld(saved && { saved });
  bare ??= documentsIn(world);
  key = saved ? key : await stock(world, { told: { theme: "tomb" }, choices: CROWDED });
  saved ??= world.save();
});

test("the key opens with its story, and its rumours and cast are tables", async () => {
  const { history, factions, threads, rumours, cast } = key.story;
  expect(factions.length).toBeGreaterThan(1);
  for (const words of [
    history,
    ...factions.map(({ wants }) => wants),
    ...[...threads, ...rumours].map(({ text }) => text),
  ]) {
    expect(plain(key.overview)).toEqual(asText(words));
  }
  const drawn = tableOf(world, key.rumoursId);
  expect(drawn.formula).toBe(`1d${rumours.length}`);
  expect(drawn.results.map(({ description }) => plain(description))).toEqual(rumours.map(({ text }) => asText(text)));
  expect(castIn(world)).toEqual(cast.map(({ monster }) => [monster, expect.stringContaining("Errand: ")]));

  await undo(world, key);
  expect(documentsIn(world)).toEqual(bare);
});

test("a page runs from the words to read aloud to the exits, and each end of a thread links to the other", () => {
  const pageOf = (id) => key.rooms.find((room) => room.id === id);
  for (const { html, monsters, treasure } of key.rooms) {
    const marks = [
      "<blockquote",
      "<li>",
      monsters.length > 0 && "[reveal:",
      treasure && "[room-treasure:",
      "Exits",
      "<details",
    ];
    const places = marks.filter(Boolean).map((mark) => html.indexOf(mark));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(places.slice(0, -1)).not.toContain(-1);
  }
  expect(key.story.threads).not.toEqual([]);
  for (const { from, to } of key.story.threads) {
    expect(pageOf(to).html.split("hoardwright-exits")[0]).toMatch(new RegExp(`since:\\w+--${pageOf(from).pageId}`));
    const beforeExits = (id) => pageOf(id).html.split("hoardwright-exits")[0];
    expect([beforeExits(from), beforeExits(to)]).toEqual(
      [to, from].map((id) => expect.stringContaining(pageOf(id).pageId)),
    );
  }
});

test("each leader has one token with the leader's name", () => {
  const leaders = key.rooms.flatMap(({ leader }) => leader?.name ?? []);
  expect(leaders).not.toEqual([]);
  const names = documentsIn(world).tokens.map(({ name }) => name);
  expect(names.filter((name) => leaders.includes(name)).sort()).toEqual(leaders.sort());
});

test("wanderers from the cast are on their errands", async () => {
  await world.run(
    async ([id, listId]) => {
      const rows = game.tables.get(id).results.filter(({ documentUuid }) => documentUuid !== `RollTable.${listId}`);
      await game.tables.get(id).deleteEmbeddedDocuments(
        "TableResult",
        rows.map((row) => row.id),
      );
    },
    [key.tableId, key.listId],
  );
  for (let round = 0; round < 6; round++) {
    const { groups, warnings } = await world.send("sendWanderers", { keyId: key.id });
    const errands = key.story.cast
      .filter(({ monster }) => monster === groups[0].name)
      .map(({ errand }) => plain(errand));
    const card = plain(world.stored.messages.at(-1).content);
    expect([warnings, errands.some((errand) => card.includes(errand)), /comes? from|live in/.test(card)]).toEqual([
      [],
      true,
      true,
    ]);
  }
});

test("a restock keeps rooms' words and brings the story up to date, and Undo takes both back after any failure", async () => {
  const lairs = key.rooms.filter(({ leader }) => leader);
  await clear(world, key, lairs);
  const stateOf = (tab) => ({ ...keyOf(tab), journal: undefined, cast: castIn(tab), tokens: documentsIn(tab).tokens });
  const before = stateOf(world);
  const act = (tab) => restock(tab, key);
  await forEachFailure(openWorld, world, act, async (copy) => {
    if (keyOf(copy).restocks.length > 0) expect(await undo(copy, key)).not.toHaveProperty("ask");
    expect(stateOf(copy)).toEqual(before);
  });

  const { story, rooms, overview } = keyOf(world);
  expect([story.theme, story.factions.flatMap(({ leader }) => leader.room ?? [])]).toEqual(["tomb", []]);
  expect(overview).not.toContain("Found in");
  const surviving = story.factions.filter(({ id }) => rooms.some(({ faction }) => faction === id));
  expect(overview.match(/Their leader, [^<]+, is gone/g)).toHaveLength(surviving.length);
  expect(castIn(world).map(([name]) => name)).toEqual(story.cast.map(({ monster }) => monster));
  for (const { id, name, description, features } of lairs) {
    const sign = features.find((feature) => feature.sign)?.sign;
    expect(rooms.find((room) => room.id === id)).toMatchObject({
      name,
      description: expect.stringContaining(description.split(` ${sign}`)[0]),
    });
  }
}, 120_000);

test("an overview and a cast that the GM has edited are left alone by a restock", async () => {
  await editPage(world, key, key.overviewId, "Mine.");
  await world.run(
    async (id) => void (await game.tables.get(id).results.contents[0].update({ name: "Mine" })),
    key.listId,
  );
  const before = [keyOf(world).overview, castIn(world)];
  await clear(world, key, key.rooms);
  await restock(world, key);
  expect([keyOf(world).overview, castIn(world)]).toEqual(before);
});

test("a second level continues the first", async () => {
  const second = await stock(world, {
    scene: "Roadside Ambush",
    count: 24,
    seed: "deep",
    told: {},
    rules: { level: 2 },
  });
  expect(second.dungeon).toEqual(key.dungeon);
  expect(second.story).toMatchObject({ theme: "tomb", names: { builders: key.story.names.builders } });
  expect(plain(second.overview)).toEqual(asText(second.story.links[0].text));
  await clear(world, second, second.rooms.slice(0, 5));
  expect((await restock(world, second)).news).toContain("Restocked 5 rooms.");
});
