import { afterAll, afterEach, beforeEach } from "vitest";
import { openWorlds, shutDown } from "./world.js";

export { openWorld } from "./world.js";

export const VERSIONS = [13, 14];

let shared = new Set();

beforeEach(() => {
  shared = new Set(openWorlds);
});

// A world opened in a test ends with it; one opened in beforeAll lasts to the end of the file.
afterEach(async () => {
  for (const world of openWorlds) {
    world.failWrite(0);
    await world.settle();
    await (shared.has(world) ? world.check() : world.close());
  }
});

afterAll(shutDown);
