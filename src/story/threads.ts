// Ties rooms together: a key and its door, a map and its hoard, a warning and its trap.
import { distance } from "../rooms/geometry.js";
import { directionOf } from "../rooms/ways-out.js";
import { chooseDoors, type Door } from "./doors.js";
import { clueAt, farMarks, nearMarks, personFor, placeIn, siteFinder } from "./ends.js";
import type { Thread } from "./plan.js";
import type { Roles } from "./set-pieces.js";
import type { Telling } from "./setting.js";
import { roomCalled, type Site } from "./site.js";
import type { RowOf } from "./theme.js";
import { FINDS } from "./vocabulary.js";
import { canSay, type Marks, sentence, suits } from "./wording.js";

type Row = RowOf<"threads">;
type Ends = [from: Site, to: Site];

/** A thread that the level should have. It may be bound to a door, or to something that the dice put in a room. */
interface Slot {
  key: string;
  door?: Door;
  find?: { kind: Row["find"]; site: Site };
}

const [ROOMS_TO_A_THREAD, MOST_THREADS, DOOR_SHARE] = [7, 16, 0.4];

/** A row is tried on this many far ends before it is passed over. */
const TRIES = 4;

/** Of a room's nearest others, so many count as its neighbours. */
const NEIGHBOURS = 3;

export class Threads {
  readonly #telling;
  readonly #slots: Slot[];
  /** The ends that each slot has had, which it keeps for as long as they suit. */
  readonly #ties = new Map<string, { row: Row; ids: string[] }>();

  constructor(telling: Telling, roles: Roles) {
    const count = Math.min(MOST_THREADS, Math.round(telling.plan.places.length / ROOMS_TO_A_THREAD));
    const doors = chooseDoors(telling, roles, Math.ceil(count * DOOR_SHARE));
    this.#telling = telling;
    this.#slots = Array.from({ length: count }, (_, i) => ({ key: `${i + 1}`, door: doors[i] }));
  }

  /** Adds each end to its room's clues. */
  lay(sites: Site[]): Thread[] {
    const { book, dealer } = this.#telling;
    const search = { sites: new Map(sites.map((site) => [site.id, site])), find: siteFinder(sites) };
    const kinds = new Set<string>();
    const slots = [...this.#slots, ...sites.flatMap(findsIn)].slice(0, Math.floor(sites.length / 2));
    return slots.flatMap((slot) => {
      const hand = `thread ${slot.key}`;
      const earlier = this.#ties.get(slot.key)?.row;
      const canLay = (row: Row) => !!this.#endsFor(row, slot, search);
      const isNew = (row: Row) => row === earlier || !kinds.has(row.kind);
      const pile = book.pile("threads");
      const row =
        dealer.unused(pile, hand, (each) => isNew(each) && canLay(each)) ??
        dealer.unused(pile, hand, canLay) ??
        (slot.find && dealer.any(pile, hand, canLay));
      const ends = row && this.#endsFor(row, slot, search);
      if (!row || !ends) return [];
      kinds.add(row.kind);
      this.#ties.set(slot.key, { row, ids: ends.map(({ id }) => id) });
      return this.#tell(row, slot, ends);
    });
  }

  #endsFor(row: Row, slot: Slot, { sites, find }: { sites: Map<string, Site>; find: ReturnType<typeof siteFinder> }) {
    const { key, door } = slot;
    if (row.door !== door?.via || row.find !== slot.find?.kind) return undefined;
    const { dealer } = this.#telling;
    const others = new Set([...this.#ties].flatMap(([other, { ids }]) => (other === key ? [] : ids)));
    for (const each of this.#slots) if (each.door) others.add(each.door.room.id);
    const behind = door && sites.get(door.room.id);
    const starts = slot.find ? [slot.find.site] : find(row.from);
    let goals = door ? [behind].flatMap((site) => (site && suits(row.to, site.words) ? site : [])) : find(row.to);
    const isSound = ([from, to]: Ends) =>
      from !== to && canSay(row, { ...marksFor(row, slot, [from, to]), place: "", person: "" });

    const earlier = this.#ties.get(key);
    const [from, to] = earlier?.row === row ? earlier.ids.map((id) => sites.get(id)) : [];
    if (from && to && startsFor(row, to, starts, sites).includes(from) && goals.includes(to) && isSound([from, to])) {
      return [from, to] satisfies Ends;
    }

    if (!door) goals = goals.filter(({ id, words }) => !others.has(id) || words.has("relic"));
    for (let i = 0; i < TRIES; i++) {
      const goal = dealer.favourite(goals, `thread ${key} to`);
      if (!goal) return undefined;
      goals = goals.filter((site) => site !== goal);
      const free = startsFor(row, goal, starts, sites).filter(
        (site) => site !== goal && (slot.find || !others.has(site.id)),
      );
      // A clue is best found before the thing that it tells of.
      const open = free.filter(({ words, room }) => !words.has("secret") && !words.has("locked") && !room.role);
      const zones = door?.zones.map((zone) => free.filter(({ id }) => zone.has(id))) ?? [
        open.filter(({ place }) => place.depth <= goal.place.depth && place.company === goal.place.company),
        slot.find ? free : open,
      ];
      const start = dealer.favourite(zones.find((zone) => zone.length > 0) ?? [], `thread ${key} from`);
      if (start && isSound([start, goal])) return [start, goal] satisfies Ends;
    }
    return undefined;
  }

  #tell(row: Row, slot: Slot, ends: Ends): Thread {
    const [from, to] = ends;
    const { kind, handout } = row;
    const random = this.#telling.dealer.random(`thread ${slot.key}`);
    const place = placeIn(this.#telling, from, random);
    const marks = { ...marksFor(row, slot, ends), place, person: personFor(this.#telling, row, `person-${slot.key}`) };
    const here = { kind, text: row.here, needs: row.find ?? row.from, handout };
    from.room.clues.push({ ...clueAt(from, here, marks, random), room: to.id });
    to.room.clues.push({
      ...clueAt(to, { kind, text: row.there, needs: row.to }, { ...marks, door: slot.door?.called }, random),
      room: from.id,
    });
    return { kind, from: from.id, to: to.id, text: sentence(row.text, marks, random), door: slot.door?.between };
  }
}

function marksFor(row: Row, { door }: Slot, [from, to]: Ends): Marks {
  const way = from.place.center && to.place.center && directionOf(from.place.center, to.place.center);
  return {
    ...nearMarks(from, row.from),
    ...farMarks(to, row.to),
    way,
    door: door && `${door.called} of ${roomCalled(door.room)}`,
  };
}

/** Those of `starts` that stand as the row asks to the far end. */
function startsFor({ between }: Row, { place, room }: Site, starts: Site[], sites: Map<string, Site>): Site[] {
  if (between === "rivals") return starts.filter((site) => site.room.faction && site.room.faction !== room.faction);
  if (between === "steps") return starts.filter((site) => [place.before, place.before?.before].includes(site.place));
  if (between !== "neighbours") return starts;
  const { center } = place;
  if (!center) return [];
  const gapTo = (site: Site) => distance(site.place.center ?? center, center);
  const nearest = [...sites.values()].sort((a, b) => gapTo(a) - gapTo(b)).slice(1, NEIGHBOURS + 1);
  // Rooms with a door between them need no crack in the wall.
  return nearest.filter((site) => starts.includes(site) && site.place.before !== place && place.before !== site.place);
}

/** One rolled thing in a room that must point somewhere. The victims of anything but folk are past telling. */
function findsIn(site: Site): Slot[] {
  const { room, words } = site;
  const has = (kind: string) => room.treasure?.lots.some((lot) => lot.kind === kind);
  const found = {
    map: room.treasure?.magic.some(({ category }) => category === "map"),
    captive: has("victims") && words.has("folk"),
    document: has("documents"),
  };
  const kind = FINDS.find((each) => found[each]);
  return kind && room.role !== "own" ? [{ key: `${kind}-${room.number}`, find: { kind, site } }] : [];
}
