import * as v from "valibot";
import { DATA_PATHS } from "../../systems/generic.js";
import { KNOWN_SYSTEMS, systemFor } from "../../systems/index.js";
import type { GameSystem } from "../../systems/system.js";
import { storedSetting } from "../stored.js";

export const dataPaths = storedSetting("data-paths", v.record(v.picklist(DATA_PATHS), v.string()), {});

let fromPaths: GameSystem | undefined;
dataPaths.watch(() => (fromPaths = undefined));

/** Cheap enough for hooks that see every update. */
export function currentSystem(): GameSystem {
  return KNOWN_SYSTEMS.get(game.system.id) ?? (fromPaths ??= systemFor(game.system.id, dataPaths.read()));
}
