import { written } from "../common/documents.js";
import { t } from "../common/i18n.js";

/** For a message's `whisper`. An empty list would make it public. */
function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Posts a card: to the GMs alone, unless `data.whisper` says otherwise. Pass `_id` to choose its id. */
export async function postCard(data: ChatMessage.CreateData): Promise<ChatMessage.Stored> {
  const message = await ChatMessage.implementation.create(
    { speaker: { alias: t("Title") }, whisper: gmIds(), ...data },
    { keepId: true },
  );
  return written(message);
}
