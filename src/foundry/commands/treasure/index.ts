import { chooseDice } from "./choose-dice.js";
import { fitTheGame, keepOldDefaults } from "./defaults.js";
import { fileFound } from "./file-found.js";
import { identifyRow } from "./identify-row.js";
import { openCache } from "./open-cache.js";
import { saveHoard } from "./save.js";
import { setTally, takeFromTally } from "./tally.js";

export const TREASURE_COMMANDS = {
  chooseDice,
  fileFound,
  fitTheGame,
  identifyRow,
  keepOldDefaults,
  openCache,
  saveHoard,
  setTally,
  takeFromTally,
};
