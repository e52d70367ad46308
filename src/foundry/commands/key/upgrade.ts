// Moves a key from the first release's one record to the documents that it describes. The old record is erased
// last, and each step skips what is done, so that an upgrade which is interrupted simply runs again.
import * as v from "valibot";
import { hashText } from "../../../dice/random.js";
import { valueAt } from "../../../systems/data.js";
import { derivedId, written } from "../../common/documents.js";
import { report } from "../../common/errors.js";
import { type OldEntry, type OldKey, oldMaplessKeys, oldPageStep, oldSceneKeys } from "../../records/key/format-1.js";
import { type Key, keyRecord, keySchema, MOST_UNDONE } from "../../records/key/key.js";
import { clearedRecord, type FormerRoom, keyedRoomSchema, roomHistory, roomRecord } from "../../records/key/room.js";
import { type Stamp, stampRecord } from "../../records/key/stamp.js";
import { dungeonNamed } from "../../world/key/dungeons.js";
import { fingerprint, leavesOf } from "../../world/key/fingerprint.js";
import type { KeyedLevel } from "../../world/key/keys.js";
import {
  documentsIn,
  type Homes,
  KEY_DOCUMENTS,
  type KeyDocument,
  presentFingerprint,
} from "../../world/key/stamps.js";
import { defineCommand } from "../command.js";
import { allFlags, confirmWritten, KEEP_IDS, updateFlags } from "./documents.js";
import { createJournal, journalFlags, roomPages } from "./journal.js";
import { keptBelow, roomContents } from "./pages.js";
import { storedTablesOf } from "./roll-tables.js";

export const upgradeKeys = defineCommand({
  from: "gm",
  input: v.object({}),
  async run() {
    // One damaged record must not hold up the others.
    for (const scene of [...game.scenes, undefined]) await upgradeKeysOf(scene).catch(report);
  },
});

/** With no scene, the keys that have none. */
export async function upgradeKeysOf(scene?: Scene.Stored): Promise<void> {
  const oldKeys = scene ? oldSceneKeys.read(scene) : oldMaplessKeys.read();
  for (const old of oldKeys ?? []) await upgrade(old, scene);
  if (scene) await oldSceneKeys.erase(scene);
  else if (oldKeys?.length) await oldMaplessKeys.write([]);
}

async function upgrade(old: OldKey, scene?: Scene.Stored): Promise<void> {
  const level = levelFrom(old, scene);
  // A copy of a scene has a copy of its record. It becomes the key's own scene only if the original is gone.
  if (old.sceneId !== level.key.sceneId && game.scenes.has(old.sceneId ?? "")) {
    return stampAll(old, level.key, { scene }, ["Region", "Token", "Note"]);
  }
  const journal = game.journal.get(old.journalId);
  const others = KEY_DOCUMENTS.filter((type) => type !== "JournalEntryPage");
  await stampAll(old, level.key, { scene }, others);
  if (!journal) return createJournal({ ...level, key: withoutHistory(level.key) }, storedTablesOf(level.key));
  if (keyRecord.isOn(journal)) return;

  await moveRoomsToPages(old, level, journal);
  await stampAll(old, level.key, { journal }, ["JournalEntryPage"]);
  await updateFlags({}, "JournalEntry", [{ _id: journal.id, flags: journalFlags(level) }]);
}

/** With its pages gone, a restock has nothing to go back to. */
function withoutHistory(key: Key): Key {
  return key.unfinished === "restock" ? key : { ...key, restocks: [] };
}

const restocksOf = ({ steps }: OldKey) => steps.filter(({ action }) => action === "restock");

/** The last of these restocks that rolled a room. */
function restockOf(room: { id: string }, restocks: OldKey["steps"]): string | undefined {
  return restocks.findLast(({ replaced }) => replaced.some(({ id }) => id === room.id))?.id;
}

function levelFrom(old: OldKey, scene?: Scene.Stored) {
  const restocks = restocksOf(old);
  const { id = derivedId(`dungeon ${old.dungeon.toLowerCase()}`) } = dungeonNamed(old.dungeon) ?? {};
  const key = v.parse(keySchema, {
    ...old,
    sceneId: scene?.id ?? null,
    dungeon: { id, name: old.dungeon },
    orderHash: old.orderPrint,
    restocks: restocks.slice(-MOST_UNDONE).map((step) => step.id),
    unfinished: old.steps.find(({ finished }) => !finished)?.action,
  });
  const rooms = old.rooms.map((room) => ({ ...room, restock: restockOf(room, restocks) }));
  return { key, areas: old.areas, rooms } satisfies KeyedLevel;
}

async function stampAll(old: OldKey, key: Key, homes: Homes, types: OldEntry["type"][]): Promise<void> {
  const entries = [...entriesOf(old).values()];
  const rooms = [...old.rooms, ...old.steps.flatMap(({ replaced }) => replaced)];
  const pageIds = new Map(rooms.flatMap(({ tokens, pageId }) => tokens.map(({ id }) => [id, pageId])));
  for (const type of types) {
    const updates = entries.flatMap((entry) => {
      const document = entry.type === type && documentsIn(homes, type).get(entry.id);
      if (!document || stampRecord.isOn(document)) return [];
      const stamp = stampFrom(entry, document, type === "Folder" ? key.dungeon.id : key.id);
      return { _id: entry.id, flags: stampRecord.flags({ ...stamp, pageId: pageIds.get(entry.id) }) };
    });
    await updateFlags(homes, type, updates);
  }
}

/** A page that a restock rewrote is listed twice, and its later entry is the one that holds. */
function entriesOf({ steps }: OldKey): Map<string, OldEntry> {
  return new Map(steps.flatMap(({ made }) => made).map((entry) => [entry.id, entry]));
}

/** The fields of which the first release took its fingerprints. */
const WATCHED_THEN: Record<OldEntry["type"], string[]> = {
  Folder: ["name"],
  Actor: ["name", "img", "system", "items", "effects", "prototypeToken"],
  RollTable: ["name", "description", "formula", "results"],
  JournalEntry: ["name"],
  JournalEntryPage: ["name", "text.content"],
  Note: ["x", "y", "text", "texture.src", "entryId", "pageId"],
  Token: ["name", "x", "y", "width", "hidden", "disposition", "texture.src", "delta"],
  Region: ["name", "shapes", "behaviors"],
};

function stampFrom({ type, id, print, before }: OldEntry, document: KeyDocument, owner: string): Stamp {
  const source = document.toObject();
  const leaves = WATCHED_THEN[type].flatMap((path) => leavesOf(valueAt(source, path), path));
  const untouched = hashText(leaves.sort().join()) === print;
  return {
    id,
    owner,
    fingerprint: untouched ? presentFingerprint(document) : undefined,
    keepsOwnWords: before?.edited,
  };
}

async function moveRoomsToPages(old: OldKey, level: ReturnType<typeof levelFrom>, journal: JournalEntry.Stored) {
  const { key } = level;
  const deleted = await roomPages(
    level,
    level.rooms.filter(({ pageId }) => !journal.pages.has(pageId)),
  );
  if (deleted.length > 0) await journal.createEmbeddedDocuments("JournalEntryPage", deleted, KEEP_IDS);
  await confirmWritten({ journal }, "JournalEntryPage", deleted);

  const entries = entriesOf(old);
  const updates = [];
  for (const { cleared, ...room } of level.rooms) {
    const page = written(journal.pages.get(room.pageId));
    if (roomRecord.isOn(page)) continue;
    const history = await historyOf(room.id, old, level, page.name);
    const flags = [roomRecord.flags(room), clearedRecord.flags(cleared)];
    const { before } = entries.get(room.pageId) ?? {};
    const latest = history.at(-1);
    if (!before || !latest || oldPageStep.read(page) === room.restock || key.unfinished !== "restock") {
      updates.push({ _id: room.pageId, flags: allFlags(...flags, roomHistory.flags(history)) });
      continue;
    }
    // A restock failed before it rewrote this page, which must now agree with its room.
    const content = page.text.content ?? "";
    const keepsOwnWords = before.edited || content !== before.content;
    const [fresh] = await roomContents(level, [room]);
    const text = { content: fresh + (keepsOwnWords ? keptBelow(content, true) : "") };
    const stamp = { ...pageStamp(key, room.pageId, page.name, text.content), keepsOwnWords };
    latest.page = { content, stamp: keepsOwnWords ? undefined : latest.page.stamp };
    updates.push({
      _id: room.pageId,
      text,
      flags: allFlags(...flags, roomHistory.flags(history), stampRecord.flags(stamp)),
    });
  }
  if (updates.length > 0) await journal.updateEmbeddedDocuments("JournalEntryPage", updates);
  written(level.rooms.every(({ pageId }) => roomRecord.isOn(journal.pages.get(pageId) ?? {})));
}

function pageStamp(key: Key, id: string, name: string, content: string): Stamp {
  return { id, owner: key.id, fingerprint: fingerprint("JournalEntryPage", { name, text: { content } }) };
}

/** A room as it was before each restock that can still be undone. */
async function historyOf(roomId: string, old: OldKey, level: KeyedLevel, pageName: string): Promise<FormerRoom[]> {
  const restocks = restocksOf(old);
  const history = [];
  for (const [i, { id: restock, replaced, made }] of restocks.entries()) {
    const former = replaced.find(({ id }) => id === roomId);
    if (!former || !level.key.restocks.includes(restock)) continue;
    const room = v.parse(keyedRoomSchema, { ...former, restock: restockOf(former, restocks.slice(0, i)) });
    const { before } = made.find(({ id }) => id === room.pageId) ?? {};
    const content = before?.content ?? (await roomContents(level, [room])).join();
    const stamp = before?.edited ? undefined : pageStamp(level.key, room.pageId, pageName, content);
    history.push({ restock, room, page: { content, stamp }, tokens: [] });
  }
  return history;
}
