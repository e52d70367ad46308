import { accepting, COPY, type Offer, trimmed } from "../../../loot/offer.js";
import { send } from "../../commands/send.js";
import { derivedId } from "../../common/documents.js";
import { requireGM } from "../../common/errors.js";
import { readStash, stashFor } from "../../world/loot/ledger.js";
import { HandOutWindow } from "./hand-out-window.js";

/** Characters of JSON. A larger hoard is put in the ledger as its window opens, so that every Give is a small write. */
const LARGEST_CARRIED = 1500;

/** A small hoard reaches the ledger only when something is done with it. */
export async function openHandOut(offered: Offer): Promise<void> {
  requireGM();
  const offer = trimmed({ ...offered, id: offered.id.replace(COPY, "") });
  const stored = readStash(offer.id);
  // A saved copy may hold only part of its stash, so it counts only once the ledger has forgotten that.
  const isNewer = stored ? offer.id === offered.id && accepting(stored, offer) !== stored : false;
  if (isNewer || (!stored && JSON.stringify(offer).length > LARGEST_CARRIED)) await send("enterLoot", offer);
  await openStash(offer.id, offer);
}

export async function openStash(id: string, offer?: Offer): Promise<void> {
  requireGM();
  stashFor({ id, offer });
  const windowId = `hoardwright-hand-out-${derivedId(id)}`;
  const open = foundry.applications.instances.get(windowId);
  const window = open instanceof HandOutWindow ? open : new HandOutWindow({ id: windowId });
  await Object.assign(window, { stashId: id, offer }).render({ force: true });
}
