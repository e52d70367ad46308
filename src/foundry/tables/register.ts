import { MODULE_ID } from "../identity.js";
import { addLauncher } from "../launchers.js";
import { showWindow } from "../monsters/show-window.js";
import { HoardwrightTables } from "./tables-window.js";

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
  addLauncher({ id: "tables", icon, label, tableDirectory: openTables, keybinding: { run: openTables } });
}
