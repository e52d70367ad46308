import { derivedId } from "../../common/documents.js";
import { watchHooks } from "../../world/changes.js";
import { LEDGER_ID } from "../../world/loot/ledger.js";

const HOOKS = [
  "createJournalEntry",
  "deleteJournalEntry",
  "createJournalEntryPage",
  "updateJournalEntryPage",
  "deleteJournalEntryPage",
] as const;

/** Calls `listener` after each change to the ledger, until the returned function is called. */
export function watchLedger(listener: (concerns: (stashId: string) => boolean) => unknown): () => void {
  function heed({ id, parent }: { id: string | null; parent: { id: string | null } | null }): void {
    if (id === LEDGER_ID) listener(() => true);
    else if (parent?.id === LEDGER_ID) listener((stashId) => derivedId(stashId) === id);
  }
  return watchHooks(HOOKS, heed);
}
