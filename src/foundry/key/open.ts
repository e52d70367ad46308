import { UserError } from "../errors.js";
import { t } from "../i18n.js";
import type { Stocking } from "./record.js";

/** Opens a key's journal at a room's page, or at the overview. */
export async function openKey({ journalId, overviewId, rooms }: Stocking, roomId?: string): Promise<void> {
  const sheet = game.journal.get(journalId)?.sheet;
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) throw new UserError(t("Key.NoJournal"));
  const options = { force: true, pageId: rooms.find(({ id }) => id === roomId)?.pageId ?? overviewId };
  await sheet.render(options);
}
