import { hashText } from "../../../dice/random.js";
import { type Made, sceneOf, type Stocking } from "../../records/key/record.js";

interface Written {
  name?: string | null;
  toObject(): object;
}

/** The fields in which a GM's edits show. */
const WATCHED: Record<Made["type"], string[]> = {
  Folder: ["name"],
  Actor: ["name", "img", "system", "items", "effects", "prototypeToken"],
  RollTable: ["name", "description", "formula", "results"],
  JournalEntry: ["name"],
  JournalEntryPage: ["name", "text.content"],
  Note: ["x", "y", "text", "texture.src", "entryId", "pageId"],
  Token: ["name", "x", "y", "width", "hidden", "disposition", "texture.src", "delta"],
  Region: ["name", "shapes", "behaviors"],
};

/** What the server, a draw or another module changes without the GM's hand. */
const IGNORED = new Set(["_id", "_stats", "flags", "drawn"]);

export function documentOf(stocking: Stocking, { type, id }: Pick<Made, "type" | "id">): Written | undefined {
  const scene = sceneOf(stocking);
  const homes: Record<Made["type"], { get(id: string): Written | undefined } | undefined> = {
    Folder: game.folders,
    Actor: game.actors,
    RollTable: game.tables,
    JournalEntry: game.journal,
    JournalEntryPage: game.journal.get(stocking.journalId)?.pages,
    Note: scene?.notes,
    Token: scene?.tokens,
    Region: scene?.regions,
  };
  return homes[type]?.get(id);
}

/** Tokens, notes and regions have no time of last change, so edits are told by comparing these. */
export function fingerprint(stocking: Stocking, made: Made): number | undefined {
  const source = documentOf(stocking, made)?.toObject();
  if (!source) return undefined;
  const fields = WATCHED[made.type].flatMap((path) => leavesOf(foundry.utils.getProperty(source, path), path));
  return hashText(fields.sort().join());
}

/** Key order, and whether an empty field is null or absent, can differ after a reload. */
function leavesOf(value: unknown, path: string): string[] {
  if (value == null) return [];
  if (typeof value !== "object") return [`${path}=${value}`];
  return Object.entries(value).flatMap(([key, inner]) => (IGNORED.has(key) ? [] : leavesOf(inner, `${path}.${key}`)));
}

export function isEdited(stocking: Stocking, made: Made): boolean {
  const print = fingerprint(stocking, made);
  return print !== undefined && print !== made.print;
}

/** Whether a page holds any of the GM's own words, even from before an earlier restock. */
export function holdsOwnWords(stocking: Stocking, pageId: string): boolean {
  const latest = stocking.steps.flatMap(({ made }) => made).findLast(({ id }) => id === pageId);
  return !latest || !!latest.before?.edited || isEdited(stocking, latest);
}
