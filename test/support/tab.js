/** What a tab can do in a browser and in Node alike. Each kind supplies `evaluate`. */
export class BaseTab {
  constructor(world) {
    this.world = world ?? this;
  }

  /** Runs a function in the tab, then waits until every tab is quiet. It sees the tab's globals, not the test's. */
  async run(script, argument) {
    const result = await this.evaluate(script, argument);
    await this.world.settle();
    return result;
  }

  /** The texts shown since the last call, optionally of one type: "info", "warning" or "error". */
  async notifications(type) {
    await this.world.settle();
    const shown = await this.evaluate(() => sandbox.notifications.splice(0));
    return shown.filter((entry) => !type || entry.type === type).map(({ message }) => message);
  }

  scriptDice(faces) {
    return this.evaluate((next) => void sandbox.scriptedDice.splice(0, Infinity, ...next), faces);
  }

  viewScene(name) {
    return this.run(async (scene) => void (await game.scenes.getName(scene).view()), name);
  }

  select(...tokens) {
    return this.run((names) => sandbox.select(...names), tokens);
  }
}
