import { changeLoot } from "./actions.js";

export const LOOT_COMMANDS = { changeLoot };
