import * as v from "valibot";
import { areasRecord, type Key, keyRecord, storyHistory, storyRecord } from "../../records/key/key.js";
import { type KeyedRoom, roomHistory } from "../../records/key/room.js";
import { worldActorFor } from "../../world/key/actors.js";
import { FOLDER_TYPES, folderOf } from "../../world/key/folders.js";
import { homesOf, roomsOf } from "../../world/key/keys.js";
import { documentsIn, type Homes, isOurs, KEY_DOCUMENTS, type KeyDocument, stampOn } from "../../world/key/stamps.js";
import { deleteAll } from "./documents.js";

/** The GM's answer to `EditedQuestion`: the ids of the edited documents that go too. */
export const discardSchema = v.optional(v.array(v.string()));

export interface EditedQuestion {
  ask: "edited";
  edited: { id: string; type: string; name: string }[];
}

export function askAbout(edited: KeyDocument[]): EditedQuestion {
  const nameOf = (document: KeyDocument) => document.name ?? String(foundry.utils.getProperty(document, "text"));
  return {
    ask: "edited",
    edited: edited.map((one) => ({ id: one.id ?? "", type: one.documentName, name: nameOf(one) })),
  };
}

export function keptOf(edited: KeyDocument[], discard: string[] = []): KeyDocument[] {
  const going = new Set<unknown>(discard);
  return edited.filter(({ id }) => !going.has(id));
}

/** All that a key is made of, with what it shares with its dungeon's other levels. */
export function documentsOf(key: Key): KeyDocument[] {
  const homes = homesOf(key);
  const all = KEY_DOCUMENTS.flatMap((type) => [...documentsIn(homes, type).values()]);
  const former = homes.journal.pages.contents.flatMap((page) => roomHistory.read(page) ?? []).map(({ room }) => room);
  const own = all.filter((document) => stampOn(document)?.owner === key.id);
  return [...new Set([...own, ...sharedBy(key, [...roomsOf(key), ...former])])];
}

/** The imported actors that these rooms use, whichever level imported them, and the folders that we made. */
export function sharedBy(key: Key, rooms: KeyedRoom[]): KeyDocument[] {
  const uuids = new Set(rooms.flatMap(({ tokens }) => tokens.map(({ uuid }) => uuid)));
  const actors = [...uuids].flatMap((uuid) => worldActorFor(uuid) ?? []).filter(isOurs);
  const folders = [...FOLDER_TYPES.map((type) => folderOf(key, type)), ...actors.map(({ folder }) => folder)];
  return [...actors, ...new Set(folders.flatMap((folder) => (folder && isOurs(folder) ? folder : [])))];
}

/**
 * Leaves out whatever something that stays depends on: a token's actor, a folder in use, and a pin's page and
 * journal, without which players would see the pin.
 */
export function withoutNeeded(homes: Homes, going: KeyDocument[]): KeyDocument[] {
  const leaving = new Set<unknown>(going);
  const staying = <Document>(documents: Iterable<Document>) => [...documents].filter((one) => !leaving.has(one));
  const needed = new Set([
    ...game.scenes.contents.flatMap(({ tokens, notes }) => [
      ...staying(tokens).map(({ actorId }) => actorId),
      ...staying(notes).flatMap(({ entryId, pageId }) => [entryId, pageId]),
    ]),
    ...staying(homes.journal?.pages ?? []).map(() => homes.journal?.id),
    ...staying([...game.folders, ...game.actors, ...game.tables, ...game.journal]).map(({ folder }) => folder?.id),
  ]);
  const rest = going.filter(({ id }) => !needed.has(id));
  return rest.length < going.length ? withoutNeeded(homes, rest) : rest;
}

/** Removes a key and its `documents`, but for those that are `kept` or needed. */
export async function removeKey(homes: Homes, documents: KeyDocument[], kept: KeyDocument[]): Promise<void> {
  const going = withoutNeeded(
    homes,
    documents.filter((document) => !kept.includes(document)),
  );
  await deleteAll(homes, going);
  const journal = game.journal.get(homes.journal?.id ?? "");
  if (journal) for (const record of [keyRecord, areasRecord, storyRecord, storyHistory]) await record.erase(journal);
}
