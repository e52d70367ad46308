import { instances } from "../applications/application.js";
import { h } from "../applications/dom.js";
import { notificationList } from "../applications/notifications.js";
import { sheetMakers } from "../documents/registry.js";
import { ui } from "../globals.js";
import { Board } from "./board.js";
import { JournalEntrySheet } from "./journal-sheet.js";
import { SceneControls } from "./scene-controls.js";
import { ActorSheetV2, ItemSheetV2, MacroConfig, RollTableSheet } from "./sheets.js";
import { renderSidebar, sidebar } from "./sidebar.js";
import { Toolbar } from "./toolbar.js";

function closeOnEscape({ key, defaultPrevented }: KeyboardEvent): void {
  if (key !== "Escape" || defaultPrevented || document.querySelector(":popover-open")) return;
  const windows = [...instances.values()].filter(({ options }) => options.window.frame);
  void windows.sort((a, b) => Number(b.element.style.zIndex) - Number(a.element.style.zIndex))[0]?.close();
}

export async function renderInterface(): Promise<void> {
  sheetMakers.set("Actor", (actor) => new ActorSheetV2(actor));
  sheetMakers.set("Item", (item) => new ItemSheetV2(item));
  sheetMakers.set("JournalEntry", (entry) => new JournalEntrySheet(entry));
  sheetMakers.set("Macro", (macro) => new MacroConfig(macro));
  sheetMakers.set("RollTable", (table) => new RollTableSheet(table));

  const controls = new SceneControls({ id: "scene-controls", tag: "nav" });
  for (const view of [new Toolbar(), controls, new Board()]) await view.render({ force: true });
  document.body.append(sidebar.element, h("div", { role: "status" }, notificationList));
  Object.assign(ui, { controls, sidebar }, await renderSidebar());
  window.addEventListener("keydown", closeOnEscape);
}
