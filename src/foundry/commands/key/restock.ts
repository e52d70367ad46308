import { restockRooms } from "../../../stocking/restock.js";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { type Key, keyRecord, MOST_UNDONE, storyHistory, storyRecord } from "../../records/key/key.js";
import { clearedRecord, type KeyedRoom, roomHistory, roomRecord } from "../../records/key/room.js";
import { stampRecord } from "../../records/key/stamp.js";
import { loadActors } from "../../world/key/actors.js";
import { fingerprint } from "../../world/key/fingerprint.js";
import { type Floor, occupiedFloor } from "../../world/key/floor.js";
import { journalOf, type KeyedLevel, readLevel, requireKey, roomsOf, sceneOf } from "../../world/key/keys.js";
import { levelRequest, loadSupplies, measureRooms, roomRequests } from "../../world/key/level-request.js";
import { oldTokensIn } from "../../world/key/old-tokens.js";
import { holdsOwnWork, isEdited } from "../../world/key/stamps.js";
import { defineCommand } from "../command.js";
import { keyIdSchema } from "./address.js";
import { allFlags, confirmWritten } from "./documents.js";
import { aboutRooms, finishWriting, whileUnfinished, type WriteReport } from "./finish.js";
import { layOutRooms } from "./lay-out.js";
import { keptBelow, roomContents } from "./pages.js";
import { forgetRestock } from "./undo.js";

export const restockKey = defineCommand({
  from: "gm",
  input: keyIdSchema,
  run: ({ keyId }) => restock(requireKey(keyId)),
});

export const finishKey = defineCommand({
  from: "gm",
  input: keyIdSchema,
  async run({ keyId }) {
    const key = requireKey(keyId);
    const hasRooms = roomsOf(key).some((room) => room.restock === key.restocks.at(-1));
    // A restock that failed before its pages were written has left nothing to finish, and starts again.
    return key.unfinished === "restock" && !hasRooms ? restock(await forgetRestock(key)) : finishWriting(key);
  },
});

/** Rolls the cleared rooms again, by the rules that the level was stocked with. */
async function restock(before: Key): Promise<WriteReport> {
  const level = readLevel(before);
  const cleared = level.rooms.filter((room) => room.cleared);
  if (before.unfinished) throw new UserError(t("Key.Unfinished"));
  if (cleared.length === 0) throw new UserError(t("Key.NoneCleared"));
  const scene = sceneOf(before);
  if (before.sceneId && !scene && level.areas.length > 0) throw new UserError(t("Key.SceneGone"));

  const oldTokens = scene ? oldTokensIn(scene, cleared, level.areas) : new Map<string, TokenDocument[]>();
  const floor = scene && occupiedFloor(scene, before.levelId, [...oldTokens.values()].flat());
  const { story, rooms: rolled } = await rollAgain(level, cleared, floor);

  const id = foundry.utils.randomID();
  const key: Key = { ...before, restocks: [...before.restocks, id].slice(-MOST_UNDONE), unfinished: "restock" };
  const actors = await loadActors(rolled.flatMap(({ monsters }) => monsters));
  const formerRooms = new Map(cleared.map((room) => [room.id, room]));
  const fresh = layOutRooms(key, rolled, { areas: level.areas, actors, floor }).map((room) => {
    const { pageId, pin, regionId } = written(formerRooms.get(room.id));
    return { ...room, pageId, pin, regionId, restock: id };
  });
  const freshRooms = new Map(fresh.map((room) => [room.id, room]));
  const rooms = level.rooms.map((room) => freshRooms.get(room.id) ?? room);
  const contents = await roomContents({ ...level, story, rooms }, fresh);

  const journal = journalOf(key);
  const isUndoable = ({ restock }: { restock: string }) => key.restocks.includes(restock);
  const stories = level.story && [...(storyHistory.read(journal) ?? []), { restock: id, story: level.story }];
  const storyFlags = story && stories && [storyRecord.flags(story), storyHistory.flags(stories.filter(isUndoable))];
  written(await journal.update({ flags: allFlags(keyRecord.flags(key), ...(storyFlags ?? [])) }));

  const shown = cleared.filter(({ pageId }) => isShown(written(journal.pages.get(pageId))));
  // Each page's words, room and history change in one write, so that they always agree.
  const updates = fresh.map((room, i) => {
    const page = written(journal.pages.get(room.pageId));
    const former = {
      restock: id,
      room: written(roomRecord.read(page)),
      page: { content: page.text.content ?? "", stamp: stampRecord.read(page) },
      tokens: (oldTokens.get(room.id) ?? []).map((token) => ({ ...token.toObject(), _id: token.id ?? "" })),
    };
    const text = { content: contents[i] + ownWordsOn(page) };
    const stamp = {
      id: room.pageId,
      owner: key.id,
      fingerprint: fingerprint("JournalEntryPage", { name: page.name, text }),
      keepsOwnWords: holdsOwnWork(page),
    };
    const history = roomHistory.flags([...(roomHistory.read(page) ?? []), former].filter(isUndoable));
    const flags = allFlags(roomRecord.flags(room), clearedRecord.flags(false), history, stampRecord.flags(stamp));
    return { _id: room.pageId, text, flags, ...(isShown(page) && { ownership: hiddenFromPlayers() }) };
  });
  await whileUnfinished(async () => {
    const updated = await journal.updateEmbeddedDocuments("JournalEntryPage", updates);
    written(updated?.[0]);
    await confirmWritten({ journal }, "JournalEntryPage", updated?.map(({ id }) => ({ _id: id ?? "" })) ?? []);
  });
  const report = await finishWriting(key);
  return { ...report, news: [...report.news, ...aboutRooms("Key.HiddenAgain", shown, key)] };
}

const players = () => game.users.filter(({ isGM }) => !isGM);

/** A GM may share the page of an explored room, but has not shown the players its new tenants. */
const isShown = (page: JournalEntryPage.Implementation) =>
  players().some((player) => page.testUserPermission(player, "OBSERVER"));

function hiddenFromPlayers() {
  const { NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return { ...Object.fromEntries(players().map(({ id }) => [id, NONE])), default: NONE };
}

/** A room keeps its number, its name and the GM's note. */
async function rollAgain({ key, areas, story, rooms }: KeyedLevel, cleared: KeyedRoom[], floor?: Floor) {
  const ids = new Set(cleared.map(({ id }) => id));
  if (floor)
    await measureRooms(
      areas.filter(({ id }) => ids.has(id)),
      floor.data,
    );
  const fromMap = roomRequests(areas, floor?.data ?? null, ids);
  const byId = new Map(fromMap.map((room) => [room.id, room]));
  const wanted = cleared.map(({ id, number, name }) => ({ ...byId.get(id), id, number, name }));
  const [request, chance] = levelRequest(key.rules, await loadSupplies(key), wanted);
  if (!story) return { story, rooms: restockRooms(request, rooms, chance).rooms };

  const { restockStory } = await import("../../../story/restock-story.js");
  const told = rooms.map((room) => ({ description: "", features: [], clues: [], ...room }));
  const map = areas.length > 0 ? areas : undefined;
  return restockStory({ ...request, areas: map, story, rooms: told, cleared: wanted }, chance);
}

/** What the GM wrote on a page stays, below the new text. */
function ownWordsOn(page: JournalEntryPage.Implementation): string {
  if (!holdsOwnWork(page)) return "";
  return keptBelow(page.text.content ?? "", isEdited(page));
}
