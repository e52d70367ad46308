import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { startSandbox } from "../../../sandbox/server/server.js";
import { asWorld, openWorlds } from "../../support/world.js";
import { closeBrowser, takeProfile } from "./profiles.js";
import { Tab } from "./tab.js";

const PATIENCE = 30_000;

const sandboxes = new Map();

class World extends asWorld(Tab) {
  #name = randomUUID();
  #profiles = new Map();
  #tabs = new Set();
  #forget;

  constructor(sandbox, { theme = "dark", ...options }) {
    super();
    this.server = sandbox.createWorld(this.#name, options);
    this.#forget = () => sandbox.forgetWorld(this.#name);
    this.address = `${sandbox.url}?world=${this.#name}&theme=${theme}`;
  }

  async open(tab, user) {
    this.userId(user);
    // One user's tabs share a browser; different users do not.
    if (!this.#profiles.has(user)) this.#profiles.set(user, takeProfile());
    const page = (tab.page = await (await this.#profiles.get(user)).page());
    this.watch(page, user);
    await page.goto(`${this.address}&user=${encodeURIComponent(user)}`);
    this.#tabs.add(tab);
    return tab.started();
  }

  /** Counts a page's errors, violations and missing files as problems. */
  watch(page, user) {
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.problems.push(`${user}: ${error.stack ?? error.message}`));
    page.on(
      "console",
      (message) => message.text().includes("Sandbox violation") && this.problems.push(`${user}: ${message.text()}`),
    );
    page.on(
      "response",
      (response) => response.status() === 404 && this.problems.push(`${user}: nothing at ${response.url()}`),
    );
    return page;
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

  async leave() {
    for (const profile of this.#profiles.values()) await (await profile).release();
    this.#forget();
  }
}

export async function openWorld({ moduleFolder = "dist", user = "Gamemaster", ...options } = {}) {
  if (!sandboxes.has(moduleFolder)) sandboxes.set(moduleFolder, startSandbox({ moduleFolder, unchanging: true }));
  const world = new World(await sandboxes.get(moduleFolder), options);
  await world.open(world, user);
  world.check();
  return world;
}

export async function shutDown() {
  try {
    for (const world of openWorlds) await world.close();
  } finally {
    await closeBrowser();
    for (const sandbox of sandboxes.values()) (await sandbox).close();
    sandboxes.clear();
  }
}
