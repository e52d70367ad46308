import { expect, test } from "vitest";
import { oseMonster } from "./support/own-things.js";
import { openDesk } from "./support/stocking.js";

/** The actors that stocking has brought in from compendia. */
const imported = (world) =>
  world.run(() =>
    game.actors.contents.flatMap(({ name, _stats, system }) =>
      _stats.compendiumSource ? { name, uuid: _stats.compendiumSource, hd: system.hp?.hd } : [],
    ),
  );

test("a compendium of 3,000 is indexed once, and only the monsters that are stocked are loaded", async () => {
  const documents = Array.from({ length: 3000 }, (_, at) => oseMonster(`Grue ${at} x`, 1 + (at % 12)));
  const { world, desk } = await openDesk({ packs: [{ id: "world.grues", type: "Actor", documents }] });
  const reads = () => world.server.reads.filter(({ pack }) => pack === "world.grues");
  await desk.preview({ source: "world.grues", level: 5 });
  await desk.close();
  await desk.preview({ level: 7 });
  expect(reads()).toEqual([expect.objectContaining({ fields: expect.arrayContaining(["system.hp.hd"]) })]);

  await desk.press("onward");
  const monsters = await imported(world);
  expect(monsters.map(({ hd }) => hd)).toContain("7d8");
  const loaded = reads()
    .slice(1)
    .flatMap(({ ids }) => ids.map((id) => `Compendium.world.grues.Actor.${id}`));
  expect(loaded.sort()).toEqual(monsters.map(({ uuid }) => uuid).sort());
});

test.each([
  ["dnd5e", { level: 5 }],
  ["swade", { rank: "novice" }],
])("in %s, the system's own monsters are stocked, to suit the level", async (system, depth) => {
  const { world, desk } = await openDesk({ system });
  await desk.stock(depth);
  const monsters = await imported(world);
  expect(new Set(monsters.map(({ uuid }) => uuid.split(".Actor")[0]))).toEqual(
    new Set([`Compendium.${system}.monsters`]),
  );
  expect(monsters.map(({ name }) => name)).not.toContain("Purple Worm");
});
