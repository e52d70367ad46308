import { askTabs, PATIENCE } from "../../commands/channel.js";
import type { SelfChecks } from "../check.js";

/** A key that nothing is bound to. */
const UNUSED_KEY = { key: "F19", code: "F19", bubbles: true };

function foundryHearsKeyFrom(element: HTMLElement): boolean {
  element.dispatchEvent(new KeyboardEvent("keydown", UNUSED_KEY));
  const isHeard = game.keyboard.downKeys.has(UNUSED_KEY.code);
  element.dispatchEvent(new KeyboardEvent("keyup", UNUSED_KEY));
  return isHeard;
}

export const INTERFACE_CHECKS: SelfChecks = {
  async Directories() {
    const tabs = [ui.journal, ui.tables].flatMap((tab) => (tab?.rendered ? tab.element : []));
    return tabs.length > 0
      ? tabs.every((tab) => tab.querySelector(".header-actions .hoardwright-launchers"))
      : undefined;
  },

  async Keys() {
    const element = document.body.appendChild(document.createElement("div"));
    const isHeardAtAll = foundryHearsKeyFrom(element);
    element.addEventListener("keydown", (event) => event.stopPropagation());
    const isKept = !foundryHearsKeyFrom(element);
    element.remove();
    return isHeardAtAll ? isKept : undefined;
  },

  async SecondTab({ hasSecondTab }) {
    if (!hasSecondTab) return undefined;
    return !!(await askTabs({ type: "call", ticket: foundry.utils.randomID(), anyTab: true }, PATIENCE.long / 3));
  },
};
