import * as v from "valibot";
import { DATA_PATHS } from "../../../systems/generic.js";
import { KNOWN_SYSTEMS, systemFor } from "../../../systems/index.js";
import type { GameSystem } from "../../../systems/system.js";
import { settingRecord } from "../../records/record.js";

export const dataPaths = settingRecord({
  key: "data-paths",
  version: 1,
  schema: v.record(v.picklist(DATA_PATHS), v.string()),
  initial: {},
});

let fromPaths: GameSystem | undefined;
dataPaths.watch(() => (fromPaths = undefined));

/** Cheap enough for hooks that see every update. */
export function currentSystem(): GameSystem {
  return KNOWN_SYSTEMS.get(game.system.id) ?? (fromPaths ??= systemFor(game.system.id, dataPaths.read()));
}
