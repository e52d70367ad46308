import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { openSheet } from "../window.js";
import type { Stocking } from "../../records/key/record.js";

/** Opens a key's journal at a room's page, or at the overview. */
export async function openKey({ journalId, overviewId, rooms }: Stocking, roomId?: string): Promise<void> {
  const sheet = game.journal.get(journalId)?.sheet;
  if (!sheet) throw new UserError(t("Key.NoJournal"));
  await openSheet(sheet, { pageId: rooms.find(({ id }) => id === roomId)?.pageId ?? overviewId });
}
