import { runInContext } from "node:vm";
import { BaseTab } from "../../support/tab.js";
import { newScope } from "./scope.js";
import { inSource, SCRIPTS } from "./scripts.js";

const LONGEST_WAIT = 10 * 60_000;

const describe = (error) => inSource(String(error?.stack ?? error));

/** One user's tab, with a copy of the host and of the module to itself. */
export class Tab extends BaseTab {
  #user;
  #scope;
  #id;

  async open(user) {
    const { world } = this;
    const userId = world.userId(user);
    const reportError = (error) => void world.problems.push(`${user}: ${describe(error)}`);
    const schedule = (delay, task) =>
      world.clock.schedule(scope, delay, () => {
        try {
          if (this.#scope === scope) task();
        } catch (error) {
          reportError(error);
        }
      });
    const logError = (...parts) => {
      const text = parts.map(describe).join(" ");
      if (text.includes("Sandbox violation")) reportError(text);
      else world.logged.push(text);
    };
    const scope = newScope({ clock: world.clock, schedule, stored: world.storageOf(user), logError, reportError });
    this.#user = user;
    this.#scope = scope;

    const dial = (id, receive) => {
      this.#id = id;
      world.server.join({ id, userId, send: (json) => schedule(0, () => receive(json)) });
      return {
        send: (json) => world.clock.schedule(world, 0, () => world.deliver(this, id, json)),
        close: () => world.clock.schedule(world, 0, () => world.server.leave(id)),
      };
    };
    for (const script of SCRIPTS) script.runInContext(scope);
    const started = scope.sandbox.start({ dial, loadModule: () => scope.sandbox.source("module") });
    await this.#outcomeOf(started);
    await world.settle();
    return this;
  }

  async evaluate(script, argument) {
    if (!this.#scope) throw new Error("The tab is closed: reload it first.");
    const copy = argument === undefined ? undefined : this.#scope.JSON.parse(JSON.stringify(argument));
    const run = runInContext(`(async (argument) => (${script})(argument))`, this.#scope);
    return structuredClone(await this.#outcomeOf(run(copy)));
  }

  /** Calls what a file of src/ exports: `call("foundry/world/monsters/party", "partyLevel", ...args)`. */
  call(path, name, ...args) {
    return this.run(async (to) => (await sandbox.source(to.path))[to.name](...to.args), { path, name, args });
  }

  /** Sends a command, as this tab's user. */
  send(name, ...input) {
    return this.call("foundry/commands/send", "send", name, ...input);
  }

  /** Stops the tab where it stands. */
  crash() {
    const scope = this.#scope;
    this.#scope = undefined;
    this.world.clock.cancel(({ owner }) => owner === scope);
    this.world.server.leave(this.#id);
  }

  async disconnect({ crash = false } = {}) {
    if (this.#scope && !crash) {
      this.#scope.sandbox.hangUp(false);
      await this.world.clock.run(0, () => !this.world.server.tabs.has(this.#id));
    }
    this.crash();
    await this.world.settle();
  }

  async reload() {
    await this.disconnect();
    await this.open(this.#user);
  }

  async #outcomeOf(promise) {
    const scope = this.#scope;
    let outcome;
    void Promise.allSettled([promise]).then(([settled]) => (outcome = settled));
    await this.world.clock.run(LONGEST_WAIT, () => outcome || this.#scope !== scope);
    if (!outcome) throw new Error(this.#scope === scope ? "The call waits for what never comes." : "The tab crashed.");
    if (outcome.status === "fulfilled") return outcome.value;
    if (outcome.reason?.stack) outcome.reason.stack = describe(outcome.reason);
    await this.world.settle();
    throw outcome.reason;
  }
}
