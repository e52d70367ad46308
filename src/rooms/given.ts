import * as v from "valibot";
import { check, LIMITS, listOf } from "../input.js";
import { leastBy } from "../least.js";
import { type Area, type Point, pointSchema } from "./area.js";
import { exitsOf } from "./exits.js";
import { findAreas } from "./find-rooms.js";
import { contains, distance, ringOf, type Shape } from "./geometry.js";
import { type Layout, readLayoutInSteps } from "./layout.js";
import { linkAreas } from "./neighbours.js";
import { newArea } from "./new-area.js";
import { inWalkingOrder, numberRooms } from "./numbering.js";
import { isSimple } from "./outline.js";
import { cornersOf, regionShapeSchema } from "./region-shapes.js";
import type { SceneData } from "./scene.js";
import { Stencil } from "./stencil.js";
import { eachInSteps, type Steps } from "./steps.js";
import { waysOut } from "./ways-out.js";

const named = { id: v.string(), name: v.nullish(v.string(), "") };
const regionSchema = v.object({ ...named, shapes: v.array(regionShapeSchema) });
const pinSchema = v.object({ ...named, ...pointSchema.entries });
type GivenRegion = v.InferInput<typeof regionSchema>;
type GivenPin = v.InferInput<typeof pinSchema>;

/** A pin outside every room gets the floor this many paces around it. */
const AROUND_PIN = 1.5;

/** A room for each Region that has any floor. Of a Region in several separate pieces, the largest is the room. */
export function* outlinedAreas(regions: readonly GivenRegion[], scene: SceneData): Steps<Area[]> {
  const layout = yield* readLayoutInSteps(scene);
  const given = check(v.object({ regions: listOf(regionSchema, 0, LIMITS.rooms) }), { regions }).regions;
  const rooms = yield* roomsFor(given, ({ id, name, shapes }) => {
    const parts = shapes
      .map((shape) => ({ corners: cornersOf(shape), hole: shape.hole }))
      .filter(({ corners }) => corners.length > 2)
      .map((part) => ({ ...part, outline: ringOf(part.corners), holes: [] }));
    const [first] = parts;
    if (!first) return undefined;
    const stencil = new Stencil(parts, layout);
    for (const part of parts) stencil.paint(part, () => (part.hole ? 0 : 1));
    const [traced] = stencil.areas();
    if (!traced) return undefined;
    const asDrawn = parts.length === 1 && isSimple(first.corners, layout.pace);
    return withName(asDrawn ? newArea({ outline: first.outline, holes: [] }, traced.center, layout) : traced, id, name);
  });
  return yield* joinUp(rooms, yield* findAreas(layout), layout);
}

/** A room for each pin: the area found around it, shared out by nearness where it holds several. */
export function* pinnedAreas(pins: readonly GivenPin[], scene: SceneData): Steps<Area[]> {
  const layout = yield* readLayoutInSteps(scene);
  const given = check(v.object({ pins: listOf(pinSchema, 0, LIMITS.rooms) }), { pins }).pins;
  const found = yield* findAreas(layout, { hints: given });
  const homes = given.map((pin) => found.find((area) => contains(area, pin)));
  const rooms = yield* roomsFor(given, (pin) => {
    const home = homes[given.indexOf(pin)];
    const rivals = given.filter((_, other) => homes[other] === home);
    const room = home && rivals.length === 1 ? home : shareOf(home ?? squareAround(pin, layout), pin, rivals, layout);
    return room && withName(room, pin.id, pin.name);
  });
  return yield* joinUp(rooms, found, layout);
}

function* roomsFor<Mark>(marks: Mark[], roomFor: (mark: Mark) => Area | undefined): Steps<Area[]> {
  const rooms: (Area | undefined)[] = [];
  yield* eachInSteps(marks, (mark) => rooms.push(roomFor(mark)), 1);
  return rooms.filter((room) => !!room);
}

function squareAround({ x, y }: Point, { pace }: Layout): Shape {
  const reach = AROUND_PIN * pace;
  return {
    outline: [x - reach, y - reach, x + reach, y - reach, x + reach, y + reach, x - reach, y + reach],
    holes: [],
  };
}

function shareOf(floor: Shape, pin: Point, rivals: Point[], layout: Layout): Area | undefined {
  const stencil = new Stencil([floor], layout);
  stencil.paint(floor, (point) => Number(leastBy(rivals, (rival) => distance(rival, point)) === pin));
  const pieces = stencil.areas();
  return pieces.find((piece) => contains(piece, pin)) ?? pieces[0];
}

function withName(area: Area, id: string, name: string): Area {
  return {
    ...area,
    id,
    kind: "room",
    neighbours: [],
    doorways: [],
    doubt: 0,
    ...(name.trim() && { name: name.trim() }),
  };
}

/** Links the GM's rooms, taking all other floor for the corridors between them. */
function* joinUp(rooms: Area[], found: Area[], layout: Layout): Steps<Area[]> {
  const between = found.map((area): Area => ({ ...area, kind: "corridor", neighbours: [], doorways: [] }));
  for (const room of rooms) room.entrance = found.some((area) => area.entrance && contains(room, area.center));
  const all = [...rooms, ...between];
  yield* linkAreas(all, layout);
  const walked = inWalkingOrder(all).filter(({ kind }) => kind === "room");
  // The floor between is not kept, so a doorway onto it leads to each room beyond.
  const doorwaysOf = (room: Area) =>
    waysOut(room, all).flatMap(({ rooms, via, at }) => (rooms.length ? rooms : [null]).map((id) => ({ id, via, at })));
  return numberRooms(walked.map((room) => ({ ...room, neighbours: exitsOf(room, all), doorways: doorwaysOf(room) })));
}
