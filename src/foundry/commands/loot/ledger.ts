// Each stash is a page of one journal entry, so that clearing the chat log neither loses loot nor offers it again.
import * as v from "valibot";
import { type Stash, stashSchema } from "../../../loot/stash.js";
import { derivedId, gmOnly, written } from "../../common/documents.js";
import { report } from "../../common/errors.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { flagRecord } from "../../records/record.js";
import { lootButton } from "./markers.js";

const LEDGER_ID = "hoardwrightLoot0";
const stashFlag = flagRecord({ key: "stash", version: 1, schema: stashSchema });
const reported = new Set<string>();

export function readStash(id: string): Stash | undefined {
  const page = game.journal.get(LEDGER_ID)?.pages.get(derivedId(id));
  return page && stashFlag.read(page);
}

/** A page that cannot be read is reported once and passed over, so that it does not stop all looting. */
export function allStashes(): Stash[] {
  return (game.journal.get(LEDGER_ID)?.pages.contents ?? []).flatMap((page) => {
    try {
      return stashFlag.read(page) ?? [];
    } catch (error) {
      if (!reported.has(page.uuid)) report(error);
      reported.add(page.uuid);
      return [];
    }
  });
}

export async function saveStash<S extends Stash>(stash: S): Promise<S> {
  const ledger = game.journal.get(LEDGER_ID);
  const _id = derivedId(stash.id);
  const page = ledger?.pages.get(_id);
  if (page) {
    await stashFlag.write(page, stash);
  } else {
    const content = await renderStored("loot/page", { button: lootButton(stash, "open", t("Loot.Buttons.open")) });
    const ownership = gmOnly();
    const sort = ledger?.pages.size ?? 0;
    const pages = [{ _id, name: stash.title, sort, text: { content }, ownership, flags: stashFlag.flags(stash) }];
    if (ledger) await ledger.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
    else await JournalEntry.implementation.create({ _id: LEDGER_ID, name: t("Loot.Ledger"), pages }, { keepId: true });
  }
  // Another module's hook can cancel a write without an error, and loot must not move unrecorded.
  const saved = JSON.stringify(readStash(stash.id)) === JSON.stringify(v.parse(stashSchema, stash));
  return written(saved ? stash : undefined);
}

/** Calls `listener` whenever any GM changes this stash, until the returned function is called. */
export function watchStash(id: string, listener: () => unknown): () => void {
  const ours = [LEDGER_ID, derivedId(id)];
  const heed = (document: { id: string | null }) => void (ours.includes(document.id ?? "") && listener());
  const hooks = ["createJournalEntry", "createJournalEntryPage", "updateJournalEntryPage"] as const;
  for (const hook of hooks) Hooks.on(hook, heed);
  return () => hooks.forEach((hook) => Hooks.off(hook, heed));
}
