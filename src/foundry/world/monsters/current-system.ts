import { KNOWN_SYSTEMS, systemFor } from "../../../systems/index.js";
import type { GameSystem } from "../../../systems/system.js";
import { keptUntil } from "../../common/kept-until.js";
import { dataPaths } from "../../records/monsters/data-paths.js";

const systemFromPaths = keptUntil(dataPaths.watch, () => systemFor(game.system.id, dataPaths.read()));

/** Cheap enough for hooks that see every update. It may throw for a damaged setting, so start-up must not call it. */
export function currentSystem(): GameSystem {
  return KNOWN_SYSTEMS.get(game.system.id) ?? systemFromPaths();
}
