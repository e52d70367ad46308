import * as v from "valibot";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { listInWords, t, tCount } from "../../common/i18n.js";
import { type Key, keyRecord, storyHistory, storyRecord } from "../../records/key/key.js";
import { clearedRecord, roomHistory, roomRecord } from "../../records/key/room.js";
import { stampRecord } from "../../records/key/stamp.js";
import { homesOf, journalOf, keyName, requireKey, roomsOf } from "../../world/key/keys.js";
import { holdsOwnWork, isEdited, type KeyDocument } from "../../world/key/stamps.js";
import { defineCommand } from "../command.js";
import { keyIdSchema } from "./address.js";
import { allFlags, deleteAll } from "./documents.js";
import { refreshOverview } from "./journal.js";
import {
  askAbout,
  discardSchema,
  documentsOf,
  type EditedQuestion,
  keptOf,
  removeKey,
  sharedBy,
  withoutNeeded,
} from "./remove.js";
import { refreshCast } from "./roll-tables.js";
import { restoreTokens } from "./tokens.js";

type Outcome = { news: string[] } | EditedQuestion;

/** Takes back the last restock or, with none left, the whole key. After a failure, undoing again does the rest. */
export const undoKey = defineCommand({
  from: "gm",
  input: v.object({
    ...keyIdSchema.entries,
    /** The restock that the GM was asked about, so that two GMs who both say yes undo only that one. */
    restock: v.optional(v.string()),
    discard: discardSchema,
  }),
  async run({ keyId, restock, discard }): Promise<Outcome> {
    const key = requireKey(keyId);
    if (restock !== key.restocks.at(-1)) throw new UserError(t("Key.ChangedMeanwhile"));
    return restock ? undoRestock(key, restock, discard) : undoApply(key, discard);
  },
});

function newsOf(key: Key, action: string, kept: KeyDocument[]) {
  const undone = t(`Key.Undone.${action}`, { name: keyName(key) });
  return { news: kept.length > 0 ? [undone, tCount("Key.Kept", kept.length)] : [undone] };
}

async function undoApply(key: Key, discard?: string[]): Promise<Outcome> {
  const [homes, documents] = [homesOf(key), documentsOf(key)];
  const edited = withoutNeeded(homes, documents).filter(holdsOwnWork);
  if (edited.length > 0 && !discard) return askAbout(edited);
  const kept = keptOf(edited, discard);
  const { news } = newsOf(key, "apply", kept);
  await removeKey(homes, documents, kept);
  const pinned = game.scenes.filter(({ notes }) => notes.some(({ entryId }) => entryId === key.journalId));
  const scenes = listInWords(pinned.map(({ name }) => name));
  return { news: scenes ? [...news, t("Key.JournalStays", { scenes })] : news };
}

async function undoRestock(key: Key, restock: string, discard?: string[]): Promise<Outcome> {
  const homes = homesOf(key);
  const { scene, journal } = homes;
  const restocked = roomsOf(key).flatMap((room) => {
    const page = journal.pages.get(room.pageId);
    const history = (page && roomHistory.read(page)) ?? [];
    const former = history.find((entry) => entry.restock === restock);
    const tokens = room.tokens.flatMap(({ id }) => scene?.tokens.get(id) ?? []);
    return page && former && room.restock === restock ? { room, page, history, former, tokens } : [];
  });
  const writtenFor = (some: typeof restocked) => [
    ...some.flatMap(({ tokens }) => tokens),
    ...sharedBy(
      key,
      some.map(({ room }) => room),
    ),
  ];
  const pages = restocked.map(({ page }) => page);
  const edited = [...pages, ...withoutNeeded(homes, writtenFor(restocked))].filter(isEdited);
  if (edited.length > 0 && !discard) return askAbout(edited);
  const kept = keptOf(edited, discard);

  // A page that is kept keeps its whole room, so that its words, its buttons and its tokens still agree.
  const undone = restocked.filter(({ page }) => !kept.includes(page));
  if (scene) {
    const former = undone.map(({ former }) => former);
    const planned = former.flatMap(({ room }) => room.tokens);
    await restoreTokens(
      key,
      scene,
      former.flatMap(({ tokens }) => tokens),
      planned,
    );
  }
  const going = writtenFor(undone).filter((document) => !kept.includes(document));
  await deleteAll(homes, withoutNeeded(homes, going));

  const updates = undone.map(({ history, former }) => {
    const { room, page } = former;
    const flags = allFlags(
      roomRecord.flags(room),
      clearedRecord.flags(true),
      roomHistory.flags(history.filter((entry) => entry !== former)),
      stampRecord.flags(page.stamp ?? { id: room.pageId, owner: key.id }),
    );
    return { _id: room.pageId, text: { content: page.content }, flags };
  });
  if (updates.length > 0) written((await journal.updateEmbeddedDocuments("JournalEntryPage", updates))?.[0]);
  await forgetRestock(key);
  return newsOf(key, "restock", kept);
}

/** Takes the last restock off the journal's own records, once no room depends on it. */
export async function forgetRestock(key: Key): Promise<Key> {
  const journal = journalOf(key);
  const stories = storyHistory.read(journal) ?? [];
  const former = stories.find(({ restock }) => restock === key.restocks.at(-1));
  if (former) await storyRecord.write(journal, former.story);
  await refreshCast(key);
  await refreshOverview(key);

  const before = { ...key, restocks: key.restocks.slice(0, -1), unfinished: undefined };
  const history = former && storyHistory.flags(stories.filter((entry) => entry !== former));
  written(await journal.update({ flags: allFlags(keyRecord.flags(before), history) }));
  return before;
}
