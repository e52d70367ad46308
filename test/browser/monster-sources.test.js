import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import { idOf, oseMonster, table, tableUuid } from "./support/own-things.js";
import { openDesk, recordOf } from "./support/stocking.js";

const stocked = async (world) => (await recordOf(world)).rooms.flatMap(({ monsters }) => monsters);
const namesOf = (monsters) => [...new Set(monsters.map(({ name }) => name))].sort();

describe.each(VERSIONS)("monsters in v%i", (version) => {
  test("come from a compendium of 3,000, which is indexed once and of which only those stocked are loaded", async () => {
    const documents = Array.from({ length: 3000 }, (_, at) => oseMonster(`Grue ${at} x`, 1 + (at % 12)));
    const { world, desk } = await openDesk({ version, packs: [{ id: "world.grues", type: "Actor", documents }] });
    const reads = () => world.server.reads.filter(({ pack }) => pack === "world.grues");
    await desk.preview({ source: "world.grues", level: 5 });
    await desk.close();
    await desk.preview({ level: 7 });
    expect(reads()).toEqual([expect.objectContaining({ fields: expect.arrayContaining(["system.hp.hd"]) })]);

    await desk.press("onward");
    const monsters = await stocked(world);
    expect(new Set(monsters.map(({ hd }) => hd))).toEqual(new Set([7]));
    const loaded = reads()
      .slice(1)
      .flatMap(({ ids }) => ids.map((id) => `Compendium.world.grues.Actor.${id}`));
    expect(loaded.sort()).toEqual([...new Set(monsters.map(({ uuid }) => uuid))].sort());
  });

  test("come from a folder and its subfolders, or from a table whatever their level", async () => {
    const folder = (name, parent) => ({ _id: idOf(name), name, type: "Actor", folder: parent && idOf(parent) });
    const folders = [folder("Crypt"), folder("Lower", "Crypt"), folder("Town")];
    const actors = [
      oseMonster("Grue", 1, { folder: idOf("Lower") }),
      oseMonster("Merman", 1, { folder: idOf("Crypt") }),
      oseMonster("Riddle", 1, { folder: idOf("Crypt"), system: {} }),
      oseMonster("Cat", 1, { folder: idOf("Town") }),
      oseMonster("Snark", 9),
    ];
    const tables = [table("Mine", [`Actor.${idOf("Snark")}`, "2d4 ghouls"]), table("Loop", [tableUuid("Loop")])];
    const { world, desk } = await openDesk({ version, documents: { folders, actors, tables } });
    await desk.preview({ source: `Folder.${idOf("Town")}` });
    expect(await desk.problem("source")).toContain("no monster");
    await desk.choose("source", tableUuid("Loop"));
    expect(await desk.problem("source")).toContain("“Loop” draws on itself");

    await desk.choose("source", { label: "Crypt" });
    await desk.press("onward");
    const key = Object.values(await desk.key()).join();
    expect([/Grue/.test(key), /merm[ae]n|riddle|snark/i.test(key)]).toEqual([true, false]);

    await desk.close();
    await desk.stock({ source: tableUuid("Mine") });
    const kinds = new Set((await stocked(world)).map(({ name, hd, uuid }) => `${name} ${hd} ${uuid}`));
    expect(kinds).toEqual(new Set([`Snark 9 Actor.${idOf("Snark")}`, "ghouls 2 undefined"]));
  });
});

test.each([
  ["dnd5e", { level: 5 }, "Troll"],
  ["swade", { rank: "novice" }, "Orc"],
])("in %s, the system's own monsters are the default", async (system, depth, typical) => {
  const { world, desk } = await openDesk({ system });
  await desk.stock(depth);
  expect((await recordOf(world)).source).toBe("system");
  const monsters = await stocked(world);
  expect(monsters.filter(({ uuid }) => !uuid?.startsWith(`Compendium.${system}.monsters.`))).toEqual([]);
  const listed = await world.run(
    () => game.tables.find(({ name }) => name.startsWith("Monsters of")).toObject().results,
  );
  expect(namesOf(listed)).toContain(typical);
  expect(namesOf(listed)).not.toContain("Purple Worm");
});

test("a system that we cannot read starts with the bestiary", async () => {
  const { desk } = await openDesk({ system: "homebrew" });
  await desk.open();
  await desk.press("step-setUp");
  expect(await desk.control("source").inputValue()).toBe("bestiary");
});
