import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import type { Key } from "../../records/key/key.js";
import { roomsOf } from "../../world/key/keys.js";
import { openSheet } from "../show-window.js";

/** Opens a key's journal at a room's page, or at the overview. */
export async function openKey(key: Key, roomId?: string): Promise<void> {
  const sheet = game.journal.get(key.journalId)?.sheet;
  if (!sheet) throw new UserError(t("Key.Gone"));
  const room = roomId === undefined ? undefined : roomsOf(key).find(({ id }) => id === roomId);
  await openSheet(sheet, { pageId: room?.pageId ?? key.overviewId });
}
