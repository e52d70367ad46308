// A card holds only its stash's id and is drawn from the ledger, so it is never out of date and never rewritten.
import type { Stash } from "../../../loot/stash.js";
import { derivedId } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import { lootCardMark } from "../../records/loot/marks.js";
import { postCard } from "../chat.js";

export const cardMarker = (id: string) => markerWriter("loot")(`open,${encodeURIComponent(id)}`, t("Loot.Found"));

/** Puts the GMs' card at the foot of the chat log, where the fight is. */
export async function bringCardDown({ id }: Stash): Promise<void> {
  const firstId = derivedId(`card ${id}`);
  const isCard = (message: ChatMessage.Stored) =>
    message.id === firstId || (!!message.author?.isGM && lootCardMark.peek(message) === id);
  const cards = game.messages.filter(isCard);
  const last = game.messages.contents.reduce<ChatMessage.Stored | undefined>(
    (latest, message) => (latest && latest.timestamp > message.timestamp ? latest : message),
    undefined,
  );
  if (!last || !isCard(last)) {
    const content = await renderStored("loot/card-frame", { card: cardMarker(id) });
    await postCard({ content, flags: lootCardMark.flags(id) });
  }
  await deleteCards(cards.filter((card) => card !== last));
}

export async function deleteCards(cards: ChatMessage.Stored[]): Promise<void> {
  if (cards.length > 0) await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
}
