import { closeEncounter } from "./close.js";
import { enterLoot } from "./enter.js";
import { finishLoot } from "./finish.js";
import { gatherLoot } from "./gather.js";
import { discardLoot, giveLoot, splitLoot } from "./give.js";
import { identifyLoot } from "./identify.js";
import { optOutOfLoot } from "./opt-out.js";
import { rerollLoot } from "./reroll.js";
import { sackLair } from "./sack.js";
import { saveLoot } from "./save.js";
import { closeTakeCard, showLoot } from "./show.js";
import { askForSplit, takeLoot } from "./take.js";
import { undoLoot } from "./undo.js";
import { withdrawFoe } from "./withdraw.js";

export const LOOT_COMMANDS = {
  gatherLoot,
  withdrawFoe,
  sackLair,
  closeEncounter,
  enterLoot,
  rerollLoot,
  giveLoot,
  splitLoot,
  discardLoot,
  undoLoot,
  finishLoot,
  saveLoot,
  showLoot,
  closeTakeCard,
  takeLoot,
  askForSplit,
  identifyLoot,
  optOutOfLoot,
};
