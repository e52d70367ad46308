import { derivedId } from "../../common/documents.js";
import { type NamedHoard, savedHoard } from "../../records/treasure/saved-hoard.js";
import { tallyRecord } from "../../records/treasure/tally.js";

export function readTally(): number {
  return Math.round(tallyRecord.read().tally);
}

/** The id of the page on which a found hoard is filed. */
export const filedPageId = (hoardId: string) => derivedId(`filed ${hoardId}`);

/** The tally is a hoard of its own beside a luck cache's. */
export const tallyHoardId = (cacheId: string) => `${cacheId}-tally`;

/** What a cache held, or nothing while it is shut. */
export function foundIn(cacheId: string): NamedHoard[] {
  const { unfiled } = tallyRecord.read();
  return [cacheId, tallyHoardId(cacheId)].flatMap((id) => {
    const page = pageWithId(filedPageId(id));
    return (page && savedHoard.read(page)) ?? unfiled.find((found) => found.id === id) ?? [];
  });
}

/** A page keeps its id, but not its UUID, when its entry is duplicated or imported. */
export function pageWithId(id: string): JournalEntryPage.Implementation | undefined {
  return game.journal.find((entry) => entry.pages.has(id))?.pages.get(id);
}
