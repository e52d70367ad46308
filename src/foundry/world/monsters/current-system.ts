import { KNOWN_SYSTEMS, systemFor } from "../../../systems/index.js";
import type { GameSystem } from "../../../systems/system.js";
import { report } from "../../common/errors.js";
import { keptUntil } from "../../common/kept-until.js";
import { dataPaths } from "../../records/monsters/data-paths.js";

const systemFromPaths = keptUntil(dataPaths.watch, () => {
  try {
    return systemFor(game.system.id, dataPaths.read());
  } catch (error) {
    // Menus and every default ask for the system, so damaged paths must not take them all away.
    if (game.user.isGM) report(error);
    return systemFor(game.system.id);
  }
});

/** Cheap enough for hooks that see every update. Settings cannot be read in `init`. */
export function currentSystem(): GameSystem {
  return KNOWN_SYSTEMS.get(game.system.id) ?? systemFromPaths();
}
