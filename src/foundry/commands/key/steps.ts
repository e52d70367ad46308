import { documentOf, holdsOwnWords } from "../../world/key/made.js";
import type { KeyedRoom, Made, Step, Stocking } from "../../records/key/record.js";
import { worldActorFor } from "../../world/key/tokens.js";

export const FOLDER_TYPES = ["JournalEntry", "RollTable", "Actor"] as const;

export function folderFor({ dungeon }: Stocking, type: string): Folder.Stored | undefined {
  return game.folders.find((folder) => folder.type === type && folder.name === dungeon);
}

/** Lists all that writing these rooms will make or rewrite, so that it can be finished or undone from any point. */
export function planStep(stocking: Stocking, action: Step["action"], rooms: KeyedRoom[], replaced: KeyedRoom[]): Step {
  const { journalId, overviewId, tableId, listId } = stocking;
  const newId = () => foundry.utils.randomID();
  const missing = (type: Made["type"], ids: (string | undefined)[]) =>
    ids.flatMap((id) => (id && !documentOf(stocking, { type, id }) ? [{ type, id }] : []));

  const tokens = rooms.flatMap((room) => room.tokens);
  const imports = [...new Set(tokens.map(({ uuid }) => uuid))].filter((uuid) => !worldActorFor(uuid));
  const journal = missing("JournalEntry", [journalId]);
  const table = missing("RollTable", action === "apply" ? [tableId, listId] : []);
  const needed = { JournalEntry: journal, RollTable: table, Actor: imports };
  const folders = FOLDER_TYPES.filter((type) => needed[type].length > 0 && !folderFor(stocking, type));
  // A journal that the GM deleted comes back whole, for its pages link to each other.
  const pageIds = [overviewId, ...(journal.length > 0 ? stocking.rooms : rooms).map(({ pageId }) => pageId)];
  const idsOf = (idOf: (room: KeyedRoom) => string | undefined) => (action === "apply" ? rooms.map(idOf) : []);

  const made: Made[] = [
    ...folders.map((source): Made => ({ type: "Folder", id: newId(), source })),
    ...imports.map((source): Made => ({ type: "Actor", id: newId(), source })),
    ...table,
    ...journal,
    ...pageIds.flatMap((id) => pageToWrite(stocking, id)),
    ...missing(
      "Note",
      idsOf(({ pin }) => pin?.id),
    ),
    ...tokens.map(({ id }): Made => ({ type: "Token", id })),
    ...missing(
      "Region",
      idsOf(({ regionId }) => regionId),
    ),
  ];
  return { id: newId(), action, finished: false, made, replaced };
}

function pageToWrite(stocking: Stocking, id: string): Made[] {
  const page = game.journal.get(stocking.journalId)?.pages.get(id);
  const before = page && { content: page.text.content ?? "", edited: holdsOwnWords(stocking, id) };
  return id === stocking.overviewId && before?.edited ? [] : [{ type: "JournalEntryPage", id, before }];
}
