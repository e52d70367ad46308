// What macros and other modules get at `game.modules.get("hoardwright").api`. Later releases keep all of it working.
// The engine's functions are imported one by one, because its entry also leads to what must load on use.
import type * as engine from "../../engine.js";
import { InputError } from "../../input.js";
import { parseHitDice } from "../../monsters/hit-dice.js";
import { findRooms } from "../../rooms/find-rooms.js";
import { rollMonsterLevel } from "../../stocking/monster-level.js";
import { stockLevel } from "../../stocking/stock-level.js";
import { readItem } from "../../systems/magic/read-item.js";
import { readMonster } from "../../systems/read-monster.js";
import { rollDevice } from "../../treasure/devices/roll-device.js";
import { forecast } from "../../treasure/forecast.js";
import { rollHoard } from "../../treasure/roll-hoard.js";
import type { TreasureOptions } from "../apps/treasure/open.js";
import type { RollForOptions } from "../apps/treasure/roll-for.js";
import type { Saved, SaveOptions } from "../apps/treasure/save.js";
import { MODULE_ID } from "../common/identity.js";
import type { ActorOrToken } from "../world/treasure/foes.js";

/** An engine function that is too large for every player's start-up. */
type LoadedOnUse<Call extends (...args: never[]) => unknown> = (...args: Parameters<Call>) => Promise<ReturnType<Call>>;

interface HoardwrightApi extends Omit<typeof engine, "composeLevel" | "readRow"> {
  composeLevel: LoadedOnUse<typeof engine.composeLevel>;
  readRow: LoadedOnUse<typeof engine.readRow>;
  openTreasure(options?: TreasureOptions): Promise<void>;
  openStocking(scene?: Scene.Implementation): Promise<unknown>;
  wanderingCheck(scene?: Scene.Implementation): Promise<unknown>;
  /** Rolls by the world's settings and tables, and writes nothing. */
  rollFor(monsters: ActorOrToken[], options?: RollForOptions): Promise<engine.Hoard>;
  saveHoard(hoard: engine.Hoard, options: SaveOptions): Promise<Saved>;
}

export function exposeApi(): void {
  const api: HoardwrightApi = {
    InputError,
    findRooms,
    forecast,
    parseHitDice,
    readItem,
    readMonster,
    rollDevice,
    rollHoard,
    rollMonsterLevel,
    stockLevel,

    composeLevel: async (...args) => (await import("../../story/compose-level.js")).composeLevel(...args),
    readRow: async (...args) => (await import("../../tables/reading/read-row.js")).readRow(...args),

    openTreasure: async (options) => (await import("../apps/treasure/open.js")).openTreasure(options),
    rollFor: async (monsters, options) => (await import("../apps/treasure/roll-for.js")).rollFor(monsters, options),
    saveHoard: async (hoard, options) => (await import("../apps/treasure/save.js")).saveHoardTo(hoard, options),

    openStocking: async (scene) => (await import("../apps/stocking/open.js")).openStocking(scene),

    wanderingCheck: async (scene) => (await import("../apps/wandering/check.js")).checkForWanderers(scene),
  };
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api: Object.freeze(api) });
}
