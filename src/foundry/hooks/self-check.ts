import { inTurn, onTakingCharge } from "../commands/executor.js";
import { scratchRecord } from "../records/scratch.js";

/** A check that is still running holds the queue, so only what a crashed one left is found. */
export function tidyAfterSelfCheck(): void {
  const tidy = async () => (await import("../self-check/remove-scratch.js")).removeScratch();
  onTakingCharge(() => game.journal.some(scratchRecord.isOn) && inTurn(tidy));
}
