// The public engine: synchronous, plain data in and out, and free of Foundry. All that is exported here is a promise.
export type { Chance, Dice } from "./dice/roller.js";
export { InputError } from "./input.js";
export type { Coinage } from "./money/coinage.js";
export type { Row } from "./tables/rows.js";
export type { Slot, Tables } from "./tables/slots.js";
export { type Device, type DeviceRequest, rollDevice } from "./treasure/devices/roll-device.js";
export { type Forecast, forecast } from "./treasure/forecast.js";
export type { DieRoll, Hoard, HoardItem, Lot, MagicItem } from "./treasure/hoard.js";
export type { Rank } from "./treasure/ranks.js";
export { type HoardRequest, rollHoard } from "./treasure/roll-hoard.js";
export { parseHitDice } from "./monsters/hit-dice.js";
export { type MonsterReading, readMonster } from "./systems/read-monster.js";
export { rollMonsterLevel } from "./stocking/monster-level.js";
export type { LevelPlan, LevelRequest, StockedRoom } from "./stocking/plan.js";
export { stockLevel } from "./stocking/stock-level.js";
export type { Area } from "./rooms/area.js";
export { findRooms, type RoomOptions } from "./rooms/find-rooms.js";
export type { SceneData } from "./rooms/scene.js";
