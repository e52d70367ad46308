import { stampRecord } from "../../records/key/stamp.js";
import { watchHooks } from "../changes.js";

/** Calls `listener` whenever any GM changes a key, until the returned function is called. */
export function watchKeys(listener: () => unknown): () => void {
  const heed = (document: { flags: object }) => void (stampRecord.isOn(document) && listener());
  const hooks = [
    "createJournalEntry",
    "updateJournalEntry",
    "deleteJournalEntry",
    "updateJournalEntryPage",
    "deleteJournalEntryPage",
  ] as const;
  return watchHooks(hooks, heed);
}
