import { KNOWN_SYSTEMS } from "../../systems/index.js";
import { MODULE_ID } from "../identity.js";
import { addLauncher } from "../launchers.js";
import { HoardwrightCodes } from "./codes-window.js";
import { openFacts } from "./facts-window.js";
import { HoardwrightPaths } from "./paths-window.js";

export function registerMonsters(): void {
  const menus = { Codes: HoardwrightCodes, ...(!KNOWN_SYSTEMS.has(game.system.id) && { Paths: HoardwrightPaths }) };
  for (const [name, type] of Object.entries(menus)) {
    const words = `HOARDWRIGHT.Monsters.${name}`;
    game.settings.registerMenu(MODULE_ID, `monster${name}`, {
      name: `${words}.Title`,
      label: `${words}.Open`,
      hint: `${words}.MenuHint`,
      icon: type.DEFAULT_OPTIONS.window.icon,
      type,
      restricted: true,
    });
  }
  const label = "HOARDWRIGHT.Monsters.Facts.Launch";
  addLauncher({ id: "facts", icon: "fa-scroll", label, actorMenu: openFacts, actorSheet: openFacts });
}
