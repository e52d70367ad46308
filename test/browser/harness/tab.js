import { createRequire } from "node:module";
import { BaseTab } from "../../support/tab.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** One user's browser tab. */
export class Tab extends BaseTab {
  evaluate(script, argument) {
    return this.page.evaluate(script, argument);
  }

  async started() {
    await this.page.evaluate(() => sandbox.started);
    await this.world.settle();
    return this;
  }

  async reload() {
    await this.world.without(this, () => this.page.reload());
    await this.started();
  }

  async disconnect({ crash = false } = {}) {
    await this.world.without(this, () => this.page.close(), crash);
    await this.world.settle();
  }

  setTheme(theme) {
    return this.page.evaluate((name) => sandbox.setTheme(name), theme);
  }
  openSidebar(tab) {
    return this.page.click(`#sidebar > nav [data-tab="${tab}"]`);
  }
  importExported(data) {
    return this.run(async (json) => (await sandbox.importExported(JSON.parse(json))).uuid, JSON.stringify(data));
  }

  /** Moves an application, by its id, into a browser window of its own (v14), and gives that window's page. */
  async detach(id) {
    const opened = this.page.waitForEvent("popup");
    await this.run((name) => foundry.applications.instances.get(name).detachWindow(), id);
    return this.world.watch(await opened, "A detached window");
  }

  /** Drops drag data, such as `{ type: "Actor", uuid }`, on a locator. */
  async drop(locator, data) {
    await locator.evaluate((element, json) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", json);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, JSON.stringify(data));
    await this.world.settle();
  }

  /** The serious and critical findings inside `selector`, a line each. */
  async axe(selector = "body") {
    await this.world.settle();
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.addScriptTag({ path: AXE });
    const violations = await this.page.evaluate(
      async (root) => (await window.axe.run(root, { resultTypes: ["violations"] })).violations,
      selector,
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  }

  async screenshot(path, selector) {
    await this.world.settle();
    await (selector ? this.page.locator(selector) : this.page).screenshot({ path });
  }
}
