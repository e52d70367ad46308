import * as v from "valibot";
import { gmOnly } from "../../common/documents.js";
import { link, renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { flagRecord } from "../../records/record.js";
import { keyButtons, roomButtons } from "./markers.js";
import { sceneOf, type Stocking } from "../../records/key/record.js";
import { roomLink, roomViews, titleOf } from "../../world/key/room-view.js";
import { summaryView } from "../../world/key/summary-view.js";

/** The step that last rewrote a page. */
export const writtenBy = flagRecord({ key: "step", version: 1, schema: v.string() });

const PAGE_SPACING = 1000;

/** The creation data of a key's pages, or of those with these ids. */
export async function pagesOf(stocking: Stocking, only?: Set<string | undefined>) {
  const rooms = stocking.rooms.toSorted((a, b) => a.number - b.number);
  const context = { ...stocking, rooms, units: sceneOf(stocking)?.grid.units };
  const wanted = (id: string) => only?.has(id) ?? true;
  const page = async (_id: string, name: string, place: number, template: string, data: object) => ({
    _id,
    name,
    type: "text" as const,
    text: { content: await renderStored(template, data) },
    sort: place * PAGE_SPACING,
    // Pages inherit ownership, and would all be shown if the entry were ever shared.
    ownership: gmOnly(),
  });

  const tables = [stocking.tableId, stocking.listId].flatMap((id) => game.tables.get(id) ?? []);
  const overview = () =>
    page(stocking.overviewId, t("Key.Overview"), 0, "key/overview", {
      ...keyButtons(stocking),
      summary: summaryView(context),
      tables: tables.map(tableView),
      rooms: rooms.map((room) => ({
        link: roomLink(room, context, titleOf(room, context)),
        contents: t(`Key.Contents.${room.contents}`),
      })),
      seed: stocking.seed,
    });

  const chosen = rooms.filter(({ pageId }) => wanted(pageId));
  const views = roomViews(context, chosen);
  const places = new Map(rooms.map(({ id }, i) => [id, i + 1]));
  return Promise.all([
    ...(wanted(stocking.overviewId) ? [overview()] : []),
    ...chosen.map((room, i) =>
      page(room.pageId, titleOf(room, context), places.get(room.id) ?? 0, "key/room-page", {
        room: views[i],
        buttons: roomButtons(stocking, room),
      }),
    ),
  ]);
}

function tableView({ uuid, name, formula, results }: RollTable.Stored) {
  const rows = results.contents.toSorted((a, b) => Number(a.range[0]) - Number(b.range[0]));
  return {
    link: link(uuid, name),
    formula,
    rows: rows.map(({ range, name }) => ({ faces: [...new Set(range)].join("–"), name })),
  };
}
