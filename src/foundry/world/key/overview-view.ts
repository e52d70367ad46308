import { capitalised } from "../../../capitalised.js";
import { countKinds } from "../../../monsters/count-kinds.js";
import { countOf } from "../../../monsters/names.js";
import type { Story } from "../../../story/plan.js";
import { asTyped, link } from "../../common/html.js";
import { t, tCount } from "../../common/i18n.js";
import { asFirstStocked, joined, type KeyContext, referencesIn, roomLink, watchedLink } from "./key-context.js";
import { titleOf } from "./room-names.js";
import { summaryView } from "./summary-view.js";

/** A large level's other threads are folded away, so that its first page stays short. Their rooms tell them in full. */
const MOST_THREADS = 4;

/** A roll table, whether or not it has been created yet. */
export interface TableData {
  _id: string;
  name: string;
  formula?: string | null;
  results: { range: unknown[]; name?: string }[];
}

export function overviewView(context: KeyContext & { rumoursId?: string }, tables: TableData[]) {
  const rumours = tables.find(({ _id }) => _id === context.rumoursId);
  return {
    story: context.story && { ...storyView(context), rumourTable: rumours && tableLink(rumours) },
    summary: summaryView(context),
    tables: tables.filter((table) => table !== rumours).map((table) => tableView(table, context)),
    rooms: context.rooms.map((room) => ({
      title: roomLink(room, context, titleOf(room, context)),
      contents: t(`Key.Contents.${room.contents}`),
      monsters: room.monsters.map(({ name, count }) => countOf(name, count)).join(", "),
    })),
  };
}

/** What `key/story.hbs` shows: all that a GM must know of a level before running it. */
export function storyView(context: KeyContext) {
  const { story, rooms } = context;
  if (!story) return undefined;
  const { linked, linkedAsFirstTold, roomWith, since } = referencesIn(context);
  const titled = (id?: string) => {
    const room = roomWith(id);
    return room && roomLink(room, context, titleOf(room, context));
  };
  const waysIn = new Set(story.entrances.map((id) => (roomWith(id) ? id : roomBeside(id, context))));
  const entrances = [...waysIn].flatMap((id) => titled(id) ?? []);
  const threads = [...story.links, ...story.threads].map(({ text }) => linkedAsFirstTold(text));
  const folded = threads.splice(threads.length > MOST_THREADS + 1 ? MOST_THREADS : threads.length);
  return {
    history: linked(story.history),
    entrances: entrances.length > 0 && joined(entrances, "; "),
    factions: factionViews(story.factions, context),
    setPieces: rooms
      .filter(({ setPiece }) => setPiece)
      .map(({ id, role = "own", leader, special, note }) => ({
        title: titled(id),
        since: since(id),
        role: t(`Key.Roles.${role}`),
        about: role === "own" ? note?.split("\n")[0] : role === "special" ? special?.name : leader?.name,
      })),
    threads,
    moreThreads: folded.length > 0 && { title: tCount("Key.Story.MoreThreads", folded.length), threads: folded },
    rumours: story.rumours.map((rumour) => {
      const room = roomWith(rumour.room);
      return {
        text: rumour.text,
        verdict: t(rumour.true ? "Key.Story.True" : "Key.Story.False"),
        room: room && roomLink(room, context),
        since: room && context.since?.(asFirstStocked(room)),
      };
    }),
  };
}

/** The rooms say who is left, since a page may have been deleted, or kept when its restock was undone. */
function factionViews(factions: Story["factions"], context: KeyContext) {
  const { linked, roomWith } = referencesIn(context);
  const standing = factions.map((faction) => {
    const held = context.rooms.filter((room) => room.faction === faction.id && room.monsters.length > 0);
    const seat = roomWith(faction.leader.room);
    return { ...faction, held, seat: seat?.leader && seat };
  });
  const holds = ({ faction, text }: Story["factions"][number]["views"][number]) =>
    standing.some(({ id, held }) => id === faction && held.length > 0) &&
    standing.every(({ leader, seat }) => seat ?? !text.toLowerCase().includes(leader.name.toLowerCase()));

  return standing.map(({ name, leader, wants, offers, views, held, seat }) => ({
    name: capitalised(name),
    strength: countKinds(held.flatMap(({ monsters }) => monsters))
      .map((kind) => countOf(kind.name, kind.count))
      .join(", "),
    held: joined(
      held.map((room) => watchedLink(room, context)),
      ", ",
    ),
    leader: seat ? linked(leader.about) : t("Key.Story.LeaderGone", { name: leader.name }),
    seat: seat && watchedLink(seat, context),
    wants: linked(wants),
    offers: linked(offers),
    views: linked(views.flatMap((view) => (holds(view) ? view.text : [])).join(" ")),
  }));
}

/** A way in may be a corridor, which has no page. */
function roomBeside(areaId: string, { areas, rooms }: KeyContext): string | undefined {
  const neighbours = areas.find(({ id }) => id === areaId)?.neighbours ?? [];
  return rooms.find((room) => neighbours.some(({ id }) => id === room.id))?.id;
}

const tableLink = ({ _id, name }: TableData) => link(`RollTable.${_id}`, name);

function tableView(table: TableData, context: KeyContext) {
  const { linked } = referencesIn(context);
  const rows = table.results.toSorted((a, b) => Number(a.range[0]) - Number(b.range[0]));
  return {
    title: tableLink(table),
    formula: table.formula,
    rows: rows.map(({ range, name }, i) => {
      const part = context.story?.cast[i];
      return {
        faces: [...new Set(range)].join("–"),
        name,
        errand: part?.monster === asTyped(name ?? "") && linked(part?.errand),
      };
    }),
  };
}
