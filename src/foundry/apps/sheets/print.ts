import { MODULE_ID } from "../../common/identity.js";
import { type DrawMarker, iconButton } from "../button.js";

/** Prints from a frame of its own, so that none of Foundry's interface or styles reach the paper. */
function printSheet(sheet: Element): void {
  const frame = Object.assign(document.createElement("iframe"), {
    className: "hoardwright-print-frame",
    srcdoc: `<!doctype html><link rel="stylesheet" href="modules/${MODULE_ID}/styles.css">${sheet.outerHTML}`,
  });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.querySelector(`.${frame.className}`)?.remove();
  document.body.append(frame);
}

export const SHEET_MARKERS: Record<string, DrawMarker> = {
  print(element) {
    const sheet = element.closest(".hoardwright-sheet");
    if (sheet) element.replaceChildren(iconButton("fa-print", element.textContent, () => printSheet(sheet)));
  },
};
