// The GM's own tables and compendia, read in the Node stand-in for Foundry. Its tabs run the source.
import { cpuTimeOf, type Figure, fromTests } from "./measure.js";

const { openWorld } = await fromTests("commands/harness/index");

/** About the longest that a window may take to open. */
const PROMPT_MS = 1000;

/** Milliseconds to read a table for the first time, and then again. */
async function tableTimes(length: number) {
  const results = Array.from({ length }, (_, at) => ({
    type: "text",
    name: `2d6 pelts of beast ${at} (${1 + (at % 90)} gp each)`,
    range: [at + 1, at + 1],
  }));
  const _id = "pelts".padEnd(16, "0");
  const world = await openWorld({ documents: { tables: [{ _id, name: "Pelts", formula: `1d${length}`, results }] } });
  await world.send("useTable", { slot: "goods-furs", uuid: `RollTable.${_id}` });
  const read = () =>
    world.run(`() => sandbox.source("foundry/world/tables/own-tables").then((m) => m.loadTables()).then(() => {})`);
  const times = { first: await cpuTimeOf(read), again: await cpuTimeOf(read) };
  await world.close();
  return times;
}

async function monsterTime(length: number): Promise<number> {
  const kinds = ["Orc", "Cave Spider", "Skeleton", "Wolf", "Fire Drake", "Grue"];
  const documents = Array.from({ length }, (_, at) => ({
    _id: String(at).padStart(16, "m"),
    name: `${kinds[at % kinds.length]} of Vale ${at}`,
    type: "npc",
    system: { details: { cr: at % 20, type: { value: "monstrosity" } }, attributes: { hp: { formula: "4d8" } } },
  }));
  const world = await openWorld({ system: "dnd5e", packs: [{ id: "world.many", type: "Actor", documents }] });
  const time = await cpuTimeOf(() => world.call("foundry/world/monsters/sources", "loadMonsters", "world.many"));
  const loaded = world.server.reads.some(({ ids }: { ids?: string[] }) => ids);
  await world.close();
  return loaded ? Infinity : time;
}

export async function benchOwnThings(): Promise<Figure[]> {
  const [small, large] = [await tableTimes(1000), await tableTimes(10_000)];
  return [
    { name: "Reading a table of 10,000 rows, against 1,000", ratio: large.first / small.first, target: 12 },
    { name: `Reading 1,000 rows, against ${PROMPT_MS} ms`, ratio: small.first / PROMPT_MS, target: 1 },
    { name: "Using a table again, against reading it", ratio: large.again / large.first, target: 0.02 },
    {
      name: `3,000 monsters from an index alone, against ${PROMPT_MS} ms`,
      ratio: (await monsterTime(3000)) / PROMPT_MS,
      target: 1,
    },
  ];
}
