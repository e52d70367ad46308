import { guarded } from "../errors.js";
import { MODULE_ID } from "../identity.js";
import { addLauncher } from "../launchers.js";
import { showWindow } from "../monsters/show-window.js";
import { TYPING_PAUSE } from "../window.js";
import { HoardwrightTables } from "./tables-window.js";

const TABLE_CHANGES = [
  "updateRollTable",
  "deleteRollTable",
  "createTableResult",
  "updateTableResult",
  "deleteTableResult",
] as const;

const openTables = () => showWindow(HoardwrightTables);

export function registerTables(): void {
  const [label, icon] = ["HOARDWRIGHT.Tables.Title", "fa-table-list"];
  game.settings.registerMenu(MODULE_ID, "ownTables", {
    name: label,
    label: "HOARDWRIGHT.Tables.Open",
    hint: "HOARDWRIGHT.Tables.MenuHint",
    icon: `fa-solid ${icon}`,
    type: HoardwrightTables,
    restricted: true,
  });
  // The window names each table and its fault, so it follows the GM's mending. A sheet saves all its rows at once.
  const { id } = HoardwrightTables.DEFAULT_OPTIONS;
  const redraw = foundry.utils.debounce(
    guarded(() => foundry.applications.instances.get(id)?.render()),
    TYPING_PAUSE,
  );
  for (const hook of TABLE_CHANGES) Hooks.on(hook, () => redraw());
  addLauncher({ id: "tables", icon, label, tableDirectory: openTables, keybinding: { run: openTables } });
}
