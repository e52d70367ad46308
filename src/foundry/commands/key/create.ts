import { levelList } from "../../../stocking/choose-monsters.js";
import { nativeFolk } from "../../../stocking/inhabitants.js";
import { pinPicture } from "../../../stocking/pins.js";
import { noteOnLevel, regionOnLevel } from "../../compat.js";
import { gmOnly, written } from "../../common/documents.js";
import { t } from "../../common/i18n.js";
import { MODULE_ID } from "../../common/identity.js";
import { loadMonsters } from "../../world/monsters/sources.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { wanderingTablesData } from "../wandering/table-data.js";
import { pagesOf, writtenBy } from "./pages.js";
import { type Made, sceneOf, type Step, type Stocking } from "../../records/key/record.js";
import { keyName, titleOf } from "../../world/key/room-view.js";
import { FOLDER_TYPES, folderFor } from "./steps.js";
import { importActors, tokenMaker, worldActorFor } from "../../world/key/tokens.js";

/** Creates the wanted documents in one write, and returns what it sent. */
type Create = (stocking: Stocking, wanted: Made[]) => Promise<{ _id: string }[]>;

const KEEP_IDS = { keepId: true };

const idsOf = (wanted: Made[]) => new Set<string | undefined>(wanted.map(({ id }) => id));

export const CREATE: Record<Made["type"], Create> = {
  async Folder(stocking, wanted) {
    const folders = FOLDER_TYPES.flatMap((type) =>
      wanted.filter(({ source }) => source === type).map(({ id }) => ({ _id: id, name: stocking.dungeon, type })),
    );
    await Folder.implementation.createDocuments(folders, KEEP_IDS);
    return folders;
  },

  async Actor(stocking, wanted) {
    const ids = new Map(wanted.map(({ id, source = "" }) => [source, id]));
    await importActors([...ids.keys()], folderFor(stocking, "Actor")?.id, (uuid) => ids.get(uuid));
    return [];
  },

  async RollTable(stocking, wanted) {
    const { rules, tableId, listId } = stocking;
    const monsters = await loadMonsters(stocking.source);
    const list = levelList({ ...rules, monsters }, await loadTables());
    const native = nativeFolk(rules, monsters);
    const both = wanderingTablesData({ name: keyName(stocking), monsters: list, native, tableId, listId });
    const folder = folderFor(stocking, "RollTable")?.id;
    const tables = wanted.flatMap(({ id }) =>
      both.filter(({ _id }) => _id === id).map((table) => ({ ...table, _id: id, folder, ownership: gmOnly() })),
    );
    await RollTable.implementation.createDocuments(tables, KEEP_IDS);
    return tables;
  },

  async JournalEntry(stocking) {
    const journal = {
      _id: stocking.journalId,
      name: keyName(stocking),
      folder: folderFor(stocking, "JournalEntry")?.id,
      ownership: gmOnly(),
      pages: await pagesOf(stocking),
    };
    await JournalEntry.implementation.createDocuments([journal], KEEP_IDS);
    return [journal];
  },

  async JournalEntryPage(stocking, wanted) {
    const pages = await pagesOf(stocking, idsOf(wanted));
    await game.journal.get(stocking.journalId)?.createEmbeddedDocuments("JournalEntryPage", pages, KEEP_IDS);
    return pages;
  },

  async Note(stocking, wanted) {
    const [scene, ids] = [written(sceneOf(stocking)), idsOf(wanted)];
    const notes = stocking.rooms.flatMap((room) => {
      if (!room.pin || !ids.has(room.pin.id)) return [];
      const { id, x, y } = room.pin;
      const picture = pinPicture(room.number);
      return {
        _id: id,
        x,
        y,
        text: titleOf(room, stocking),
        texture: { src: picture ? `modules/${MODULE_ID}/${picture}` : "icons/svg/book.svg" },
        iconSize: Math.max(32, Math.round(scene.grid.size * 0.6)),
        // A note has no `hidden` field: players cannot see it because they cannot see its page.
        entryId: stocking.journalId,
        pageId: room.pageId,
        ...noteOnLevel(scene, stocking.levelId),
      };
    });
    await scene.createEmbeddedDocuments("Note", notes, KEEP_IDS);
    return notes;
  },

  async Token(stocking, wanted) {
    const [scene, ids] = [written(sceneOf(stocking)), idsOf(wanted)];
    const tokenData = tokenMaker(scene, stocking.levelId);
    const tokens = [];
    for (const { id, uuid, ...spot } of stocking.rooms.flatMap((room) => room.tokens)) {
      const actor = ids.has(id) && worldActorFor(uuid);
      if (actor) tokens.push({ ...(await tokenData(actor, spot)), _id: id });
    }
    await scene.createEmbeddedDocuments("Token", tokens, KEEP_IDS);
    return tokens;
  },

  async Region(stocking, wanted) {
    const ids = idsOf(wanted);
    const areas = new Map(stocking.areas.map((area) => [area.id, area]));
    const regions = stocking.rooms.flatMap((room) => {
      const area = areas.get(room.id);
      if (!area || !room.regionId || !ids.has(room.regionId)) return [];
      const shapes = [area.outline, ...area.holes].map(
        (points, i) => ({ type: "polygon", points, hole: i > 0 }) as const,
      );
      const name = titleOf(room, stocking);
      return {
        _id: room.regionId,
        name,
        shapes,
        visibility: CONST.REGION_VISIBILITY.LAYER,
        ...regionOnLevel(stocking.levelId),
      };
    });
    await sceneOf(stocking)?.createEmbeddedDocuments("Region", regions, KEEP_IDS);
    return regions;
  },
};

/** Gives restocked rooms their new text. What the GM wrote on a page stays, below it. */
export async function rewritePages(stocking: Stocking, step: Step): Promise<Made[]> {
  const journal = game.journal.get(stocking.journalId);
  const stale = new Map<string, Made>();
  for (const made of step.made) {
    const page = journal?.pages.get(made.id);
    if (!made.before || !page || writtenBy.read(page) === step.id) continue;
    const content = page.text.content ?? "";
    made.before = { content, edited: made.before.edited || content !== made.before.content };
    stale.set(made.id, made);
  }
  if (stale.size === 0) return [];

  const updates = (await pagesOf(stocking, new Set(stale.keys()))).map(({ _id, text }) => {
    const before = stale.get(_id)?.before;
    const kept = before?.edited ? `<hr><h3>${t("Key.BeforeRestock")}</h3>${before.content}` : "";
    return { _id, text: { content: text.content + kept }, flags: writtenBy.flags(step.id) };
  });
  written((await journal?.updateEmbeddedDocuments("JournalEntryPage", updates))?.[0]);
  return [...stale.values()];
}
