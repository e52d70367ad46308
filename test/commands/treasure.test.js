import { describe, expect, test } from "vitest";
import { rollHoard } from "../../src/engine.js";
import { format1 } from "../fixtures/format-1/index.js";
import { openWorld } from "./harness/index.js";

const CACHE = { id: "cache", title: "The niche", rank: "novice", deviceChance: 0 };

const tallyOf = (tab) => tab.call("foundry/world/treasure/caches", "readTally");
const foundIn = (tab, id = CACHE.id) => tab.call("foundry/world/treasure/caches", "foundIn", id);
const rulesOf = (tab, method) => tab.call("foundry/world/treasure/house-rules", "houseRules", method);
const addToTally = (tab, entries) => tab.call("foundry/commands/treasure/tally", "addAllToTally", entries);
const flagOf = ({ flags }, key) => flags?.hoardwright?.[key] && JSON.parse(flags.hoardwright[key].json);
const cardsOf = (world) => world.stored.messages.map(({ content }) => content.replace(/<[^>]*>|\s+/g, " "));

/** Every different hoard that a page or card holds, and what they are worth together. */
function worthHeld({ stored }) {
  const holders = [...stored.messages, ...stored.journal.flatMap(({ pages }) => pages)];
  const hoards = new Map(holders.flatMap((one) => flagOf(one, "hoard") ?? []).map(({ id, hoard }) => [id, hoard]));
  return [...hoards.values()].reduce((sum, { value }) => sum + value, 0);
}

async function withTally(points) {
  const world = await openWorld({ system: "swade" });
  await world.send("setTally", { points });
  return world;
}

function saving(id, points, to = "journal") {
  const hoard = rollHoard({ method: "tally", points }, { seed: id });
  return { named: { id, title: "Found", hoard }, where: { to }, tallyPoints: points };
}

/** Runs `act` with each of its writes refused, and then crashed after, and hands the world to `check`. */
async function atEachWrite(world, act, check) {
  const saved = world.save();
  const { length } = await world.writesDuring(() => act(world));
  for (let nth = 1; nth <= length; nth++) {
    for (const fault of ["failWrite", "crashAtWrite"]) {
      const copy = await openWorld({ saved });
      copy[fault](nth);
      await act(copy).catch(() => {});
      await copy.reload();
      await check(copy, fault);
    }
  }
}

describe("the tally", () => {
  test("that a cache has taken is not paid again by a hoard rolled before", async () => {
    const world = await withTally(300);
    await world.send("openCache", { ...CACHE, method: "tally" });
    await expect(world.send("saveHoard", saving("a", 300))).rejects.toThrow("only 0 is left");
    expect([worthHeld(world), await tallyOf(world)]).toEqual([300, 0]);
  });

  test("is paid once when two GMs each save it", async () => {
    const world = await withTally(300);
    const second = await world.join("Second GM");
    const outcomes = await Promise.allSettled([
      world.send("saveHoard", saving("a", 300)),
      second.send("saveHoard", saving("b", 300, "chat")),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect([worthHeld(world), await tallyOf(world)]).toEqual([300, 0]);
  });

  test("pays one hoard once however it is saved, and keeps foes who fell since", async () => {
    const world = await withTally(300);
    await addToTally(world, [{ id: "orc", points: 350 }]);
    for (const to of ["journal", "table", "chat"]) await world.send("saveHoard", saving("a", 300, to));
    expect(await tallyOf(world)).toBe(350);
  });

  test("is neither lost nor doubled by a save that stops at any write", async () => {
    const save = (world) => world.send("saveHoard", saving("a", 300));
    await atEachWrite(await withTally(300), save, async (world) => {
      expect(worthHeld(world) + (await tallyOf(world))).toBe(300);
      await save(world);
      expect([worthHeld(world), await tallyOf(world)]).toEqual([300, 0]);
    });
  });

  test("is given back when a save is refused", async () => {
    const world = await withTally(300);
    const request = { ...saving("a", 300), where: { to: "journal", entry: "gone" } };
    await expect(world.send("saveHoard", request)).rejects.toThrow("no longer exists");
    expect([worthHeld(world), await tallyOf(world)]).toEqual([0, 300]);
  });

  test("counts a foe once, in a small write however many have fallen", async () => {
    const world = await withTally(0);
    const horde = Array.from({ length: 1000 }, (_, at) => ({ id: `Scene.x.Token.${at}`, points: 1 }));
    for (let times = 0; times < 2; times++) await addToTally(world, horde);
    expect(await world.bytesDuring(() => addToTally(world, [{ id: "last", points: 5 }]))).toBeLessThan(2000);
    expect(await tallyOf(world)).toBe(1005);
  });

  test("is the GM's to set", async () => {
    const player = await (await withTally(70)).join("Player");
    await expect(player.send("setTally", { points: 1e6 })).rejects.toThrow("GM");
  });
});

describe("a cache", () => {
  async function onOffer(rank = "novice") {
    const world = await withTally(70);
    expect(await world.send("openCache", { ...CACHE, rank, method: "luck" })).toEqual({ state: "offered" });
    return { world, card: world.stored.messages[0]._id };
  }

  test("that is found twice at once pays once, and then gives what it held", async () => {
    const world = await withTally(300);
    const tabs = [world, await world.join("Second GM")];
    const outcomes = await Promise.all(tabs.map((tab) => tab.send("openCache", { ...CACHE, method: "tally" })));
    expect(outcomes.map(({ state }) => state).sort()).toEqual(["opened", "paid"]);
    expect(worthHeld(world)).toBe(300);
  });

  test("is remembered after the chat is cleared and a hundred others are opened", async () => {
    const world = await withTally(0);
    for (let count = 0; count <= 101; count++) {
      await world.send("setTally", { points: 10 + count });
      await world.send("openCache", { ...CACHE, id: `cache ${count}`, method: "tally" });
    }
    await world.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
    const { named } = await world.send("openCache", { ...CACHE, id: "cache 0", method: "tally" });
    expect(named.hoard.value).toBe(10);
  });

  test("takes the first choice of dice, however many choose", async () => {
    const { world, card } = await onOffer();
    const tabs = await Promise.all(["Player", "Second Player", "Second GM"].map((user) => world.join(user)));
    await world.scriptDice([3, 4]);
    const outcomes = await Promise.allSettled(tabs.map((tab) => tab.send("chooseDice", { card, diceCount: 2 })));
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
      Array(2).fill(expect.stringContaining("has been opened")),
    );
    expect([worthHeld(world), await tallyOf(world)]).toEqual([140, 0]);
  });

  test("refuses a number of dice that cannot be", async () => {
    const { world, card } = await onOffer();
    const player = await world.join("Player");
    for (const diceCount of [0, 2.5, 101, "3"])
      await expect(player.send("chooseDice", { card, diceCount })).rejects.toThrow();
    expect(await foundIn(world)).toEqual([]);
  });

  test("that stops at any write is finished once by choosing again", async () => {
    const { world, card } = await onOffer();
    const choose = async (tab) => {
      await tab.scriptDice([3, 4]);
      await tab.send("chooseDice", { card, diceCount: 2 });
    };
    await atEachWrite(world, choose, async (copy) => {
      if (!flagOf(copy.stored.messages[0], "offer").closed) await choose(copy);
      expect(cardsOf(copy)).toEqual(
        [/has been opened/, /3, 4\. +\$70/, /niche +\$70/, /the tally +\$70/].map((text) =>
          expect.stringMatching(text),
        ),
      );
      expect([worthHeld(copy), await tallyOf(copy)]).toEqual([140, 0]);
    });
  });

  test.each([
    ["novice", "A 1! The money is gone."],
    ["legendary", "Gamemaster opened the cache."],
  ])("of %s rank, without money, leaves the tally for the next", async (rank, story) => {
    const { world, card } = await onOffer(rank);
    await world.scriptDice([1]);
    await world.send("chooseDice", { card, diceCount: 1 });
    expect([cardsOf(world)[1], await tallyOf(world)]).toEqual([expect.stringContaining(story), 70]);
  });
});

test("a second GM's macro sees its own hook called, and gets the saved document", async () => {
  const second = await (await openWorld()).join("Second GM");
  const saved = await second.run(async () => {
    const { api } = game.modules.get("hoardwright");
    Hooks.on("hoardwright.preWriteHoard", (hoard, { to }) => (hoard.lots[0].items[0].quantity = to.length));
    const entry = await api.saveHoard(api.rollHoard({ method: "tally", points: 1 }), { to: "journal", name: "Mine" });
    return [entry.name, JSON.parse(entry.pages.contents[0].flags.hoardwright.hoard.json).hoard.value];
  });
  expect(saved).toEqual(["Mine", 7]);
});

describe("a world of format 1", () => {
  test("keeps its tally, its opened cache, and the cache on offer", async () => {
    const world = await openWorld(format1("swade"));
    const [opened, waiting] = world.stored.messages.filter((card) => flagOf(card, "offer"));
    const { id } = flagOf(opened, "offer");
    expect((await foundIn(world, id)).map(({ hoard }) => hoard.value)).toEqual([70, 58]);
    expect(await world.send("openCache", { ...CACHE, id, method: "luck" })).toMatchObject({ state: "opened" });

    const counted = JSON.parse(format1("swade").settings["hoardwright.tally"].json).counted.at(-1);
    await addToTally(world, [{ id: counted, points: 29 }]);
    await world.scriptDice([8]);
    await world.send("chooseDice", { card: waiting._id, diceCount: 1 });
    expect((await foundIn(world, flagOf(waiting, "offer").id)).map(({ hoard }) => hoard.value)).toEqual([80, 58]);
  });

  test("keeps its settings, and hoards of coin alone, where a new world has goods", async () => {
    expect(await rulesOf(await openWorld(format1("ose")), "xp")).toMatchObject({
      goods: false,
      budget: 3,
      multiplier: 1.5,
    });
    expect(await rulesOf(await openWorld(), "xp")).toMatchObject({ goods: true });
  });

  test("keeps the authors' amounts in dnd5e until the GM takes the offer, which is made once", async () => {
    const { messages } = format1("ose").documents;
    const world = await openWorld({
      system: "dnd5e",
      documents: { messages: messages.filter((m) => flagOf(m, "hoard")) },
    });
    expect(await rulesOf(world, "shares")).toMatchObject({ pace: "method" });
    expect(cardsOf(world).at(-1)).toContain("Fit my game");
    await world.send("fitTheGame", {});
    expect(await world.writesDuring(() => world.reload())).toEqual([]);
    expect(await rulesOf(world, "shares")).toMatchObject({ pace: "game", system: "dnd5e", partyLevel: 2 });
  });
});

test("a world that only has settings of format 1 keeps the amounts that they were tuned for", async () => {
  const settings = { "hoardwright.options-treasure": { version: 1, json: '{"multiplier":0.1}' } };
  const world = await openWorld({ system: "dnd5e", settings });
  expect(await rulesOf(world, "shares")).toMatchObject({ pace: "method", multiplier: 0.1 });
  await world.send("saveOptions", { treasure: { pace: "game" } });
  expect((await rulesOf(world, "shares")).pace).toBe("game");
});

test("a new dnd5e world keeps the game's pace, and writes nothing to say so", async () => {
  const world = await openWorld({ system: "dnd5e" });
  expect([(await rulesOf(world, "shares")).pace, world.writes]).toEqual(["game", []]);
});
