// Foundry's links cannot be reached with Tab, and a page is drawn afresh whenever its journal changes.
import type { DrawMarker } from "../button.js";
import { keepKeys } from "../keyboard.js";

const keepingKeys = new WeakSet<HTMLElement>();

/** The marker whose control has the focus, or had it until its page was drawn again. */
let focused: string | undefined;

/** Lets the page or card that has these markers be worked by keyboard. */
export function byKeyboard(markers: Record<string, DrawMarker>): Record<string, DrawMarker> {
  const entries = Object.entries(markers).map(([name, draw]): [string, DrawMarker] => [
    name,
    async (element, argument) => {
      await draw(element, argument);
      reachLinksAround(element);
      keepFocusIn(element, `${name}:${argument}`);
    },
  ]);
  return Object.fromEntries(entries);
}

function reachLinksAround(element: HTMLElement): void {
  const around = element.closest<HTMLElement>("[data-page-id], [data-message-id]");
  if (!around) return;
  if (!keepingKeys.has(around)) keepKeys(around);
  keepingKeys.add(around);
  for (const link of around.querySelectorAll<HTMLElement>("a[data-link]:not([tabindex])")) {
    Object.assign(link, { tabIndex: 0, role: "link" });
    link.addEventListener("keydown", ({ key }) => key === "Enter" && link.click());
  }
}

function keepFocusIn(element: HTMLElement, marker: string): void {
  const control = element.querySelector<HTMLElement>("button, input");
  if (!control) return;
  const { activeElement, body } = element.ownerDocument;
  if (focused === marker && activeElement === body) control.focus({ preventScroll: true });
  control.addEventListener("focus", () => (focused = marker));
  // Some browsers blur a control as it is removed, which shows only afterwards.
  control.addEventListener("blur", () => queueMicrotask(() => control.isConnected && (focused = undefined)));
}
