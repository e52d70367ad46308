// Every opened cache has a page in one journal entry: that is how it is paid once, and found when the chat is cleared.
import * as v from "valibot";
import { derivedId } from "../../common/documents.js";
import { t } from "../../common/i18n.js";
import type { NamedHoard } from "../../records/treasure/saved-hoard.js";
import { tallyRecord } from "../../records/treasure/tally.js";
import { filedPageId, pageWithId } from "../../world/treasure/caches.js";
import { defineCommand } from "../command.js";
import { appendPages, createEntry, pageFor } from "./hoard-documents.js";

const ENTRY_ID = derivedId("opened caches");

/** Gives a page to these hoards, and to any that took the tally and were then interrupted. */
export async function fileHoards(hoards: NamedHoard[] = []): Promise<void> {
  const record = tallyRecord.read();
  const missing = [...record.unfiled, ...hoards].filter(({ id }) => !pageWithId(filedPageId(id)));
  const pages = await Promise.all(missing.map((named) => pageFor(named, filedPageId(named.id))));
  const entry = game.journal.get(ENTRY_ID);
  if (pages.length > 0) await (entry ? appendPages(entry, pages) : createEntry(t("Treasure.Filed"), pages, ENTRY_ID));
  if (record.unfiled.length > 0) await tallyRecord.write({ ...record, unfiled: [] });
}

export const fileFound = defineCommand({ from: "gm", input: v.object({}), run: () => fileHoards() });
