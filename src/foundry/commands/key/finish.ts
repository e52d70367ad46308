import { hoardIn } from "../../../stocking/animal-treasure.js";
import { sumOf } from "../../../sum.js";
import { written } from "../../common/documents.js";
import { messageOf, UserError } from "../../common/errors.js";
import { listInWords, t, tCount } from "../../common/i18n.js";
import { type Key, keyRecord } from "../../records/key/key.js";
import { type KeyedRoom, roomHistory } from "../../records/key/room.js";
import { folderOf } from "../../world/key/folders.js";
import { homesOf, roomsOf } from "../../world/key/keys.js";
import { labelOf } from "../../world/key/room-names.js";
import { ledgerPage } from "../../world/loot/ledger.js";
import { deleteAll } from "./documents.js";
import { createFolders } from "./folders.js";
import { refreshOverview } from "./journal.js";
import { createPins, createRegions } from "./map-marks.js";
import { createRollTables, refreshCast } from "./roll-tables.js";
import { createTokens } from "./tokens.js";

export interface WriteReport {
  keyId: string;
  /** For the GM who asked. */
  news: string[];
  warnings: string[];
}

/** Writes whatever the last apply or restock still lacks, one batch for each type of document. */
export async function finishWriting(key: Key): Promise<WriteReport> {
  if (!key.unfinished) return { keyId: key.id, news: [], warnings: [] };
  const restock = key.unfinished === "restock" ? key.restocks.at(-1) : undefined;
  const rooms = roomsOf(key).filter((room) => room.restock === restock);
  const news = await whileUnfinished(async () => {
    const { journal } = homesOf(key);
    const news = restock ? await finishRestock(key, restock, rooms) : await finishApply(key, rooms);
    const folder = journal.folder?.id ?? (restock ? null : folderOf(key, "JournalEntry")?.id);
    written(await journal.update({ folder, flags: keyRecord.flags({ ...key, unfinished: undefined }) }));
    return news;
  });
  return { keyId: key.id, news, warnings: missingTokens(key, rooms) };
}

/** Tells the GM what to do about a failure that leaves a key partly written. */
export async function whileUnfinished<Result>(write: () => Promise<Result>): Promise<Result> {
  return write().catch((error: unknown) => {
    throw new UserError(t("Key.Failed", { cause: messageOf(error) }), { cause: error });
  });
}

async function finishApply(key: Key, rooms: KeyedRoom[]): Promise<string[]> {
  const { scene } = homesOf(key);
  await createFolders(key, ["JournalEntry", "RollTable"]);
  await createRollTables(key);
  await refreshOverview(key);
  if (!scene) return [];
  await createPins(key, scene, rooms);
  await createTokens(key, scene, tokensOf(rooms));
  await createRegions(key, scene, rooms);
  return [];
}

async function finishRestock(key: Key, restock: string, rooms: KeyedRoom[]): Promise<string[]> {
  const { scene, journal } = homesOf(key);
  const histories = rooms.flatMap(({ pageId }) => roomHistory.read(journal.pages.get(pageId) ?? {}) ?? []);
  const former = histories.filter((entry) => entry.restock === restock);
  const old = former.flatMap(({ tokens }) => tokens);
  if (scene) {
    const standing = old.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
    await deleteAll({ scene }, standing);
    await createTokens(key, scene, tokensOf(rooms));
  }
  await refreshCast(key);
  await refreshOverview(key);
  const unclaimed = former.flatMap(({ room }) => (hoardIn(room) && !ledgerPage(room.stashId) ? room : []));
  return [
    tCount("Key.Restocked", rooms.length),
    ...(old.length > 0 ? [tCount("Key.OldTokens", old.length)] : []),
    ...aboutRooms("Key.Unclaimed", unclaimed, key),
  ];
}

/** A message that lists these rooms, if there are any. */
export function aboutRooms(words: string, rooms: KeyedRoom[], key: Key): string[] {
  const labels = listInWords(rooms.map((room) => labelOf(room, key)));
  return rooms.length > 0 ? [tCount(words, rooms.length, { rooms: labels })] : [];
}

function tokensOf(rooms: KeyedRoom[]) {
  return rooms.flatMap(({ tokens, pageId }) => tokens.map((token) => ({ ...token, pageId })));
}

function missingTokens(key: Key, rooms: KeyedRoom[]): string[] {
  const { scene } = homesOf(key);
  const mapped = rooms.filter(({ pin }) => pin);
  const names = new Set(mapped.flatMap(({ monsters }) => monsters.flatMap(({ name, uuid }) => (uuid ? [] : name))));
  const short = mapped.filter(({ monsters, tokens }) => {
    const wanted = sumOf(monsters, ({ uuid, count }) => (uuid ? count : 0));
    return tokens.filter(({ id }) => scene?.tokens.has(id)).length < wanted;
  });
  return [
    ...(names.size > 0 ? [t("Key.NoActor", { names: listInWords([...names]) })] : []),
    ...aboutRooms("Key.NoFloor", short, key),
  ];
}
