import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { openTreasure, textsOf, treasureWindow } from "./support/treasure.js";

const MANUAL = readFileSync("docs/dev/api.md", "utf8");

function runMacro(tab, heading) {
  const [, command] = new RegExp(`### ${heading}\\n[^]*?\`\`\`js\\n([^]*?)\`\`\``).exec(MANUAL);
  return tab.run(async (data) => void (await (await globalThis.Macro.create(data)).execute()), {
    name: heading,
    type: "script",
    command,
  });
}

/** Runs `script(api)` in the page. A rejection comes back as its message. */
function call(tab, script) {
  return tab.run(`(async () => (${script})(game.modules.get("hoardwright").api))().catch((error) => error.message)`);
}

async function ambush(options) {
  const world = await openWorld(options);
  await world.viewScene("Roadside Ambush");
  await world.select("Orc", "White Dragon", "Brannoc");
  return world;
}

describe.each(VERSIONS)("v%i", (version) => {
  test("the manual's three macros run as printed", async () => {
    const world = await ambush({ version });
    await runMacro(world, "Loot the selected tokens");
    const [card] = await world.run(() => game.messages.map(({ whisper, content }) => ({ whisper, content })));
    expect(card.whisper).toHaveLength(3);
    expect(card.content).toMatch(/On the bodies[^]*shares \(d6\):( \d){9}; seed/);

    await runMacro(world, "A clue in every hoard");
    await runMacro(world, "A vault to search piece by piece");
    const table = await world.run(() => game.tables.getName("The lower vault").toObject());
    expect(table.replacement).toBe(false);
    expect(table.results.map(({ name }) => name)).toEqual(
      expect.arrayContaining([expect.stringMatching(/,000 sp$/), "token stamped with a red eye"]),
    );
  });

  test("the API is what the manual lists, and the engine's contract holds in it", async () => {
    const world = await openWorld({ version, samples: false });
    const listed = [...MANUAL.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
    expect((await call(world, (api) => Object.keys(api))).sort()).toEqual([...listed, "InputError"].sort());
    expect(await call(world, (api) => api.rollHoard({ method: "tally", points: 70 }).value)).toBe(70);
  });

  test("rollFor takes actors or tokens, follows the settings, and writes nothing", async () => {
    const json = JSON.stringify({ shareValue: 10, precious: "flat" });
    const world = await ambush({ version, settings: { "hoardwright.options-shares": { version: 1, json } } });
    const [actor, token, document, depth] = await call(world, (api) => {
      const placed = canvas.tokens.controlled.find(({ name }) => name === "White Dragon");
      const rolls = [game.actors.getName("White Dragon"), placed, placed.document].map((dragon) =>
        api.rollFor([dragon], { seed: "frost" }),
      );
      return Promise.all([...rolls, api.rollFor([placed], { method: "depth", level: 1 })]);
    });
    expect([actor.value, token, document]).toEqual([6 * 6 * 10 * 100, actor, actor]);
    expect(depth.lots[0].value).toBeLessThanOrEqual(1200 * 10);
    expect(world.writes).toEqual([]);
  });

  test("the windows open on given monsters, a given hoard or a scene", async () => {
    const world = await ambush({ version });
    const window = treasureWindow(world);
    await call(world, (api) => api.openTreasure({ actors: [game.actors.getName("Ogre")] }));
    expect(await window.rows()).toEqual(["1 Ogre 4 KLRSVZ"]);
    await call(world, (api) => api.openTreasure({ hoard: api.rollHoard({ method: "tally", points: 70 }) }));
    expect(await window.total()).toBe("$70");
    await call(world, async (api) => void (await api.openStocking(game.scenes.getName("The Salt Vaults"))));
    expect(await world.page.locator(".application.hoardwright").count()).toBe(2);
  });

  test("bad calls name their cause and write nothing", async () => {
    const vague = { name: "Thing", type: "monster", system: { hp: { hd: "lots" } } };
    const world = await openWorld({ version, documents: { actors: [vague] } });
    const player = await world.join("Player");
    const save = (api) => api.saveHoard(api.rollHoard({ method: "depth", level: 1 }), { to: "chat" });
    for (const [tab, script, message] of [
      [world, (api) => api.rollFor([]), "No monster"],
      [world, (api) => api.rollFor(game.actors.getName("Orc")), "monsters takes a list"],
      [world, (api) => api.rollFor([game.actors.getName("Thing")]), "No Hit Dice are known for Thing"],
      [world, (api) => api.rollFor([game.actors.getName("Thing")], { method: "tally" }), "known for Thing"],
      [world, (api) => api.rollFor([game.actors.getName("Orc")], { method: "loot" }), "method takes shares"],
      [world, (api) => api.openTreasure({ actors: "Orc" }), "actors takes a list"],
      [world, (api) => api.saveHoard({}, { to: "chat" }), "seed takes text"],
      [world, (api) => api.saveHoard({}, { to: "disk" }), "to takes journal, table or chat"],
      [player, save, "Only a GM"],
      [player, (api) => api.openTreasure(), "Only a GM"],
    ]) {
      expect(await call(tab, script)).toContain(message);
    }
    expect(world.writes).toEqual([]);
  });

  test("the hook changes a copy, which is added up again or refused", async () => {
    const world = await openWorld({ version, system: "swade" });
    await world.run(() => {
      globalThis.seen = [];
      Hooks.on("hoardwright.preWriteHoard", ({ lots }, context) => {
        globalThis.seen.push(context);
        lots[0].items.push({ name: "tithe", quantity: context.to === "table" ? -1 : 1, unitValue: 5, weight: 0 });
      });
    });
    const window = await openTreasure(world);
    await window.roll({ device: "never", diceCount: 1, realDice: true, faces: "6" });
    await window.save("chat");
    await window.save("players");
    expect(await textsOf(world.page.locator(".hoardwright-hoard p > strong"))).toEqual(["$65", "$65"]);
    expect(await window.total()).toBe("$60");
    expect(await window.save("table")).toEqual([]);
    expect(await world.notifications("warning")).toEqual([expect.stringContaining("quantity takes a whole number")]);
    const seen = await world.run(() => globalThis.seen);
    expect(seen).toEqual(["chat", "chat", "table"].map((to) => ({ to, name: "Treasure" })));
  });
});

test("in swade, rollFor adds up combat values for the tally", async () => {
  const world = await openWorld({ system: "swade" });
  const [one, three] = await call(world, (api) =>
    Promise.all([1, 3].map((count) => api.rollFor(Array(count).fill(game.actors.getName("Orc")), { method: "tally" }))),
  );
  expect([one.value > 0, three.value]).toEqual([true, 3 * one.value]);
});
