import { spokenName } from "../../../monsters/names.js";
import type { Area } from "../../../rooms/area.js";
import { exitsOf } from "../../../rooms/exits.js";
import { distance } from "../../../rooms/geometry.js";
import { isLiving } from "../../../stocking/furnishings.js";
import type { LevelRules, StockedRoom } from "../../../stocking/plan.js";
import { isFarAboveParty, unplacedIn } from "../../../stocking/summary.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { link } from "../../common/html.js";
import { t, tCount } from "../../common/i18n.js";
import { groupView } from "../monsters/group-view.js";
import { diceInWords, hoardView } from "../treasure/hoard-view.js";

/** More things than this are easier to read as a list. */
const MOST_IN_A_LINE = 6;

/** A corridor may lead to half the level, so a room names only the nearest. */
const MOST_BY_CORRIDOR = 5;
const EXIT_ORDER = ["opening", "door", "locked", "corridor", "secret"];

export interface KeyContext {
  rules: LevelRules;
  rooms: (StockedRoom & { pageId?: string })[];
  areas: Area[];
  prefixed: boolean;
  /** The scene's unit of distance. */
  units?: string;
  /** Given this, rooms and monsters are links, which only `renderStored` can show. */
  journalId?: string;
}

type Numbering = Pick<KeyContext, "rules" | "prefixed">;

export function labelOf({ number }: StockedRoom, { rules, prefixed }: Numbering): string {
  return prefixed ? `${rules.level}-${number}` : `${number}`;
}

export function titleOf(room: StockedRoom, numbering: Numbering): string {
  return `${labelOf(room, numbering)}. ${room.name.replace(/^\p{Ll}/u, (first) => first.toUpperCase())}`;
}

/** A room's label, or other words for it, as a link to its page where it has one. */
export function roomLink(room: KeyContext["rooms"][number], context: KeyContext, words = labelOf(room, context)) {
  const { journalId } = context;
  return journalId && room.pageId ? link(`JournalEntry.${journalId}.JournalEntryPage.${room.pageId}`, words) : words;
}

export function roomViews(context: KeyContext, rooms = context.rooms) {
  const links = !!context.journalId;
  const byId = new Map(context.rooms.map((room) => [room.id, room]));
  const areas = new Map(context.areas.map((area) => [area.id, area]));
  const linkTo = (id: string | null) => {
    const room = byId.get(id ?? "");
    return room && roomLink(room, context);
  };

  function exitViews(area: Area) {
    const adjoins = (id: string) => area.neighbours.some((neighbour) => neighbour.id === id);
    const exits = exitsOf(area, context.areas).map(({ id, via }) => ({
      id,
      way: via === "secret" || adjoins(id) ? via : "corridor",
      away: distance(area.center, areas.get(id)?.center ?? area.center),
    }));
    const distant = exits.filter(({ id }) => !adjoins(id)).sort((a, b) => a.away - b.away);
    const shown = exits.filter((exit) => distant.indexOf(exit) < MOST_BY_CORRIDOR);
    return EXIT_ORDER.flatMap((way) => {
      const to = shown.flatMap((exit) => (exit.way === way && linkTo(exit.id)) || []);
      return to.length > 0 ? { words: tCount(`Key.Exits.${way}`, to.length), to } : [];
    });
  }

  function things(hoard: Hoard) {
    const view = hoardView(hoard, { links, bare: true });
    const itemsOf = (living: boolean) =>
      view.lots.flatMap(({ items }, i) => (isLiving(hoard.lots[i]) === living ? items : []));
    const [goods, living] = [itemsOf(false), itemsOf(true)];
    const listed = goods.length + living.length > MOST_IN_A_LINE;
    return {
      total: hoard.value > 0 && view.total,
      line: !listed && (goods.length > 0 ? goods : living),
      nearby: !listed && goods.length > 0 && living,
      list: listed ? view : view.magic.length > 0 && { ...view, lots: [] },
    };
  }

  return rooms.map((room) => {
    const { treasure, cache, sent } = room;
    const area = areas.get(room.id);
    const unplaced = unplacedIn(room);
    return {
      ...room,
      label: labelOf(room, context),
      title: titleOf(room, context),
      dangerous: isFarAboveParty(room, context.rules),
      size: area && sizeInWords(area, context.units),
      exits: area ? exitViews(area) : [],
      locked: area?.neighbours.some(({ id, via }) => via === "locked" && !byId.has(id)),
      entrance: area?.entrance,
      monsters: room.monsters.map((group) => groupView(group, context.rules, links)),
      treasure: treasure && things(treasure),
      cache: cache && t(`Key.Cache.${cache.method}`, { rank: t(`Key.Ranks.${cache.rank}`) }),
      blank: room.contents === "reserved" && !room.note && !treasure && room.monsters.length === 0,
      moved: room.moved.map(({ from, hoard }) => ({ from: linkTo(from), ...things(hoard) })),
      sent: sent && { to: linkTo(sent.to), spread: sent.spread, unplaced: unplaced && things(unplaced) },
      noteLines: room.note?.split("\n").filter((line) => line.trim()),
      dice: room.contents !== "reserved" && diceOf(room),
    };
  });
}

export function sizeInWords({ size }: Area, units = ""): string {
  const round = (side: number) => (side >= 10 ? Math.round(side) : Math.round(side * 10) / 10);
  return size.floor > 0 ? `${round(size.length)} × ${round(size.width)} ${units}`.trim() : "";
}

export function keyName({ dungeon, rules }: { dungeon: string; rules: LevelRules }): string {
  return t("Key.Name", { dungeon, level: rules.level });
}

function diceOf({ dice, proxy, treasure, seed }: StockedRoom): string {
  const parts = [
    dice.length > 0 && t("Key.RoomDice", { faces: dice.join(" ") }),
    proxy && t("Key.Proxy", { name: spokenName(proxy) }),
    ...diceInWords(treasure?.rolls ?? []),
    // A room's stream is named "<the level's seed>/<its id>".
    t("Treasure.SeedIs", { seed: seed.replace(/\/[^/]*$/, "") }),
  ];
  return parts.filter(Boolean).join("; ");
}
