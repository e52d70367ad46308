import type { Stash } from "../../../loot/stash.js";
import { derivedId, gmOnly, written } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { stashRecord } from "../../records/loot/stash.js";
import { LEDGER_ID, ledgerPage } from "../../world/loot/ledger.js";
import { cardMarker } from "./cards.js";

/** Writes what differs from the ledger's copy, in one write. */
export async function saveStash<S extends Stash>(stash: S): Promise<S> {
  const page = ledgerPage(stash.id);
  const flags = stashRecord.changes(page ?? {}, stash);
  if (!flags) return stash;
  if (page) {
    // A name that the GM gave the page stays.
    const isOurs = page.name === stashRecord.readHead(page)?.title && page.name !== stash.title;
    await page.update({ flags, ...(isOurs && { name: stash.title }) });
  } else await addPage(stash, flags);
  // Another module's hook can cancel a write without an error, and loot must not move unrecorded.
  const saved = ledgerPage(stash.id);
  return written(saved && !stashRecord.changes(saved, stash) ? stash : undefined);
}

async function addPage({ id, title }: Stash, flags: ReturnType<typeof stashRecord.changes>): Promise<void> {
  const ledger = game.journal.get(LEDGER_ID);
  const content = await renderStored("loot/page", { card: cardMarker(id) });
  const sort = ledger?.pages.size ?? 0;
  const pages = [{ _id: derivedId(id), name: title, sort, text: { content }, ownership: gmOnly(), flags }];
  if (ledger) await ledger.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  else await JournalEntry.implementation.create({ _id: LEDGER_ID, name: t("Loot.Ledger"), pages }, { keepId: true });
}
