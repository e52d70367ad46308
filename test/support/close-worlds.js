// Vitest runs this before each test file.
import { afterAll, afterEach, beforeEach } from "vitest";
import { openWorlds } from "./world.js";

let shared = new Set();

beforeEach(() => {
  shared = new Set(openWorlds);
});

/** One world's problems do not keep the others open. */
async function forEachWorld(visit) {
  const outcomes = await Promise.allSettled([...openWorlds].map(visit));
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

// A world opened in a test ends with it; one opened in beforeAll lasts to the end of the file.
afterEach(() =>
  forEachWorld(async (world) => {
    world.failWrite(0);
    await world.settle();
    await (shared.has(world) ? world.check() : world.close());
  }),
);

afterAll(() => forEachWorld((world) => world.close()));
