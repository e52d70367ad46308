import { Random } from "../../src/dice/random.js";
import { composeLevel } from "../../src/story/compose-level.js";

export const seeds = (length) => Array.from({ length }, (_, i) => `s${i}`);

export const compose = (request, seed = "test", tables) =>
  composeLevel({ level: 2, table: "thirds", method: "shares", ...request }, { seed, tables });

const [ACROSS, APART] = [8, 1000];
const SIDES = { closet: 10, chamber: 25, hall: 50 };

function areaAt(index, kind, shape) {
  const center = { x: (index % ACROSS) * APART, y: Math.floor(index / ACROSS) * APART };
  const outline = [-1, -1, 1, -1, 1, 1, -1, 1].map((side, i) => side * 200 + (i % 2 ? center.y : center.x));
  const side = SIDES[shape[1]];
  const size = { length: side, width: side, floor: side ** 2 };
  return {
    id: `a${index}`,
    kind,
    outline,
    holes: [],
    center,
    number: null,
    size,
    shape,
    neighbours: [],
    entrance: false,
  };
}

function join(one, other, via) {
  if (one === other || one.neighbours.some(({ id }) => id === other.id)) return;
  one.neighbours.push({ id: other.id, via });
  other.neighbours.push({ id: one.id, via });
}

/** Rooms and corridors with loops, hard doors, and sometimes parts that nothing joins or no way in. */
export function randomMap(seed, rooms = 30, caves = 0.25) {
  const random = new Random(`map ${seed}`);
  const via = () => random.pick(["opening", "opening", "door", "door", "door", "locked", "secret"]);
  const areas = [];
  let partStart = 0;
  for (let number = 0; number < rooms;) {
    const kind = areas.length > partStart && random.chance(0.25) ? "corridor" : "room";
    const shape = [
      random.chance(caves) ? "cave" : "built",
      random.pick(["closet", "chamber", "chamber", "chamber", "hall"]),
    ];
    const area = areaAt(areas.length, kind, shape);
    const near = areas.slice(Math.max(partStart, areas.length - 5));
    if (kind === "room") area.number = ++number;
    if (near.length > 0) join(area, random.pick(near), via());
    if (near.length > 0 && random.chance(0.2)) join(area, random.pick(near), via());
    areas.push(area);
    if (random.chance(0.02)) partStart = areas.length;
  }
  if (areas.length > 0 && random.chance(0.5)) random.pick(areas).entrance = true;
  return areas;
}

/** Built chambers in a row, joined in these ways. */
export function rowOf(vias) {
  const areas = [undefined, ...vias].map((_, i) => ({ ...areaAt(i, "room", ["built", "chamber"]), number: i + 1 }));
  for (const [i, via] of vias.entries()) if (via) join(areas[i], areas[i + 1], via);
  return areas;
}

export function reach(areas, starts, mayStep = () => true) {
  const byId = new Map(areas.map((area) => [area.id, area]));
  const reached = new Set(starts);
  for (const id of reached) for (const next of byId.get(id).neighbours) if (mayStep(id, next.id)) reached.add(next.id);
  return reached;
}

export const roomIn = ({ rooms }, id) => rooms.find((room) => room.id === id);
export const inhabited = ({ rooms }) => rooms.filter(({ monsters }) => monsters.length > 0);
export const heldBy = ({ rooms }, { id }) => rooms.filter(({ faction }) => faction === id);
export const kindsIn = (rooms) =>
  [...new Set(rooms.flatMap(({ monsters }) => monsters.map(({ name }) => name)))].sort();

export const sentencesOf = ({ rooms }) =>
  rooms
    .flatMap(({ description, features }) => [description, ...features.map(({ detail }) => detail)])
    .flatMap((text) => text.split(/(?<=[.!?])\s+/));

/** Every word that a level has for the GM or the players. */
export function proseOf({ history, factions, threads, links, rumours, cast, rooms }) {
  return [
    history,
    ...factions.flatMap(({ name, leader, wants, offers, views }) => [
      name,
      leader.about,
      wants,
      offers,
      ...views.map(({ text }) => text),
    ]),
    ...[...threads, ...links, ...rumours].map(({ text }) => text),
    ...cast.map(({ errand }) => errand),
    ...rooms.flatMap((room) => [
      ...[room.name, room.description, room.activity, room.manner, room.container, room.sensed],
      ...room.features.map(({ detail }) => detail),
      ...room.clues.flatMap(({ text, handout }) => [text, handout?.name, handout?.text]),
      ...[room.trap, room.hiding, room.special].flatMap((thing) => [
        thing?.name,
        thing?.clue,
        thing?.trigger,
        thing?.effect,
      ]),
    ]),
  ].filter((text) => text !== undefined);
}

/** Threads that one of their rooms does not tell of, and clues that belong to no thread. */
export function looseEndsOf({ threads, rooms }) {
  const told = rooms.flatMap(({ id, clues }) =>
    clues.flatMap(({ kind, room }) => (room ? `${kind} ${id} ${room}` : [])),
  );
  const laid = threads.flatMap(({ kind, from, to }) => [`${kind} ${from} ${to}`, `${kind} ${to} ${from}`]);
  return [...laid.filter((end) => !told.includes(end)), ...told.filter((end) => !laid.includes(end))];
}
