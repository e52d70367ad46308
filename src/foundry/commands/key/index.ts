import { applyKey } from "./apply.js";
import { attachKey } from "./attach.js";
import { markCleared } from "./cleared.js";
import { readAloud } from "./read-aloud.js";
import { removePins } from "./remove-pins.js";
import { finishKey, restockKey } from "./restock.js";
import { revealMonsters } from "./reveal.js";
import { rollMorale, rollReaction } from "./temper.js";
import { undoKey } from "./undo.js";
import { upgradeKeys } from "./upgrade.js";

export const KEY_COMMANDS = {
  applyKey,
  attachKey,
  finishKey,
  markCleared,
  readAloud,
  removePins,
  restockKey,
  revealMonsters,
  rollMorale,
  rollReaction,
  undoKey,
  upgradeKeys,
};
