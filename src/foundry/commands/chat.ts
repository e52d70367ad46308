import { written } from "../common/documents.js";
import { t } from "../common/i18n.js";
import { inPublic } from "../compat.js";

/** For a message's `whisper`. An empty list would make it public. */
function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Posts a card: to the GMs alone, unless `data.whisper` says otherwise. Pass `_id` to choose its id. */
export async function postCard(data: ChatMessage.CreateData): Promise<ChatMessage.Stored> {
  // A card that holds rolls may otherwise take the GM's own roll mode, which is often a private one.
  const mode = data.rolls && data.whisper && foundry.utils.isEmpty(data.whisper) ? inPublic() : {};
  const message = await ChatMessage.implementation.create(
    { speaker: { alias: t("Title") }, whisper: gmIds(), ...data },
    { ...mode, keepId: true },
  );
  return written(message);
}
