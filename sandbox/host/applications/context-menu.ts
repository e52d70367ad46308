import { i18n } from "../core/i18n.js";
import { isV14 } from "../core/session.js";
import { allowKeys } from "../core/violation.js";
import { h, icon } from "./dom.js";

type Test = boolean | ((row: HTMLElement) => boolean);

export interface MenuItem {
  label: string;
  icon?: string;
  run(event: MouseEvent): unknown;
}

export interface ContextEntry {
  icon?: string;
  name?: string;
  condition?: Test;
  callback?(row: HTMLElement): unknown;
  label?: string;
  visible?: Test;
  onClick?(event: MouseEvent, row: HTMLElement): unknown;
}

export function showMenu(items: MenuItem[], anchor: Element): void {
  document.querySelector("#context-menu")?.remove();
  if (items.length === 0) return;
  const rows = items.map(({ label, icon: classes, run }) => {
    const click = (event: MouseEvent) => (menu.remove(), run(event));
    return h("button.context-item", { type: "button", role: "menuitem", click }, icon(classes), i18n.localize(label));
  });
  // Some browsers dismiss an automatic popover when the right button that opened it comes up.
  const menu = h("div", { id: "context-menu", role: "menu", popover: "manual" }, ...rows);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && menu.remove());
  addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || menu.remove(), { once: true });
  document.body.append(menu);
  menu.showPopover();
  const { left, bottom } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight)}px`;
  rows[0]?.focus();
}

/** Each version takes only its own form of entry. */
export function contextItems(entries: ContextEntry[], row: HTMLElement): MenuItem[] {
  return entries.flatMap((entry) => {
    allowKeys(
      "A context menu entry",
      entry,
      `icon group classes ${isV14() ? "label visible onClick" : "name condition callback"}`,
    );
    const test = entry.visible ?? entry.condition ?? true;
    if (!(typeof test === "function" ? test(row) : test)) return [];
    const run = (event: MouseEvent) => (isV14() ? entry.onClick?.(event, row) : entry.callback?.(row));
    return [{ label: entry.label ?? entry.name ?? "", icon: entry.icon, run }];
  });
}
