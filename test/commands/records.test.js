import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";

/** Reads an envelope as a record whose third version has two migrations behind it. */
const read = (world, envelope) =>
  world.run(async (stored) => {
    const { flagRecord } = await sandbox.source("foundry/records/record");
    const { pointSchema } = await sandbox.source("rooms/area");
    const migrations = { 1: (x) => [x, 0], 2: ([x, y]) => ({ x, y }) };
    const record = flagRecord({ key: "spot", version: 3, schema: pointSchema, migrations });
    return record.read({ name: "Cellar", flags: { hoardwright: { spot: stored } } });
  }, envelope);

test("a record is migrated on reading, from whichever version it has, and nothing is written", async () => {
  const world = await openWorld();
  expect(await read(world, { version: 1, json: "7" })).toEqual({ x: 7, y: 0 });
  expect(await read(world, { version: 2, json: "[7,8]" })).toEqual({ x: 7, y: 8 });
  expect(await read(world, { version: 3, json: '{"x":1,"y":2}' })).toEqual({ x: 1, y: 2 });
  expect(world.writes).toEqual([]);
});

test("a damaged or newer record is refused by name", async () => {
  const world = await openWorld();
  const damaged = [{ version: 2, json: "7" }, { version: 0, json: "7" }, { version: 3, json: "{" }, "text"];
  for (const envelope of damaged) await expect(read(world, envelope)).rejects.toThrow(/Cellar \(spot\) is damaged/);
  await expect(read(world, { version: 4 })).rejects.toThrow("later release");
});
