// What macros and other modules get at `game.modules.get("hoardwright").api`. All of it is a promise.
import * as engine from "../engine.js";
import { MODULE_ID } from "./identity.js";
import { openStocking } from "./stocking/open.js";
import { openTreasure, type TreasureOptions } from "./treasure/open.js";
import { rollFor, type RollForOptions } from "./treasure/roll-for.js";
import { type Saved, saveHoard, type SaveOptions } from "./treasure/save.js";
import type { Source } from "./treasure/foes.js";
import { wanderingCheck } from "./wandering/check.js";

type Engine = typeof engine;

export interface HoardwrightApi extends Engine {
  openTreasure(options?: TreasureOptions): Promise<void>;
  openStocking(scene?: Scene.Implementation): Promise<unknown>;
  wanderingCheck(scene?: Scene.Implementation): Promise<unknown>;
  /** Rolls by the world's settings and tables, and writes nothing. */
  rollFor(monsters: Source[], options?: RollForOptions): Promise<engine.Hoard>;
  saveHoard(hoard: engine.Hoard, options: SaveOptions): Promise<Saved>;
}

export function exposeApi(): void {
  const api: HoardwrightApi = {
    ...engine,
    openTreasure,
    rollFor,
    // These take further arguments inside the module, which are no part of the promise.
    openStocking: (scene) => openStocking(scene),
    wanderingCheck: (scene) => wanderingCheck(scene),
    saveHoard: (hoard, options) => saveHoard(hoard, options),
  };
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api: Object.freeze(api) });
}
