export const VERSIONS = [13, 14];

export const openWorlds = new Set();

/** A world is also its first tab, so `world.run` is that user's. Each kind supplies `server`, `settle` and `leave`. */
export const asWorld = (Tab) =>
  class extends Tab {
    problems = [];

    constructor() {
      super();
      openWorlds.add(this);
    }

    /** The server's copy of the world, by collection: `actors`, `scenes`, `journal`, `messages` and so on. */
    get stored() {
      return this.server.setup.data;
    }

    /** Every batched write so far: `{ action, type, parent, data, options, userId, failed, bytes }`. */
    get writes() {
      return this.server.writes;
    }

    /** A copy to open again, as `openWorld({ saved })`. */
    save() {
      const { version, system, data } = this.server.setup;
      return structuredClone({ version, system, data });
    }

    userId(name) {
      const user = this.stored.users.find((one) => one.name === name);
      if (!user) throw new Error(`There is no user "${name}".`);
      return user._id;
    }

    async writesDuring(action) {
      await this.settle();
      const before = this.writes.length;
      await action();
      await this.settle();
      return this.writes.slice(before);
    }

    async bytesDuring(action) {
      return (await this.writesDuring(action)).reduce((sum, { bytes }) => sum + bytes, 0);
    }

    failWrite(nth) {
      this.server.failWrite(nth);
    }

    /** Hands over the violations and uncaught errors so far, which then no longer fail the test. */
    takeProblems() {
      return this.problems.splice(0);
    }

    check() {
      const problems = this.takeProblems();
      if (problems.length > 0) throw new Error([...new Set(problems)].join("\n\n"));
    }

    async close() {
      if (!openWorlds.delete(this)) return;
      const problems = this.takeProblems();
      await this.leave();
      this.problems = problems;
      this.check();
    }
  };
