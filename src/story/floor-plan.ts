// What a map says of its rooms: the ways in, how deep each lies, and what must be passed to reach it.
import { checkDistinctIds, InputError, LIMITS } from "../input.js";
import type { Area, Point, Via } from "../rooms/area.js";
import { isKeyed } from "../rooms/numbering.js";
import type { RoomRequest } from "../stocking/plan.js";
import type { Stairs } from "./plan.js";

/** A room, as the map has it. */
export interface Place {
  id: string;
  number: number;
  /** The map's own name for it. */
  name?: string;
  words: Set<string>;
  /** From 0 at a way in to 1 at the far end. */
  depth: number;
  /** The last room on the shortest way to it. */
  before?: Place;
  /** How many rooms there are in its part of the map. */
  company: number;
  center?: Point;
}

export interface Step {
  id: string;
  via: Via;
}

export interface FloorPlan {
  /** Absent where there is no map. */
  areas?: Area[];
  /** In the order given. */
  places: Place[];
  /** From each area, corridors included. Without a map, each room leads to the next. */
  steps: Map<string, Step[]>;
  entrances: string[];
}

interface Marked {
  areas?: Area[];
  rooms: Pick<RoomRequest, "id" | "number" | "shape" | "entrance">[];
  entrances?: string[];
  stairs: Stairs[];
}

const HUB_WAYS = 4;
const [SHALLOW, DEEP] = [1 / 3, 1 / 2];

/** The areas that can be reached, nearest first, each with the area that it is reached from. */
export function walk(
  { steps }: Pick<FloorPlan, "steps">,
  starts: Iterable<string>,
  mayTake: (step: Step, from: string) => boolean = () => true,
  most = Infinity,
): Map<string, { from?: string; far: number }> {
  const reached = new Map<string, { from?: string; far: number }>([...starts].map((id) => [id, { far: 0 }]));
  for (const [from, { far }] of reached) {
    if (reached.size >= most) break;
    for (const step of steps.get(from) ?? []) {
      if (!reached.has(step.id) && mayTake(step, from)) reached.set(step.id, { from, far: far + 1 });
    }
  }
  return reached;
}

export const isOpen = ({ via }: Step) => via === "opening" || via === "door";

export function readFloorPlan(marked: Marked): FloorPlan {
  const { areas, rooms, stairs } = marked;
  const chosen = new Map(rooms.map((room) => [room.id, room]));
  const listed: (Marked["rooms"][number] & Partial<Pick<Area, "name" | "center">>)[] =
    areas?.filter(isKeyed).map((area) => ({ ...area, number: area.number ?? undefined })) ??
    rooms.map(({ id, number, shape }) => ({ id, number, shape }));
  if (listed.length > LIMITS.rooms)
    throw new InputError("areas", `takes at most ${LIMITS.rooms} rooms, but got ${listed.length}`);
  const places = listed.map(({ id, number, name, shape, center }, i): Place => {
    const words = new Set(chosen.get(id)?.shape ?? shape);
    return { id, number: chosen.get(id)?.number ?? number ?? i + 1, name, words, center, depth: 0, company: 0 };
  });
  const steps = areas ? stepsOnMap(areas, stairs) : stepsInLine(places);

  const upStairs = stairs.filter(({ to }) => to === "up").map(({ area }) => area);
  const revealed = [...(areas ?? []), ...rooms].filter(({ entrance }) => entrance).map(({ id }) => id);
  const given = [...(marked.entrances ?? revealed), ...upStairs].filter((id) => steps.has(id));
  const { entrances, outer } = chooseEntrances(places, steps, new Set(given));
  const plan = { areas, places, steps, entrances };
  measure(plan, outer);
  markRoomy(places, areas);
  return plan;
}

/** Halls, and the largest third of the chambers. */
function markRoomy(places: Place[], areas: Area[] = []): void {
  const floors = new Map(areas.map(({ id, size }) => [id, size.floor]));
  const floorOf = ({ id }: Place) => floors.get(id) ?? 0;
  const chambers = places
    .filter(({ words }) => words.has("chamber"))
    .map(floorOf)
    .sort((a, b) => b - a);
  const usual = chambers[Math.floor(chambers.length / 3)] ?? Infinity;
  for (const place of places) if (place.words.has("hall") || floorOf(place) > usual) place.words.add("roomy");
}

function stepsOnMap(areas: Area[], stairs: Stairs[]): FloorPlan["steps"] {
  checkDistinctIds(areas, "areas");
  const kept = areas.filter(({ dropped }) => !dropped);
  const ids = new Set(kept.map(({ id }) => id));
  const steps = new Map(kept.map(({ id, neighbours }) => [id, neighbours.filter((next): boolean => ids.has(next.id))]));
  for (const { area, to } of stairs.filter((flight) => ids.has(flight.area) && ids.has(flight.to))) {
    steps.get(area)?.push({ id: to, via: "opening" });
    steps.get(to)?.push({ id: area, via: "opening" });
  }
  return steps;
}

function stepsInLine(places: Place[]): FloorPlan["steps"] {
  const beside = (i: number) => [places[i - 1], places[i + 1]].flatMap((next) => next ?? []);
  return new Map(places.map(({ id }, i) => [id, beside(i).map((next): Step => ({ id: next.id, via: "opening" }))]));
}

/** Each part of the map that has no way in is given one. `outer` are those that lead from outside, and not by stairs. */
function chooseEntrances(places: Place[], steps: FloorPlan["steps"], given: Set<string>) {
  const byId = new Map(places.map((place) => [place.id, place]));
  const groupsOf = (rooms: Place[], mayTake?: (step: Step) => boolean) => {
    const seen = new Set<string>();
    const groups = rooms.flatMap(({ id }) => {
      if (seen.has(id)) return [];
      const ids = [...walk({ steps }, [id], mayTake).keys()];
      for (const each of ids) seen.add(each);
      return { ids, rooms: ids.flatMap((each) => byId.get(each) ?? []).sort((a, b) => a.number - b.number) };
    });
    return groups.sort((a, b) => b.rooms.length - a.rooms.length);
  };

  const guessed = groupsOf(places).flatMap(({ ids, rooms }) => {
    for (const room of rooms) room.company = rooms.length;
    if (ids.some((id) => given.has(id))) return [];
    // The key starts where a party would, unless that is a closet or lies behind a secret door.
    const [open] = groupsOf(rooms, ({ via }) => via !== "secret");
    return (open?.rooms.find(({ words }) => !words.has("closet")) ?? open?.rooms[0])?.id ?? [];
  });
  return { entrances: [...given, ...guessed], outer: new Set(given.size > 0 ? given : guessed.slice(0, 1)) };
}

function measure(plan: FloorPlan, outer: Set<string>): void {
  const { places, steps, entrances, areas } = plan;
  const byId = new Map(places.map((place) => [place.id, place]));
  const unbarred = walk(plan, entrances, isOpen);
  const unhidden = walk(plan, entrances, ({ via }) => via !== "secret");
  const ways = new Map<string, { room?: Place; rooms: number; inner: boolean; doors: Via[] }>();

  for (const [id, { from = "" }] of walk(plan, entrances)) {
    const last = ways.get(from) ?? { rooms: 0, inner: !outer.has(id), doors: [] };
    const doors = [...last.doors, ...(steps.get(from) ?? []).filter((step) => step.id === id).map(({ via }) => via)];
    const place = byId.get(id);
    ways.set(
      id,
      place ? { ...last, room: place, rooms: last.rooms + 1, doors: [] } : { ...last, doors: [...new Set(doors)] },
    );
    if (!place) continue;
    place.before = last.room;
    place.depth = last.rooms + (last.inner ? 2 : 0);
    const isSecret = doors.includes("secret") && !unhidden.has(id);
    if (isSecret) place.words.add("secret");
    if (doors.includes("locked") && !unbarred.has(id)) place.words.add("locked");
    if (!isSecret && (outer.has(id) || (outer.has(from) && !byId.has(from)))) place.words.add("entrance");
  }

  const deepest = places.reduce((most, { depth }) => Math.max(most, depth), 1);
  for (const place of places) {
    const { words, id } = place;
    const exits = steps.get(id)?.length ?? 0;
    place.depth /= deepest;
    if (place.depth <= SHALLOW) words.add("shallow");
    if (place.depth >= DEEP) words.add("deep");
    if (areas && exits === 1 && !entrances.includes(id)) words.add("dead-end");
    if (exits >= HUB_WAYS) words.add("hub");
    if (!words.has("closet") && !words.has("hall")) words.add("chamber");
  }
}
