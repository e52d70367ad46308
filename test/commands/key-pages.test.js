import { describe, expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { keyOf, orderFor, stock, wordsOf } from "./support/keys.js";

/** Four rooms and a corridor. The hall's north wall has three doors; the corridor ends at the vault's secret one. */
function smallLevel() {
  const box = (id, number, [left, top, right, bottom]) => ({
    id,
    number,
    kind: number ? "room" : "corridor",
    outline: [left, top, right, top, right, bottom, left, bottom],
    center: { x: (left + right) / 2, y: (top + bottom) / 2 },
    shape: ["built"],
    entrance: false,
    holes: [],
    neighbours: [],
    doorways: [],
  });
  const areas = {
    hall: box("hall", 1, [0, 500, 900, 1000]),
    cell: box("cell", 2, [0, 0, 600, 500]),
    store: box("store", 3, [600, 0, 900, 500]),
    vault: box("vault", 4, [1500, 500, 2000, 1000]),
    way: box("way", null, [900, 700, 1500, 800]),
  };
  for (const [a, b, via, x, y] of [
    ["hall", "store", "locked", 750, 500],
    ["hall", "cell", "secret", 450, 500],
    ["hall", "cell", "door", 150, 500],
    ["hall", "way", "opening", 900, 750],
    ["way", "vault", "secret", 1500, 750],
  ]) {
    for (const [from, id] of [
      [a, b],
      [b, a],
    ]) {
      areas[from].neighbours.push({ id, via });
      areas[from].doorways.push({ id, via, at: { x, y } });
    }
  }
  return Object.values(areas);
}

test("exits say which door is which, what bars the far end, where the key is, and where stairs lead", async () => {
  const world = await openWorld({ samples: false });
  const order = await orderFor(world, { scene: "None", count: 4, source: "bestiary", told: { theme: "tomb" } });
  const areas = smallLevel().map((area) => ({ ...area, size: { length: 10, width: 10, floor: 100 } }));
  const rooms = order.plan.rooms.map((room, i) => {
    const { id } = areas[i];
    return { ...room, id, name: id, sensed: id === "cell" ? "snoring" : undefined };
  });
  const story = {
    ...order.plan,
    entrances: ["way"],
    threads: [{ kind: "key", from: "vault", to: "store", door: ["store", "hall"] }],
    stairs: [
      { area: "cell", to: "vault" },
      { area: "hall", to: "down" },
    ],
  };
  const pages = await world.run(
    async (context) => {
      const { renderStored } = await sandbox.source("foundry/common/html");
      const views = (await sandbox.source("foundry/world/key/room-view")).roomViews(context);
      return Promise.all(views.map((view) => renderStored("key/room", view)));
    },
    { rules: { level: 1 }, areas, rooms, story },
  );
  const exits = pages.map((html) =>
    [...html.split("hoardwright-exits")[1].matchAll(/<li>.*?<\/li>/gs)].map(([line]) => wordsOf(line)),
  );
  expect(exits[0]).toEqual([
    "North, west end: door to 2 (cell). Through it: snoring.",
    "North, middle: secret door to 2 (cell).",
    "North, east end: locked door to 3 (store). Its key is in 4.",
    "East: opening, then a passage to a secret door into 4 (vault). It is a way out.",
    "Stairs: down.",
  ]);
  expect([exits[1].at(-1), exits[3].at(-1)]).toEqual(["Stairs: to 4 (vault).", "Stairs: to 2 (cell)."]);
  expect(exits[2]).toEqual(["South: locked door to 1 (hall). Its key is in 4."]);
});

describe.each([
  ["ose", 13, { type: "monster", system: { hp: { hd: "2d8+1" }, details: { morale: 8 } } }, "HD 2+1, morale 8", true],
  ["dnd5e", 14, { type: "npc", system: { details: { cr: 0.5 }, attributes: { hp: { max: 11 } } } }, "CR ½, HP 11"],
  ["pf2e", 13, { type: "npc", system: { details: { level: { value: -1 } } } }, "Level −1"],
  ["swade", 14, { type: "npc", system: { wildcard: true, pace: { ground: 6 } } }, "Wild Card, Pace 6"],
])("in %s on v%i", (system, version, sheet, line, hasMorale = false) => {
  test("a room's monsters have a link, their statistics once, and the buttons that the game has", async () => {
    const actors = [{ _id: "aGuard0000000000", name: "Guard", ...sheet }];
    const world = await openWorld({ system, version, documents: { actors } });
    const guardian = { name: "Guard", hd: 2, uuid: "Actor.aGuard0000000000", count: 2 };
    const order = await orderFor(world, { source: "bestiary", choices: { 3: { guardian } } });
    order.plan.rooms = order.plan.rooms.filter(({ number }) => number === 3);
    await world.send("applyKey", order);
    const [{ html }] = keyOf(world).rooms;
    expect(html).toContain("@UUID[Actor.aGuard0000000000]{2 guards}");
    expect(wordsOf(html)).toContain(`Guard: ${line} `);
    expect(wordsOf(html)).not.toContain("2 guards (");
    const buttons = ["reaction", "morale", "reveal", "fight"].map((name) => html.includes(`@Hoardwright[${name}:`));
    expect(buttons).toEqual([true, hasMorale, true, true]);
  });
});

test("a line of treasure counts each kind of coin once", async () => {
  const world = await openWorld({ samples: false });
  const order = await orderFor(world, { scene: "None", count: 1, source: "bestiary" });
  const coins = (coin, quantity, unitValue) => ({ name: coin, coin, quantity, unitValue, weight: 0.02 });
  const lots = [
    { kind: "silver", value: 620, items: [coins("sp", 62, 10)] },
    { kind: "gold", value: 1150, items: [coins("gp", 2, 100), coins("sp", 95, 10)] },
  ];
  const coinage = { cp: 1, sp: 10, gp: 100 };
  order.plan.rooms[0].treasure = { seed: "x", coinage, value: 1770, lots, magic: [], rolls: [] };
  await world.send("applyKey", order);
  expect(wordsOf(keyOf(world).rooms[0].html)).toContain(": 2 gp; 157 sp.");
});

test("the first page of a level of 100 rooms folds away what would make it long", async () => {
  const world = await openWorld({ samples: false });
  const { overview, story } = await stock(world, { scene: "None", count: 100, source: "bestiary", told: {} });
  const unfolded = overview.replace(/<details.*?<\/details>/gs, "");
  expect(story.threads.length).toBeGreaterThan(5);
  expect(/Threads<\/h2>.*?<\/ul>/s.exec(unfolded)[0].match(/<li>/g)).toHaveLength(4);
  expect(overview).toContain(`${story.threads.length - 4} more threads`);
  expect(wordsOf(unfolded).split(" ").length).toBeLessThan(900);
});
