import { COPY_PREFIX, type Offer, withOffer, withoutDice } from "../../../loot/offer.js";
import { send } from "../../commands/send.js";
import { derivedId } from "../../common/documents.js";
import { requireGM } from "../../common/errors.js";
import { readStash, stashFor } from "../../world/loot/ledger.js";
import { HandOutWindow } from "./hand-out-window.js";

/** Characters of JSON. A larger hoard is put in the ledger as its window opens, so that every Give is a small write. */
const LARGEST_CARRIED = 1500;

export async function openHandOut(offered: Offer): Promise<void> {
  const offer = await entered(offered);
  await openStash(offer.id, offer);
}

/** Posts the card from which players take what is left, and gives its UUID. They see `title`, never the offer's own. */
export async function showToPlayers(offered: Offer, title?: string): Promise<string> {
  const offer = await entered(offered);
  return send("showLoot", { id: offer.id, offer, title });
}

/** A small hoard reaches the ledger only when something is done with it. */
async function entered(offered: Offer): Promise<Offer> {
  requireGM();
  const offer = withoutDice({ ...offered, id: offered.id.replace(COPY_PREFIX, "") });
  const stored = readStash(offer.id);
  // A saved copy may hold only part of its stash, so it counts only once the ledger has forgotten that.
  const isNewer = stored && offer.id === offered.id && withOffer(stored, offer) !== stored;
  if (isNewer || (!stored && JSON.stringify(offer).length > LARGEST_CARRIED)) await send("enterLoot", offer);
  return offer;
}

export async function openStash(id: string, offer?: Offer): Promise<void> {
  requireGM();
  stashFor({ id, offer });
  const windowId = `hoardwright-hand-out-${derivedId(id)}`;
  const open = foundry.applications.instances.get(windowId);
  const window = open instanceof HandOutWindow ? open : new HandOutWindow({ id: windowId });
  await Object.assign(window, { stashId: id, offer }).render({ force: true });
}
