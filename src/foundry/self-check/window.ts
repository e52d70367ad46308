import { ModuleWindow } from "../apps/window.js";
import { guarded, notify } from "../common/errors.js";
import { t } from "../common/i18n.js";
import { templatePath } from "../common/identity.js";
import { WINDOW_CHECKS } from "./checks/windows.js";
import { reportOf, summaryOf } from "./report.js";
import { type Result, runSelfCheck } from "./run.js";

const ICONS = { passed: "fa-check", failed: "fa-xmark", untried: "fa-minus" };
const WORST_FIRST = ["failed", "untried", "passed"];

function lineOf({ check, outcome, error }: Result) {
  const words = `SelfCheck.Checks.${check}`;
  const advice = outcome === "passed" ? "" : t(`${words}.${outcome === "failed" ? "Otherwise" : "Untried"}`);
  const state = t(`SelfCheck.Outcome.${outcome}`);
  return { check, outcome, state, icon: ICONS[outcome], claim: t(`${words}.Claim`), advice, error };
}

export class HoardwrightSelfCheck extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-self-check",
    window: { title: "HOARDWRIGHT.SelfCheck.Title", icon: "fa-solid fa-stethoscope" },
    position: { width: 620, height: 640 },
    actions: { run: guarded(HoardwrightSelfCheck.#run), copy: guarded(HoardwrightSelfCheck.#copy) },
  };

  static override PARTS = {
    check: { template: templatePath("self-check/window"), scrollable: [".hoardwright-checks"] },
  };

  #results: Result[] = [];
  #isRunning = false;
  #hasSecondTab = false;

  protected override async _prepareContext() {
    const isDone = !this.#isRunning && this.#results.length > 0;
    const worstFirst = (a: Result, b: Result) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome);
    return {
      isRunning: this.#isRunning,
      hasSecondTab: this.#hasSecondTab,
      lines: (isDone ? this.#results.toSorted(worstFirst) : this.#results).map(lineOf),
      summary: isDone && summaryOf(this.#results),
      report: isDone && reportOf(this.#results),
    };
  }

  static async #run(this: HoardwrightSelfCheck) {
    if (this.#isRunning) return;
    this.#hasSecondTab = this.element.querySelector("[name=secondTab]:checked") !== null;
    this.#results = [];
    this.#isRunning = true;
    try {
      await this.render();
      const show = (result: Result) => {
        this.#results.push(result);
        return this.render();
      };
      await runSelfCheck(this.#hasSecondTab, { checks: WINDOW_CHECKS, show });
    } finally {
      this.#isRunning = false;
      await this.render({ force: true });
    }
  }

  static async #copy(this: HoardwrightSelfCheck) {
    await game.clipboard.copyPlainText(reportOf(this.#results));
    notify("info", t("SelfCheck.Copied"));
  }
}
