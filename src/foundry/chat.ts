import { UserError } from "./errors.js";
import { t } from "./i18n.js";

/** For a message's `whisper`. An empty list would make it public. */
function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** The `ownership` of what players must not see. */
export const gmOnly = () => ({ default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE });

/** Posts a card: to the GMs alone, unless `data.whisper` says otherwise. Pass `_id` to choose its id. */
export async function postCard(data: ChatMessage.CreateData): Promise<ChatMessage.Stored> {
  const message = await ChatMessage.implementation.create(
    { speaker: { alias: t("Title") }, whisper: gmIds(), ...data },
    { keepId: true },
  );
  return written(message);
}

/** A write resolves to nothing when another module's hook cancels it. */
export function written<Document>(document: Document | undefined): Document {
  if (!document) throw new UserError(t("Errors.Cancelled"));
  return document;
}
