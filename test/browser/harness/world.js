import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { startSandbox } from "../../../sandbox/server/server.js";
import { launchBrowser } from "./browser.js";
import { Tab } from "./tab.js";

const PATIENCE = 30_000;

const sandboxes = new Map();
let browser;

export const openWorlds = new Set();

/** A world of its own. It is also the first tab, so `world.page` and `world.run` are that user's. */
class World extends Tab {
  #name = randomUUID();
  #contexts = new Map();
  #tabs = new Set();
  #problems = [];

  constructor(sandbox, { theme = "dark", ...options }) {
    super();
    this.world = this;
    this.server = sandbox.createWorld(this.#name, options);
    this.address = `${sandbox.url}?world=${this.#name}&theme=${theme}`;
  }

  /** Every batched write so far: `{ action, type, parent, data, options, userId, failed }`. */
  get writes() {
    return this.server.writes;
  }

  async open(tab, user) {
    if (!this.server.setup.data.users.some(({ name }) => name === user)) throw new Error(`There is no user "${user}".`);
    // One user's tabs share a browser; different users do not.
    if (!this.#contexts.has(user))
      this.#contexts.set(user, (await browser).newContext({ viewport: { width: 1366, height: 768 } }));
    const page = (tab.page = await (await this.#contexts.get(user)).newPage());
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.#problems.push(`${user}: ${error.stack ?? error.message}`));
    page.on(
      "console",
      (message) => message.text().includes("Sandbox violation") && this.#problems.push(`${user}: ${message.text()}`),
    );
    page.on(
      "response",
      (response) => response.status() === 404 && this.#problems.push(`${user}: nothing at ${response.url()}`),
    );
    await page.goto(`${this.address}&user=${encodeURIComponent(user)}`);
    this.#tabs.add(tab);
    return tab.started();
  }

  join(user = "Gamemaster") {
    return this.open(new Tab(this), user);
  }

  /** Takes a tab off the server by `leave`, and counts it again if its page lives on. */
  async without(tab, leave, crash = false) {
    const id = await tab.page.evaluate(() => sandbox.connection.tab);
    this.#tabs.delete(tab);
    await tab.page.evaluate((abrupt) => sandbox.hangUp(abrupt), crash);
    await leave();
    while (this.server.tabs.has(id)) await nextTurn();
    if (!tab.page.isClosed()) this.#tabs.add(tab);
  }

  /** Resolves when no tab has a request, render or short timer under way and all have heard everything. */
  async settle() {
    const deadline = Date.now() + 2 * PATIENCE;
    while (Date.now() < deadline) {
      const tabs = [...this.#tabs].filter(({ page }) => !page.isClosed());
      const states = await Promise.all(
        tabs.map(({ page }) => page.evaluate(() => sandbox.idle().then(() => sandbox.connection))),
      );
      if (states.every(({ tab, eventsSeen }) => eventsSeen === this.server.eventsSentTo(tab))) return;
    }
    throw new Error("The world never became quiet.");
  }

  async writesDuring(action) {
    await this.settle();
    const before = this.writes.length;
    await action();
    await this.settle();
    return this.writes.slice(before);
  }

  failWrite(nth) {
    this.server.failWrite(nth);
  }

  /** Hands over the violations and page errors so far, which then no longer fail the test. */
  takeProblems() {
    return this.#problems.splice(0);
  }

  check() {
    const problems = this.takeProblems();
    if (problems.length > 0) throw new Error([...new Set(problems)].join("\n\n"));
  }

  async close() {
    if (!openWorlds.delete(this)) return;
    const problems = this.takeProblems();
    for (const context of this.#contexts.values()) await (await context).close();
    this.#problems = problems;
    this.check();
  }
}

export async function openWorld({ moduleFolder = "dist", user = "Gamemaster", ...options } = {}) {
  browser ??= launchBrowser();
  if (!sandboxes.has(moduleFolder)) sandboxes.set(moduleFolder, startSandbox({ moduleFolder }));
  const world = new World(await sandboxes.get(moduleFolder), options);
  openWorlds.add(world);
  await world.open(world, user);
  world.check();
  return world;
}

export async function shutDown() {
  try {
    for (const world of openWorlds) await world.close();
  } finally {
    await (await browser)?.close();
    for (const sandbox of sandboxes.values()) (await sandbox).close();
  }
}
