// The buttons under Configure Settings.
import { KNOWN_SYSTEMS } from "../../systems/index.js";
import { showWindow, type SingleWindow } from "../apps/show-window.js";
import { guarded } from "../common/errors.js";
import { MODULE_ID } from "../common/identity.js";

interface Menu {
  key: string;
  icon: string;
  /** The keys of its name, its button's label and its hint. */
  words: [string, string, string];
  load(): Promise<SingleWindow>;
  suitsGame?(): boolean;
}

const wordsUnder = (key: string): Menu["words"] => [`${key}.Title`, `${key}.Open`, `${key}.MenuHint`];

const MENUS: Menu[] = [
  {
    key: "rules",
    icon: "fa-gears",
    words: ["Settings.Menu.Name", "Settings.Menu.Label", "Settings.Menu.Hint"],
    load: async () => (await import("../apps/settings/settings-window.js")).HoardwrightSettings,
  },
  {
    key: "monsterCodes",
    icon: "fa-spell-check",
    words: wordsUnder("Monsters.Codes"),
    load: async () => (await import("../apps/monsters/codes-window.js")).HoardwrightCodes,
  },
  {
    key: "monsterPaths",
    icon: "fa-route",
    words: wordsUnder("Monsters.Paths"),
    load: async () => (await import("../apps/monsters/paths-window.js")).HoardwrightPaths,
    suitsGame: () => !KNOWN_SYSTEMS.has(game.system.id),
  },
  {
    key: "ownTables",
    icon: "fa-table-list",
    words: wordsUnder("Tables"),
    load: async () => (await import("../apps/tables/tables-window.js")).HoardwrightTables,
  },
  {
    key: "ownThemes",
    icon: "fa-feather",
    words: wordsUnder("Themes"),
    load: async () => (await import("../apps/story/themes-window.js")).HoardwrightThemes,
  },
  {
    key: "selfCheck",
    icon: "fa-stethoscope",
    words: wordsUnder("SelfCheck"),
    load: async () => (await import("../self-check/window.js")).HoardwrightSelfCheck,
  },
];

export function offerMenus(): void {
  for (const { key, icon, words, load, suitsGame } of MENUS) {
    if (suitsGame?.() === false) continue;
    const [name = "", label = "", hint = ""] = words.map((word) => `HOARDWRIGHT.${word}`);
    const type = openerOf(load);
    game.settings.registerMenu(MODULE_ID, key, { name, label, hint, icon: `fa-solid ${icon}`, type, restricted: true });
  }
}

/** Foundry wants a window's class at start-up. This one loads the real window when it is asked to render. */
function openerOf(load: Menu["load"]) {
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await guarded(async () => showWindow(await load()))();
      return this;
    }
  };
}
