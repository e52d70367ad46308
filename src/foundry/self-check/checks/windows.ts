import { FormWindow } from "../../apps/forms/form-window.js";
import { templatePath } from "../../common/identity.js";
import { pause, type SelfCheck, type SelfChecks } from "../check.js";

/** Milliseconds. Longer than a template takes to draw. */
const HOLD = 200;

/** The least of our windows: a field, on a tab that is not yet chosen. */
class TrialWindow extends FormWindow {
  static override DEFAULT_OPTIONS = { window: { title: "HOARDWRIGHT.SelfCheck.Running" } };
  static override PARTS = { trial: { template: templatePath("self-check/trial") } };

  isHolding = false;
  hasWaited = false;

  get field(): HTMLInputElement | null {
    return this.element.querySelector("input");
  }

  protected read(): void {}

  protected override async _preRender(...args: Parameters<FormWindow["_preRender"]>) {
    await super._preRender(...args);
    if (this.isHolding) await pause(HOLD);
    this.isHolding = false;
  }

  protected override async _onRender(...args: Parameters<FormWindow["_onRender"]>) {
    this.hasWaited = !this.isHolding;
    await super._onRender(...args);
  }
}

function inWindow(holds: (window: TrialWindow) => Promise<boolean>): SelfCheck {
  return async () => {
    const window = await new TrialWindow().render({ force: true });
    return holds(window).finally(() => window.close({ animate: false }));
  };
}

export const WINDOW_CHECKS: SelfChecks = {
  Redraw: inWindow(async (window) => {
    window.typed.set("trial", "typed");
    return (await window.render()).field?.value === "typed";
  }),

  Waiting: inWindow(async (window) => (await Object.assign(window, { isHolding: true }).render()).hasWaited),

  Tabs: inWindow(async (window) => {
    window.changeTab("second", "trial");
    return window.tabGroups.trial === "second" && !!window.field?.classList.contains("active");
  }),
};
