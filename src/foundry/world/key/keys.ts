import type { Area } from "../../../rooms/area.js";
import type { Story } from "../../../story/plan.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import type { LevelId } from "../../compat.js";
import { areasRecord, type Key, keyRecord, storyRecord } from "../../records/key/key.js";
import { clearedRecord, type KeyedRoom, roomRecord } from "../../records/key/room.js";
import { stampRecord } from "../../records/key/stamp.js";
import { placedOn, stampOn } from "./stamps.js";

/** A journal that was copied or imported has the record of another, and is no key until it is attached. */
function keyIn(journal: JournalEntry.Stored): Key | undefined {
  const key = keyRecord.read(journal);
  return key?.journalId === journal.id ? key : undefined;
}

/** A record that cannot be read is passed over here, and refused by whatever needs that very key. */
export function listKeys(): Key[] {
  return game.journal.contents.flatMap((journal) => {
    try {
      return keyIn(journal) ?? [];
    } catch {
      return [];
    }
  });
}

function journalsWithKey(id: string): JournalEntry.Stored[] {
  return game.journal.filter((journal) => stampRecord.peek(journal)?.owner === id && keyRecord.isOn(journal));
}

export function findKey(id: string): Key | undefined {
  return journalsWithKey(id).map(keyIn).find(Boolean);
}

/** The ids of the keys that have put something on one level of a scene. */
function ownersOn(scene: Scene, levelId: LevelId): string[] {
  return [...new Set(placedOn(scene, levelId).flatMap((document) => stampOn(document)?.owner ?? []))];
}

export function requireKey(id: string): Key {
  const key = findKey(id);
  if (key) return key;
  // It may be one that cannot be read.
  for (const journal of game.journal) stampRecord.read(journal);
  throw new UserError(t("Key.Gone"));
}

/** The key of one level of a scene or, with no scene, the last that was written without one. */
export function keyAt(scene: Scene | null, levelId: LevelId): Key | undefined {
  const onScene = listKeys().filter(({ sceneId }) => sceneId === (scene?.id ?? null));
  // A scene whose key cannot be read must not pass for unstocked.
  if (scene && onScene.length === 0) ownersOn(scene, levelId).forEach(findKey);
  // A key written under v13 has no level, and still belongs to its scene after the upgrade.
  return onScene.findLast((key) => key.levelId === levelId) ?? onScene.findLast((key) => key.levelId === null);
}

/** The journal that holds a key or, where that is gone, a copy of it. */
export function journalWithKey(id: string): JournalEntry.Stored | undefined {
  const journals = journalsWithKey(id);
  return journals.find(keyIn) ?? journals[0];
}

/** The key whose pins and tokens a copied or imported scene has, though it is not that scene's. */
export function keyToAttach(scene: Scene, levelId: LevelId): Key | undefined {
  if (keyAt(scene, levelId)) return undefined;
  const [journal] = ownersOn(scene, levelId).flatMap((owner) => journalWithKey(owner) ?? []);
  return journal && keyRecord.read(journal);
}

export function sceneOf({ sceneId }: Pick<Key, "sceneId">): Scene.Stored | undefined {
  return game.scenes.get(sceneId ?? "");
}

export function journalOf({ journalId }: Key): JournalEntry.Stored {
  const journal = game.journal.get(journalId);
  if (!journal) throw new UserError(t("Key.Gone"));
  return journal;
}

export function homesOf(key: Key) {
  return { scene: sceneOf(key), journal: journalOf(key) };
}

export function areasOf(key: Key): Area[] {
  return areasRecord.read(journalOf(key)) ?? [];
}

export function storyOf(key: Key): Story | undefined {
  return storyRecord.read(journalOf(key));
}

type RoomInPlay = KeyedRoom & { cleared: boolean };

export function roomOn(key: Key, pageId: string): RoomInPlay | undefined {
  const page = journalOf(key).pages.get(pageId);
  const room = page && roomRecord.read(page);
  // A page that the GM duplicated has the record of the original.
  return page && room?.pageId === pageId ? { ...room, cleared: clearedRecord.read(page) ?? false } : undefined;
}

export function requireRoom(key: Key, pageId: string): RoomInPlay {
  const room = roomOn(key, pageId);
  if (!room) throw new UserError(t("Key.RoomGone"));
  return room;
}

/** In the key's order. A room whose page the GM has deleted is no longer in the key. */
export function roomsOf(key: Key): RoomInPlay[] {
  const rooms = journalOf(key).pages.contents.flatMap(({ id }) => roomOn(key, id ?? "") ?? []);
  return rooms.sort((a, b) => a.number - b.number);
}

/** All that a key holds. */
export interface KeyedLevel {
  key: Key;
  areas: Area[];
  story?: Story;
  rooms: KeyedRoom[];
}

export function readLevel(key: Key): Omit<KeyedLevel, "rooms"> & { rooms: RoomInPlay[] } {
  return { key, areas: areasOf(key), story: storyOf(key), rooms: roomsOf(key) };
}

/** Whatever its journal is called now. */
export function keyName(key: Key): string {
  return game.journal.get(key.journalId)?.name ?? nameAsWritten(key);
}

export function nameAsWritten({ dungeon, rules }: Key): string {
  return t("Key.Name", { dungeon: dungeon.name, level: rules.level });
}
