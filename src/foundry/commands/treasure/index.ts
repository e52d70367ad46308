import { chooseDice } from "./cache.js";

export const TREASURE_COMMANDS = { chooseDice };
