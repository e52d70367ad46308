import { leastBy } from "../least.js";
import type { Area, Doorway, Point, Via } from "./area.js";
import { areasById } from "./areas-by-id.js";
import { along, beside, bordersOf, contains, distance, nearestOn } from "./geometry.js";

/** Clockwise from the top of the map. */
export const DIRECTIONS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
] as const;
type Direction = (typeof DIRECTIONS)[number];

/** One door or opening of an area, as someone standing inside sees it. */
export interface WayOut {
  direction: Direction;
  via: Via;
  at: Point;
  /** The id of the room or corridor on its other side; null where it leads outdoors or off the key. */
  into: string | null;
  /** Whether that is a corridor. */
  passage: boolean;
  /** The ids of the rooms that it leads to with no other room between, nearest first. Secret turnings are passed by. */
  rooms: string[];
}

/** An area's doors and openings, clockwise from the north. */
export function waysOut(area: Area, areas: readonly Area[]): WayOut[] {
  const byId = areasById(areas);
  const ways = new Map<string, WayOut>();
  for (const { id, via, at } of doorwaysOf(area, byId)) {
    const next = byId.get(id ?? "");
    const beyond = next?.dropped ? undefined : next;
    const rooms = beyond ? roomsFrom(beyond, area, at, byId) : [];
    const key = `${via} ${at.x} ${at.y}`;
    const known = ways.get(key);
    // Between rooms that the GM marked, the corridors are not kept: one doorway is listed for each room beyond.
    if (known) Object.assign(known, { passage: true, rooms: [...new Set([...known.rooms, ...rooms])] });
    else {
      const passage = beyond?.kind === "corridor";
      ways.set(key, { direction: sideOf(area, at), via, at, into: beyond?.id ?? null, passage, rooms });
    }
  }
  return [...ways.values()].sort((a, b) => DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction));
}

/** The compass point of one spot from another. The four chief points take two thirds of the circle. */
export function directionOf(from: Point, to: Point): Direction {
  const quarters = (Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 2) + 4) % 4;
  const nearest = Math.round(quarters);
  const index = Math.abs(quarters - nearest) < 1 / 3 ? 2 * nearest : 2 * Math.floor(quarters) + 1;
  return DIRECTIONS[index % 8] ?? "north";
}

/** A neighbour with no doorway on record is taken to lie where the area comes closest to its centre. */
function doorwaysOf(area: Area, byId: Map<string, Area>): Doorway[] {
  const known = area.doorways ?? [];
  const guessed = area.neighbours.flatMap(({ id, via }) => {
    const center = byId.get(id)?.center;
    if (!center || known.some((doorway) => doorway.id === id)) return [];
    const edge = nearestBorder(area, center);
    return { id, via, at: edge ? nearestOn(edge, center) : center };
  });
  return [...known, ...guessed];
}

const nearestBorder = (area: Area, point: Point) =>
  leastBy(bordersOf(area), (edge) => distance(nearestOn(edge, point), point));

/** In a built room, the way that the wall faces: a door at the end of the north wall is still in the north wall. */
function sideOf(area: Area, at: Point): Direction {
  const edge = nearestBorder(area, at);
  if (!edge || !area.shape.includes("built")) return directionOf(area.center, at);
  const middle = along(edge, 0.5);
  return directionOf(middle, beside(edge, middle, contains(area, beside(edge, middle, 1)) ? -1 : 1));
}

function roomsFrom(first: Area, start: Area, at: Point, byId: Map<string, Area>): string[] {
  if (first.kind === "room") return [first.id];
  const reached = new Map([[first, { walked: 0, at }]]);
  const rooms: { id: string; walked: number }[] = [];
  for (const [area, entry] of reached) {
    const ways = doorwaysOf(area, byId).sort((a, b) => distance(a.at, entry.at) - distance(b.at, entry.at));
    for (const { id, via, at } of ways) {
      const next = byId.get(id ?? "");
      // A passage with no other way on leads through the secret door at its end.
      if (!next || next === start || next.dropped || (via === "secret" && ways.length > 2)) continue;
      const walked = entry.walked + distance(entry.at, at);
      if (next.kind === "room") rooms.push({ id: next.id, walked });
      else if (!reached.has(next)) reached.set(next, { walked, at });
    }
  }
  return [...new Set(rooms.sort((a, b) => a.walked - b.walked).map(({ id }) => id))];
}
