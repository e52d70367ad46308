import { MODULE_ID } from "../identity.js";
import { HoardwrightSettings } from "./settings-window.js";

export function registerSettings(): void {
  game.settings.registerMenu(MODULE_ID, "rules", {
    name: "HOARDWRIGHT.Settings.Menu.Name",
    label: "HOARDWRIGHT.Settings.Menu.Label",
    hint: "HOARDWRIGHT.Settings.Menu.Hint",
    icon: "fa-solid fa-gears",
    type: HoardwrightSettings,
    restricted: true,
  });
}
