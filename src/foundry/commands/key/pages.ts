// The HTML of a key's pages. A button names its key and page, and reads the rest when it is pressed.
import { reacts } from "../../../systems/play/index.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { markerWriter, withoutMarkers } from "../../common/marker.js";
import type { Key } from "../../records/key/key.js";
import type { KeyedRoom } from "../../records/key/room.js";
import { type Actors, loadActors } from "../../world/key/actors.js";
import type { KeyContext } from "../../world/key/key-context.js";
import { type KeyedLevel, sceneOf } from "../../world/key/keys.js";
import { haveMorale } from "../../world/key/meeting.js";
import { overviewView, type TableData } from "../../world/key/overview-view.js";
import { roomViews } from "../../world/key/room-view.js";

const button = (name: string, words: string, ...argument: (string | number)[]) =>
  markerWriter(name)(argument.join("-"), t(`Key.Buttons.${words}`));

function contextOf({ key, areas, story, rooms }: KeyedLevel): KeyContext {
  return {
    ...key,
    areas,
    story,
    rooms: rooms.toSorted((a, b) => a.number - b.number),
    units: sceneOf(key)?.grid.units,
    since: (room) => markerWriter("since")([key.id, room.restock, room.pageId].join("-"), ""),
  };
}

export function overviewContent(level: KeyedLevel, tables: TableData[]): Promise<string> {
  const { key, areas } = level;
  return renderStored("key/overview", {
    ...overviewView(contextOf(level), tables),
    plan: areas.length > 0 && markerWriter("plan")(key.id, t("Key.Plan")),
    buttons: [
      button("wander", "Wander", key.id),
      button("restock", "Restock", key.id),
      button("undo", "Undo", key.id),
      button("print-key", "Print", key.id),
      button("markdown", "Markdown", key.id),
    ],
  });
}

export async function roomContents(level: KeyedLevel, rooms: KeyedRoom[]): Promise<string[]> {
  const actors = await loadActors(rooms.flatMap(({ monsters }) => monsters));
  const views = roomViews({ ...contextOf(level), actors }, rooms);
  return Promise.all(
    rooms.map((room, i) => {
      const clues = views[i]?.clues?.map((clue, index) => ({
        ...clue,
        button: clue.handout && button("handout", "Handout", level.key.id, index, room.pageId),
      }));
      return renderStored("key/room", { ...views[i], clues, buttons: buttonsOf(level.key, room, actors) });
    }),
  );
}

function buttonsOf({ id }: Key, { pageId, monsters, tokens, treasure, cache }: KeyedRoom, actors: Actors) {
  const forRoom = (name: string, words: string) => button(name, words, id, pageId);
  const sheets = monsters.flatMap(({ uuid = "" }) => actors.get(uuid) ?? []);
  return {
    aloud: forRoom("read-aloud", "ReadAloud"),
    monsters: [
      monsters.some(reacts) && forRoom("reaction", "Reaction"),
      haveMorale(sheets) && forRoom("morale", "Morale"),
      tokens.length > 0 && forRoom("reveal", "Reveal"),
      tokens.length > 0 && forRoom("fight", "Fight"),
    ].filter(Boolean),
    treasure: (treasure ?? cache) && forRoom("room-treasure", cache ? "Cache" : "HandOut"),
    room: [forRoom("wander", "Wander"), forRoom("cleared", "Cleared")],
  };
}

/**
 * A page's former HTML, to go below a restocked room's. Its buttons go, for they would act on the new room.
 * If it is not `edited`, all that is the GM's in it is what an earlier restock kept.
 */
export function keptBelow(content: string, edited: boolean): string {
  const heading = `<h3>${t("Key.BeforeRestock")}</h3>`;
  const keptBefore = edited ? -1 : content.indexOf(heading);
  const kept = keptBefore < 0 ? heading + content : content.slice(keptBefore);
  return `<hr>${withoutMarkers(kept)}`;
}
