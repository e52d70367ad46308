import { isOnLevel, type LevelId, levelOfToken } from "../../compat.js";
import { type Stamp, stampRecord } from "../../records/key/stamp.js";
import { fingerprint } from "./fingerprint.js";

/** The kinds of document that a key is made of, in the order in which they are removed. */
export const KEY_DOCUMENTS = [
  "Region",
  "Token",
  "Note",
  "JournalEntryPage",
  "RollTable",
  "Actor",
  "Folder",
  "JournalEntry",
] as const;

export type KeyDocumentName = (typeof KEY_DOCUMENTS)[number];

export interface KeyDocument {
  id: string | null;
  documentName: KeyDocumentName;
  name?: string | null;
  flags: object;
  toObject(): object;
}

/** Nothing for the GM's own documents, for a copy that they made of one of ours, or where it cannot be read. */
export function stampOn(document: Pick<KeyDocument, "id" | "flags">): Stamp | undefined {
  const stamp = stampRecord.peek(document);
  return stamp?.id === document.id ? stamp : undefined;
}

export function isOurs(document: Pick<KeyDocument, "id" | "flags">): boolean {
  return stampOn(document) !== undefined;
}

export function presentFingerprint(document: KeyDocument): number {
  return fingerprint(document.documentName, document.toObject());
}

/** Whether it has changed since we last wrote it. */
export function isEdited(document: KeyDocument): boolean {
  return stampRecord.read(document)?.fingerprint !== presentFingerprint(document);
}

/** Whether it has anything of the GM's, even from before a restock. */
export function holdsOwnWork(document: KeyDocument): boolean {
  return isEdited(document) || !!stampRecord.read(document)?.keepsOwnWords;
}

/** Where a key's embedded documents are. */
export interface Homes {
  scene?: Scene.Stored;
  journal?: JournalEntry.Stored;
}

export function documentsIn({ scene, journal }: Homes, type: KeyDocumentName) {
  const collections: Record<KeyDocumentName, Pick<ReadonlyMap<string, KeyDocument>, "get" | "values"> | undefined> = {
    Region: scene?.regions,
    Token: scene?.tokens,
    Note: scene?.notes,
    JournalEntryPage: journal?.pages,
    RollTable: game.tables,
    Actor: game.actors,
    Folder: game.folders,
    JournalEntry: game.journal,
  };
  return collections[type] ?? new Map<string, KeyDocument>();
}

/** What any key has put on one level of a scene. */
export function placedOn(scene: Scene, level: LevelId): KeyDocument[] {
  const tokens = scene.tokens.filter((token) => !level || levelOfToken(token) === level);
  const marks = [...scene.notes, ...scene.regions].filter((mark) => isOnLevel(mark, level));
  // What cannot be read is refused, so that the scene does not pass for unstocked.
  return [...marks, ...tokens].filter((document) => stampRecord.read(document)?.id === document.id);
}
