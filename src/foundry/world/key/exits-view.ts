import { Random } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { areasById } from "../../../rooms/areas-by-id.js";
import { DIRECTIONS, type WayOut, waysOut } from "../../../rooms/ways-out.js";
import { checkFor } from "../../../stocking/checks.js";
import { t } from "../../common/i18n.js";
import { checkView, joined, type KeyContext, type References, roomLink, type ShownRoom } from "./key-context.js";
import { labelOf } from "./room-names.js";

/** A corridor may lead to half the level, so an exit names only the nearest. */
const MOST_FURTHER = 2;

const DOOR_TASKS = { locked: "unlock", secret: "findDoor" } as const;

const isBarred = (via: WayOut["via"]) => via === "locked" || via === "secret";

/** A room's doors and openings, clockwise from the north, and then its stairs. */
export function exitViews(id: string, context: KeyContext, references: References) {
  const area = areasById(context.areas).get(id);
  return [...(area ? doorViews(area, context, references) : []), ...stairViews(id, context, references)];
}

function doorViews(area: Area, context: KeyContext, references: References) {
  const { roomWith, since } = references;
  const distinct = new Map(waysOut(area, context.areas).map((way) => [`${way.direction} ${way.via} ${way.into}`, way]));
  const ways = DIRECTIONS.flatMap((side) => inOrder([...distinct.values()].filter((way) => way.direction === side)));
  const sensedAlready = new Set<ShownRoom>();
  return ways.map((way) => {
    const [nearest, ...further] = way.rooms.flatMap((id) => roomWith(id) ?? []);
    const sensed = nearest && !sensedAlready.has(nearest) && sensedOutside(nearest);
    if (nearest) sensedAlready.add(nearest);
    const farDoor = nearest && doorAtFarEnd(way, area, nearest, context);
    const features = way.passage ? passageFeatures(way, context) : [];
    const leads = nearest ? (farDoor ? "PassageToDoor" : way.passage ? "Passage" : "Room") : leadOf(way, features);
    const others = further.slice(0, MOST_FURTHER).map((room) => roomLink(room, context));
    return {
      direction: sideInWords(way, ways),
      way: t(`Key.Exits.${leads}`, { way: t(`Key.Ways.${way.via}`), far: farDoor ? t(`Key.Ways.${farDoor}`) : "" }),
      to: nearest && namedLink(nearest, context),
      further: others.length > 0 && joined(others, ` ${t("Key.And")} `),
      features: features.join(" "),
      sensed,
      since: sensed && since(nearest.id),
      check: doorCheck(way, area, context),
      opener: openerOf(way, area, context, references),
    };
  });
}

const namedLink = (room: ShownRoom, context: KeyContext) =>
  roomLink(room, context, `${labelOf(room, context)} (${room.name})`);

function leadOf({ into }: WayOut, features: string[]): string {
  return into ? (features.length > 0 ? "Onward" : "Nowhere") : "Outside";
}

function axisOf(side: WayOut[]): "x" | "y" {
  const spread = (places: number[]) => Math.max(...places) - Math.min(...places);
  return spread(side.map(({ at }) => at.x)) >= spread(side.map(({ at }) => at.y)) ? "x" : "y";
}

/** One side's exits, from the west or from the north. */
function inOrder(side: WayOut[]): WayOut[] {
  const axis = axisOf(side);
  return side.toSorted((a, b) => a.at[axis] - b.at[axis]);
}

/** Exits on one side are told apart by their order along it. */
function sideInWords(way: WayOut, all: WayOut[]): string {
  const direction = t(`Key.Directions.${way.direction}`);
  const side = all.filter((other) => other.direction === way.direction);
  if (side.length === 1) return direction;
  const number = side.indexOf(way) + 1;
  const place = number === 1 ? "first" : number === side.length ? "last" : side.length === 3 ? "middle" : "other";
  return t(`Key.Along.${axisOf(side)}.${place}`, { direction, number });
}

/** A passage that ends at a locked or secret door must not be read out as leading into the room. */
function doorAtFarEnd(way: WayOut, from: Area, { id }: ShownRoom, { areas }: KeyContext) {
  const far = areasById(areas).get(id);
  if (!way.passage || !far) return undefined;
  const passages = waysOut(far, areas).filter(({ passage }) => passage);
  const same = passages.filter(({ into }) => into === way.into);
  const back = same.length > 0 ? same : passages.filter(({ rooms }) => rooms.includes(from.id));
  const vias = back.map(({ via }) => via);
  return vias.every(isBarred) ? (vias.find((via) => via === "locked") ?? vias[0]) : undefined;
}

/** A corridor has no page, so its stairs and its way out are told by the rooms that open on it. */
function passageFeatures({ into }: WayOut, { areas, story }: KeyContext): string[] {
  const flights = story?.stairs.flatMap(({ area, to }) => (area === into ? kindOfStairs(to) : [])) ?? [];
  const isWayIn = story ? story.entrances.includes(into ?? "") : areasById(areas).get(into ?? "")?.entrance;
  const features = [...flights, ...(isWayIn && !flights.includes("up") ? ["out"] : [])];
  return features.map((feature) => t(`Key.InPassage.${feature}`));
}

const kindOfStairs = (to: string) => (to === "up" || to === "down" ? to : "across");

/** Stairs between two parts of the map are on the pages of both ends. */
function stairViews(id: string, context: KeyContext, { roomWith }: References) {
  const ends = (context.story?.stairs ?? []).flatMap(({ area, to }) => (area === id ? to : to === id ? area : []));
  return [...new Set(ends)].map((end) => {
    const room = roomWith(end);
    return {
      direction: t("Key.Stairs.Title"),
      way: t(`Key.Stairs.${room ? "to" : kindOfStairs(end)}`),
      to: room && namedLink(room, context),
    };
  });
}

/** With no story, only its monsters give a room away. */
function sensedOutside({ sensed, description, monsters: [group] }: ShownRoom): string | undefined {
  if (description !== undefined || !group || group.nature === "mindless") return sensed;
  return t(`Key.Sensed.${group.nature === "folk" && group.count === 1 ? "one" : (group.nature ?? "monster")}`);
}

/** The dice go by the areas on its two sides, so that both pages agree. */
function doorCheck({ via, into }: WayOut, { id }: Area, context: KeyContext) {
  if (!isBarred(via)) return undefined;
  const check = checkFor(DOOR_TASKS[via], context.rules, new Random([id, into].sort().join()));
  return check && { label: t(`Key.Checks.${DOOR_TASKS[via]}`), words: checkView(check, context) };
}

/** Where a door's key, lever or password is. */
function openerOf({ via, into }: WayOut, { id }: Area, { story }: KeyContext, { linkTo, since }: References) {
  const thread = isBarred(via) && story?.threads.find(({ door }) => door?.includes(id) && door.includes(into ?? ""));
  if (!thread) return undefined;
  const kind = ["key", "lever", "password"].includes(thread.kind) ? thread.kind : "other";
  return { label: t(`Key.Openers.${kind}`), room: linkTo(thread.from), since: since(thread.from) };
}
