import { h, iconButton } from "../applications/dom.js";
import { Hooks } from "../core/hooks.js";
import { ChatLog } from "./chat-log.js";
import { CombatTracker } from "./combat-tracker.js";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  MacroDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./directories.js";
import { Settings } from "./settings-panel.js";
import type { View } from "./view.js";

const TABS: [id: string, label: string, icon: string, make: (options: { id: string }) => View][] = [
  ["chat", "Chat Messages", "comments", (options) => new ChatLog(options)],
  [
    "combat",
    "Combat Encounters",
    "hand-fist",
    (options) => new CombatTracker(options).redrawOn("Combat", "Combatant", "ActiveEffect"),
  ],
  ["scenes", "Scenes", "map", (options) => new SceneDirectory("Scene", options)],
  ["actors", "Actors", "user", (options) => new ActorDirectory("Actor", options)],
  ["items", "Items", "suitcase", (options) => new ItemDirectory("Item", options)],
  ["journal", "Journal", "book-open", (options) => new JournalDirectory("JournalEntry", options)],
  ["tables", "Rollable Tables", "table-list", (options) => new RollTableDirectory("RollTable", options)],
  ["macros", "Macros", "code", (options) => new MacroDirectory("Macro", options)],
  ["compendium", "Compendium Packs", "book-atlas", (options) => new CompendiumDirectory(options)],
  ["settings", "Game Settings", "gears", (options) => new Settings(options)],
];

export const sidebar = {
  element: h("aside", { id: "sidebar", "aria-label": "Sidebar" }),

  changeTab(id: string): void {
    for (const tab of this.element.querySelectorAll<HTMLElement>(":scope > nav > button"))
      tab.ariaPressed = String(tab.dataset.tab === id);
    for (const panel of this.element.querySelectorAll<HTMLElement>(":scope > div")) panel.hidden = panel.id !== id;
  },
};

export async function renderSidebar(): Promise<Record<string, View>> {
  const buttons = TABS.map(([id, label, icon]) =>
    iconButton(`fa-solid fa-${icon}`, label, { "data-tab": id, click: () => sidebar.changeTab(id) }),
  );
  sidebar.element.append(
    h("nav", { "aria-label": "Sidebar tabs" }, ...buttons),
    ...TABS.map(([id]) => h("div", { id })),
  );
  const views = Object.fromEntries(TABS.map(([id, , , make]) => [id, make({ id })]));
  await Promise.all(Object.values(views).map((view) => view.render({ force: true })));
  Hooks.on("canvasReady", () => views.combat?.render());
  sidebar.changeTab("chat");
  return views;
}
