import { onTakingCharge } from "../commands/executor.js";
import { send } from "../commands/send.js";
import { MODULE_ID } from "../common/identity.js";

const stored = (key: string): unknown => game.settings.get(MODULE_ID, key);
const isFormat1 = (envelope: unknown) => foundry.utils.getProperty(Object(envelope), "version") === 1;

/** Only the first release wrote these as version 1. */
function wasInUse(): boolean {
  const holders = [...game.scenes, ...game.messages, ...game.journal.contents.flatMap(({ pages }) => pages.contents)];
  const holdsOld = (holder: object) =>
    ["keys", "stash", "hoard"].some((key) => isFormat1(foundry.utils.getProperty(holder, `flags.${MODULE_ID}.${key}`)));
  return isFormat1(stored("keys")) || holders.some(holdsOld);
}

/** Start this before the other features: their migrations remove the signs of an old world. */
export function catchUpOnTreasure(): void {
  onTakingCharge(() => foundry.utils.isEmpty(stored("defaults-kept")) && wasInUse() && send("keepOldDefaults", {}));
  onTakingCharge(() => !foundry.utils.isEmpty(stored("tally")) && send("fileFound", {}));
}
