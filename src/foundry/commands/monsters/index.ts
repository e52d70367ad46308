import { changeCodes } from "./change-codes.js";
import { saveDataPaths } from "./save-data-paths.js";
import { saveFacts } from "./save-facts.js";

export const MONSTER_COMMANDS = { changeCodes, saveDataPaths, saveFacts };
