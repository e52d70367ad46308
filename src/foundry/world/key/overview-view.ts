import { capitalised } from "../../../capitalised.js";
import { countKinds } from "../../../monsters/count-kinds.js";
import { countOf } from "../../../monsters/names.js";
import type { Story } from "../../../story/plan.js";
import { link } from "../../common/html.js";
import { t, tCount } from "../../common/i18n.js";
import { joined, type KeyContext, referencesIn, roomLink } from "./key-context.js";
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
  const { linked, linkTo, roomWith } = referencesIn(context);
  const titled = (id?: string) => {
    const room = roomWith(id);
    return room && roomLink(room, context, titleOf(room, context));
  };
  const factionView = ({ id, name, leader, wants, offers, views }: Story["factions"][number]) => {
    const held = rooms.filter(({ faction, monsters }) => faction === id && monsters.length > 0);
    const kinds = countKinds(held.flatMap(({ monsters }) => monsters));
    return {
      name: capitalised(name),
      strength: kinds.map((kind) => countOf(kind.name, kind.count)).join(", "),
      held: joined(
        held.map((room) => roomLink(room, context)),
        ", ",
      ),
      leader: leader.room ? linked(leader.about) : t("Key.Story.LeaderGone", { name: leader.name }),
      seat: linkTo(leader.room),
      wants: linked(wants),
      offers: linked(offers),
      views: linked(views.map(({ text }) => text).join(" ")),
    };
  };
  const waysIn = new Set(story.entrances.map((id) => (roomWith(id) ? id : roomBeside(id, context))));
  const entrances = [...waysIn].flatMap((id) => titled(id) ?? []);
  const threads = [...story.links, ...story.threads].map(({ text }) => linked(text));
  const folded = threads.splice(threads.length > MOST_THREADS + 1 ? MOST_THREADS : threads.length);
  return {
    history: linked(story.history),
    entrances: entrances.length > 0 && joined(entrances, "; "),
    factions: story.factions.map(factionView),
    setPieces: rooms
      .filter(({ setPiece }) => setPiece)
      .map(({ id, role = "own", leader, special, note }) => ({
        title: titled(id),
        role: t(`Key.Roles.${role}`),
        about: role === "own" ? note?.split("\n")[0] : role === "special" ? special?.name : leader?.name,
      })),
    threads,
    moreThreads: folded.length > 0 && { title: tCount("Key.Story.MoreThreads", folded.length), threads: folded },
    rumours: story.rumours.map((rumour) => ({
      text: rumour.text,
      verdict: t(rumour.true ? "Key.Story.True" : "Key.Story.False"),
      room: linkTo(rumour.room),
    })),
  };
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
      return { faces: [...new Set(range)].join("–"), name, errand: part?.monster === name && linked(part?.errand) };
    }),
  };
}
