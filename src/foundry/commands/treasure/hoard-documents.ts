// A hoard as a page or a card.
import { gmOnly, written } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import { type NamedHoard, savedHoard } from "../../records/treasure/saved-hoard.js";
import { hoardView } from "../../world/treasure/hoard-view.js";
import { postCard } from "../chat.js";

const PAGE_SPACING = 100_000;

const handOutButton = markerWriter("saved-hoard");

export async function whisperHoard(named: NamedHoard, _id: string = foundry.utils.randomID()) {
  return postCard({ _id, content: await contentForGM(named, _id, named.title), flags: savedHoard.flags(named) });
}

export async function showPlayers({ title, story, hoard }: NamedHoard, more: ChatMessage.CreateData = {}) {
  const content = await renderStored("treasure/saved", { title, story, hoard: hoardView(hoard, { players: true }) });
  return postCard({ ...more, content, whisper: [] });
}

export async function pageFor(named: NamedHoard, _id: string = foundry.utils.randomID()) {
  const text = { content: await contentForGM(named, _id) };
  // Pages inherit their entry's ownership, and the entry may be shared now or later.
  return { _id, name: named.title, type: "text" as const, text, ownership: gmOnly(), flags: savedHoard.flags(named) };
}

type Page = Awaited<ReturnType<typeof pageFor>>;

export async function createEntry(name: string, pages: Page[], _id: string = foundry.utils.randomID()) {
  const data = { _id, name, ownership: gmOnly(), pages: sortedAfter(0, pages) };
  return written(await JournalEntry.implementation.create(data, { keepId: true }));
}

export async function appendPages(entry: JournalEntry.Implementation, pages: Page[]) {
  const last = Math.max(0, ...entry.pages.map(({ sort }) => sort));
  const made = await entry.createEmbeddedDocuments("JournalEntryPage", sortedAfter(last, pages), { keepId: true });
  written(made?.[pages.length - 1]);
  return entry;
}

function sortedAfter(last: number, pages: Page[]) {
  return pages.map((page, index) => ({ ...page, sort: last + (index + 1) * PAGE_SPACING }));
}

function contentForGM(named: NamedHoard, holderId: string, title?: string): Promise<string> {
  const hoard = hoardView(named.hoard, { links: true });
  const button = !hoard.empty && handOutButton(holderId, t("Treasure.HandOut"));
  return renderStored("treasure/saved", { title, hoard, button });
}
