import { MODULE_ID } from "../../common/identity.js";
import type { DrawMarker } from "../button.js";
import { keepKeys } from "../keyboard.js";

/** Prints from a frame of its own, so that none of Foundry's interface or styles reach the paper. */
export function printElement(element: Element): void {
  const frame = Object.assign(document.createElement("iframe"), {
    className: "hoardwright-print-frame",
    srcdoc: `<!doctype html><link rel="stylesheet" href="modules/${MODULE_ID}/styles.css">${element.outerHTML}`,
  });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.querySelector(`.${frame.className}`)?.remove();
  document.body.append(frame);
}

export const SHEET_MARKERS: Record<string, DrawMarker> = {
  // Foundry disables every real button on a page of a locked compendium.
  print(element) {
    const sheet = element.closest(".hoardwright-sheet");
    if (!sheet) return;
    const button = Object.assign(document.createElement("a"), { className: "button", role: "button", tabIndex: 0 });
    const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-print", inert: true });
    button.append(icon, element.textContent);
    button.addEventListener("click", () => printElement(sheet));
    button.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      button.click();
    });
    keepKeys(button);
    element.replaceChildren(button);
  },
};
