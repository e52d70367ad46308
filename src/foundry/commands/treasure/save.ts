import * as v from "valibot";
import { check } from "../../../input.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { postCard } from "../chat.js";
import { gmOnly, written } from "../../common/documents.js";
import { requireGM, UserError } from "../../common/errors.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { hoardView } from "../../world/treasure/hoard-view.js";
import { type Stash, storedHoard } from "./stored-hoard.js";
import { writeTable } from "./search-table.js";
import { beforeWriting } from "./write-hook.js";

export interface SaveOptions {
  to: "journal" | "table" | "chat";
  name?: string;
  /** With `journal`: the id of an existing entry, which gains a page. */
  entry?: string;
  /** With `chat`: show the card to the players. */
  players?: boolean;
}

export type Saved = JournalEntry.Implementation | RollTable.Implementation | ChatMessage.Implementation;

const optionsSchema = v.object({
  to: v.picklist(["journal", "table", "chat"]),
  name: v.optional(v.string()),
  entry: v.optional(v.string()),
  players: v.optional(v.boolean()),
});

const PAGE_SPACING = 100_000;

/** Copies saved with the same `stashId` are one hoard, which is handed out only once. */
export async function saveHoard(hoard: Hoard, options: SaveOptions, stashId?: string): Promise<Saved> {
  requireGM();
  const { to, name, entry, players } = check(optionsSchema, options, "options");
  const title = name?.trim() || t("Treasure.Untitled");
  const stash = { id: stashId ?? foundry.utils.randomID(), title, hoard: beforeWriting(hoard, { to, name: title }) };
  if (to === "table") return writeTable(stash);
  if (to === "journal") return writePage(stash, entry);
  return players ? showPlayers(stash) : whisperHoard(stash);
}

export async function whisperHoard(stash: Stash, id: string = foundry.utils.randomID()) {
  return postCard({ _id: id, ...(await storedHoard(stash, id, stash.title)) });
}

export async function showPlayers({ title, hoard }: Stash, more: ChatMessage.CreateData = {}, story?: string) {
  const content = await renderStored("treasure/saved", { title, story, hoard: hoardView(hoard, { players: true }) });
  return postCard({ ...more, content, whisper: [] });
}

async function writePage(stash: Stash, entryId?: string) {
  const _id = foundry.utils.randomID();
  const { content, flags } = await storedHoard(stash, _id);
  // Pages inherit their entry's ownership, and the entry may be shared now or later.
  const page = { _id, name: stash.title, type: "text" as const, text: { content }, ownership: gmOnly(), flags };
  if (!entryId) {
    return written(await JournalEntry.implementation.create({ name: stash.title, ownership: gmOnly(), pages: [page] }));
  }
  const entry = game.journal.get(entryId);
  if (!entry) throw new UserError(t("Treasure.Errors.NoEntry"));
  const sort = Math.max(0, ...entry.pages.map((other) => other.sort)) + PAGE_SPACING;
  written((await entry.createEmbeddedDocuments("JournalEntryPage", [{ ...page, sort }], { keepId: true }))?.[0]);
  return entry;
}
