import { readFileSync } from "node:fs";
import { newWorld } from "../../../sandbox/server/new-world.js";
import { packFromSources } from "../../../sandbox/server/packs.js";
import { asWorld } from "../../support/world.js";
import { Clock } from "./clock.js";
import { rootFile } from "./scope.js";
import { Tab } from "./tab.js";

const LONGEST_AWAITED_TIMER = 2000;

const readJson = (path) => JSON.parse(readFileSync(rootFile(path), "utf8"));
const MANIFEST = { ...readJson("module.json"), version: readJson("package.json").version };

class World extends asWorld(Tab) {
  clock = new Clock();
  /** What the module wrote to the console as errors and warnings. */
  logged = [];
  #storages = new Map();
  #fatalWrite = 0;

  constructor(server) {
    super();
    this.server = server;
  }

  join(user = "Gamemaster") {
    return new Tab(this).open(user);
  }

  /** One user's tabs share a browser; different users do not. */
  storageOf(user) {
    if (!this.#storages.has(user)) this.#storages.set(user, new Map());
    return this.#storages.get(user);
  }

  /** The nth write from now is stored, and the tab that made it crashes before it hears so; 0 calls that off. */
  crashAtWrite(nth) {
    this.#fatalWrite = nth && this.writes.length + nth;
  }

  deliver(tab, id, json) {
    this.server.receive(id, json);
    if (!this.#fatalWrite || this.writes.length < this.#fatalWrite) return;
    this.#fatalWrite = 0;
    tab.crash();
  }

  /** Resolves when no message or short timer is left, nor any that those start. */
  async settle() {
    for (let rounds = 0; rounds < 100; rounds++) {
      const before = this.clock.elapsed;
      await this.clock.run(LONGEST_AWAITED_TIMER);
      if (this.clock.elapsed === before) return;
    }
    throw new Error("The world never became quiet.");
  }

  /** Lets longer timers fall due. */
  async wait(milliseconds) {
    this.clock.schedule(this, milliseconds, () => {});
    await this.clock.run(milliseconds);
    await this.settle();
  }

  leave() {
    this.clock.cancel(() => true);
  }
}

async function ownPacks() {
  const { COMPENDIA } = await import("../../../scripts/packs/index.js");
  return COMPENDIA.map(({ sources, ...pack }) => ({
    ...pack,
    id: `${MANIFEST.id}.${pack.name}`,
    ...packFromSources(sources),
  }));
}

/** Takes the browser harness's options. The module's own compendia, which are slow to make, come on request. */
export async function openWorld({ user = "Gamemaster", modulePacks = false, packs = [], ...options } = {}) {
  const allPacks = [...(modulePacks ? await ownPacks() : []), ...packs];
  const world = new World(newWorld({ ...options, packs: allPacks }, MANIFEST));
  await world.open(user);
  world.check();
  return world;
}
