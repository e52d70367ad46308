import { gmOnly, written } from "../../common/documents.js";
import { t } from "../../common/i18n.js";
import { areasRecord, type Key, keyRecord, storyRecord } from "../../records/key/key.js";
import { clearedRecord, type KeyedRoom, roomRecord } from "../../records/key/room.js";
import { stampRecord } from "../../records/key/stamp.js";
import { folderOf } from "../../world/key/folders.js";
import { journalOf, nameAsWritten, type KeyedLevel, readLevel } from "../../world/key/keys.js";
import type { TableData } from "../../world/key/overview-view.js";
import { titleOf } from "../../world/key/room-names.js";
import { holdsOwnWork } from "../../world/key/stamps.js";
import { allFlags, confirmWritten, KEEP_IDS, stamped } from "./documents.js";
import { overviewContent, roomContents } from "./pages.js";
import { storedTablesOf } from "./roll-tables.js";

const PAGE_SPACING = 1000;

/** `place` is 0 for the overview. */
function pageData(key: Key, page: { _id: string; name: string; content: string; place: number }, flags = {}) {
  const { _id, name, content, place } = page;
  // Pages inherit ownership, and would all be shown if the entry were ever shared.
  const data = { _id, name, type: "text" as const, text: { content }, sort: place * PAGE_SPACING, ownership: gmOnly() };
  return stamped("JournalEntryPage", { ...data, flags }, { owner: key.id });
}

/** The creation data of some of a level's rooms' pages. */
export async function roomPages(level: KeyedLevel, rooms: (KeyedRoom & { cleared?: boolean })[]) {
  const inOrder = level.rooms.toSorted((a, b) => a.number - b.number);
  const places = new Map(inOrder.map(({ id }, i) => [id, i + 1]));
  const contents = await roomContents(level, rooms);
  const pages = rooms.map(({ cleared, ...room }, i) => {
    const page = { _id: room.pageId, name: titleOf(room, level.key), content: contents[i] ?? "" };
    const flags = allFlags(roomRecord.flags(room), cleared ? clearedRecord.flags(true) : undefined);
    return pageData(level.key, { ...page, place: places.get(room.id) ?? 0 }, flags);
  });
  return pages.sort((a, b) => a.sort - b.sort);
}

export function journalFlags({ key, areas, story }: KeyedLevel) {
  return allFlags(keyRecord.flags(key), areasRecord.flags(areas), story && storyRecord.flags(story));
}

/** One write makes the whole key, so that all the rest can be finished or undone from it. */
export async function createJournal(level: KeyedLevel, tables: TableData[]): Promise<void> {
  const { key } = level;
  const overview = { _id: key.overviewId, name: t("Key.Overview"), content: await overviewContent(level, tables) };
  const pages = [pageData(key, { ...overview, place: 0 }), ...(await roomPages(level, level.rooms))];
  const folder = folderOf(key, "JournalEntry")?.id;
  const data = {
    _id: key.journalId,
    name: nameAsWritten(key),
    folder,
    ownership: gmOnly(),
    flags: journalFlags(level),
  };
  await JournalEntry.implementation.createDocuments(
    [{ ...stamped("JournalEntry", data, { owner: key.id }), pages }],
    KEEP_IDS,
  );
  await confirmWritten({}, "JournalEntry", [data]);
  await confirmWritten({ journal: journalOf(key) }, "JournalEntryPage", pages);
}

/** Brings the first page up to date with the rooms, unless the GM has edited or deleted it. */
export async function refreshOverview(key: Key): Promise<void> {
  const journal = journalOf(key);
  const page = journal.pages.get(key.overviewId);
  if (!page || holdsOwnWork(page)) return;
  const content = await overviewContent(readLevel(key), storedTablesOf(key));
  const { _id, text, flags } = pageData(key, { _id: key.overviewId, name: page.name, content, place: 0 });
  if (stampRecord.read({ flags })?.fingerprint === stampRecord.read(page)?.fingerprint) return;
  written((await journal.updateEmbeddedDocuments("JournalEntryPage", [{ _id, text, flags }]))?.[0]);
  await confirmWritten({ journal }, "JournalEntryPage", [{ _id }]);
}
