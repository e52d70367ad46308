import { written } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { notify, UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { documentOf, isEdited } from "../../world/key/made.js";
import { type Made, MADE_TYPES, sceneOf, type Stocking } from "../../records/key/record.js";

const MOST_LISTED = 12;

/** Takes back what a step made, asking first about what the GM has edited. False where the GM calls it off. */
export async function removeMade(stocking: Stocking, all: Made[]): Promise<boolean> {
  const journal = game.journal.get(stocking.journalId);
  const isRestored = ({ id, before }: Made) => before && journal?.pages.get(id)?.text.content === before.content;
  const present = all.filter((made) => documentOf(stocking, made) && !isRestored(made));
  const edited = withoutNeeded(stocking, present).filter((made) => isEdited(stocking, made));
  const answer = edited.length > 0 ? await askAbout(stocking, edited) : "all";
  if (answer !== "all" && answer !== "keep") return false;
  const going = withoutNeeded(
    stocking,
    present.filter((made) => answer === "all" || !edited.includes(made)),
  );

  const restored = going.flatMap(({ id, before }) => (before ? { _id: id, text: { content: before.content } } : []));
  if (restored.length > 0) written((await journal?.updateEmbeddedDocuments("JournalEntryPage", restored))?.[0]);
  const journalGoes = going.some(({ type }) => type === "JournalEntry");
  for (const type of MADE_TYPES.toReversed()) {
    const ids = going.flatMap((made) => (made.type === type && !made.before ? made.id : []));
    if (ids.length === 0 || (type === "JournalEntryPage" && journalGoes)) continue;
    await deleteAll(stocking, type, ids);
    if (ids.some((id) => documentOf(stocking, { type, id }))) throw new UserError(t("Errors.Cancelled"));
  }
  if (going.length < present.length) notify("info", tCount("Key.Kept", present.length - going.length));
  return true;
}

/**
 * Leaves out whatever something that stays depends on: a token's actor, a folder in use, and a pin's page and
 * journal, without which players would see the pin.
 */
function withoutNeeded(stocking: Stocking, going: Made[]): Made[] {
  const leaving = new Set<unknown>(going.map((made) => documentOf(stocking, made)));
  const staying = <Document>(documents: Iterable<Document>) => [...documents].filter((one) => !leaving.has(one));
  const needed = new Set([
    ...game.scenes.contents.flatMap(({ tokens, notes }) => [
      ...staying(tokens).map(({ actorId }) => actorId),
      ...staying(notes).flatMap(({ entryId, pageId }) => [entryId, pageId]),
    ]),
    ...staying(game.journal.get(stocking.journalId)?.pages ?? []).map(() => stocking.journalId),
    ...staying([...game.folders, ...game.actors, ...game.tables, ...game.journal]).map(({ folder }) => folder?.id),
  ]);
  const rest = going.filter(({ id, before }) => before || !needed.has(id));
  return rest.length < going.length ? withoutNeeded(stocking, rest) : rest;
}

function deleteAll(stocking: Stocking, type: Made["type"], ids: string[]): Promise<unknown> | undefined {
  if (type === "JournalEntryPage") return game.journal.get(stocking.journalId)?.deleteEmbeddedDocuments(type, ids);
  if (type === "Note" || type === "Token" || type === "Region") {
    return sceneOf(stocking)?.deleteEmbeddedDocuments(type, ids);
  }
  return getDocumentClass(type).deleteDocuments(ids);
}

async function askAbout(stocking: Stocking, edited: Made[]): Promise<unknown> {
  const pinNames = new Map(stocking.rooms.map(({ pin, name }) => [pin?.id, name]));
  const listed = edited.slice(0, MOST_LISTED).map((made) => ({
    kind: t(`Key.Types.${made.type}`),
    name: pinNames.get(made.id) ?? documentOf(stocking, made)?.name,
  }));
  return foundry.applications.api.DialogV2.wait({
    window: { title: t("Key.Edited.Title") },
    content: await renderStored("key/edited", { listed, more: edited.length - listed.length }),
    buttons: [
      { action: "keep", label: t("Key.Edited.Keep"), default: true },
      { action: "all", label: t("Key.Edited.All") },
      { action: "cancel", label: t("Key.Edited.Cancel") },
    ],
  });
}
