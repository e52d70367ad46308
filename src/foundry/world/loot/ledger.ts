// Each stash is a page of one journal entry, so that clearing the chat log neither loses loot nor offers it again.
import { type Offer, withOffer } from "../../../loot/offer.js";
import type { Stash, StashHead } from "../../../loot/stash.js";
import { derivedId } from "../../common/documents.js";
import { report, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { stashRecord } from "../../records/loot/stash.js";

export const LEDGER_ID = "hoardwrightLoot0";

const reported = new Set<string>();

export const ledgerPage = (id: string) => game.journal.get(LEDGER_ID)?.pages.get(derivedId(id));

export function readStash(id: string): Stash | undefined {
  const page = ledgerPage(id);
  return page && stashRecord.read(page);
}

/** A hoard from elsewhere may not have reached the ledger yet. */
export function stashFor({ id, offer }: { id: string; offer?: Offer }): Stash {
  const stash = readStash(id) ?? (offer && withOffer(undefined, { ...offer, id }));
  if (!stash) throw new UserError(t("Loot.Errors.Gone"));
  return stash;
}

export const allHeads = (): StashHead[] => fromEachPage((page) => stashRecord.readHead(page) ?? []);

export const isCombat = (place: string) => place.startsWith("Combat.");

/** Its combat is over, and it has not been closed. */
export function hasEnded({ encounter }: StashHead): boolean {
  return !!encounter?.open && isCombat(encounter.place) && !fromUuidSync(encounter.place);
}

export const isBehind = (head: StashHead) => hasEnded(head) || head.encounter?.settled !== head.encounter?.rolled;

export const needsGathering = () => allHeads().some((head) => isBehind(head) || head.unfinished);

/** The UUIDs of the actors who are on any card. */
export function allFallen(): Set<string> {
  return new Set(fromEachPage((page) => stashRecord.readFoes(page).map(({ uuid }) => uuid)));
}

/** A page that cannot be read is reported once and passed over, so that it does not stop all looting. */
function fromEachPage<Value>(read: (page: JournalEntryPage.Implementation) => Value | Value[]): Value[] {
  return (game.journal.get(LEDGER_ID)?.pages.contents ?? []).flatMap((page) => {
    try {
      // A page that the GM duplicated has the record of the original.
      return derivedId(stashRecord.readHead(page)?.id ?? "") === page.id ? read(page) : [];
    } catch (error) {
      if (!reported.has(page.uuid)) report(error);
      reported.add(page.uuid);
      return [];
    }
  });
}
