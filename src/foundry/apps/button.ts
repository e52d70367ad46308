import { guarded, requireGM } from "../common/errors.js";
import { keepKeys } from "./keyboard.js";

/** Fills a marker's element, which holds its label. It runs for GMs, each time that the page or card is shown. */
export type DrawMarker = (element: HTMLElement, argument: string) => unknown;

/** `icon` is a Font Awesome name such as `fa-coins`. */
export function drawnAsButton(icon: string, press: (argument: string) => unknown): DrawMarker {
  return (element, argument) => {
    const label = element.textContent.trim();
    element.replaceChildren(iconButton(icon, label, () => press(argument)));
  };
}

/** A button that ignores further clicks until its action has finished. */
export function iconButton(icon: string, label: string, press: () => unknown): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), label);
  keepKeys(button);
  const run = guarded(() => (requireGM(), press()));
  button.addEventListener("click", async (event) => {
    if (button.ariaBusy || isSecondClick(event)) return;
    button.ariaBusy = "true";
    await run();
    button.ariaBusy = null;
  });
  return button;
}

/** The second click of a double click lands on whatever button the first one drew there, so most buttons ignore it. */
export function isSecondClick({ detail }: UIEvent): boolean {
  return detail > 1;
}
