import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { makeCave } from "../../scripts/bench/cave.js";
import { InputError } from "../../src/input.js";
import { areaSchema } from "../../src/rooms/area.js";
import { exitsOf } from "../../src/rooms/exits.js";
import { findRooms } from "../../src/rooms/find-rooms.js";
import { bordersOf, contains, crosses, distance, lengthOf, nearestOn, pointsOf } from "../../src/rooms/geometry.js";
import { at, box, drawn, makeDungeon, sceneOf, spoil, THREE_ROOMS, wall } from "./dungeon.js";

const roomsOf = (scene, options) => findRooms(scene, options).filter(({ kind }) => kind === "room");
const areaAt = (areas, point) => areas.find((area) => contains(area, point));
const withWalls = (scene, ...walls) => ({ ...scene, walls: [...scene.walls, ...walls] });

function expectSound(areas, { walls }) {
  for (const area of areas) {
    expect(v.is(areaSchema, area)).toBe(true);
    expect(areas.filter((other) => contains(other, area.center))).toEqual([area]);
    const edges = bordersOf({ outline: area.outline, holes: [] });
    expect(edges.every(lengthOf)).toBe(true);
    const crossing = edges.filter((edge, i) =>
      edges.slice(i + 2, i ? undefined : -1).some((other) => crosses(edge, other)),
    );
    expect(crossing).toEqual([]);
    const gaps = walls
      .map(({ c }) => pointsOf(c))
      .map(([from, to]) => distance(nearestOn({ from, to }, area.center), area.center));
    expect(Math.min(...gaps)).toBeGreaterThan(area.kind === "room" ? 100 : 25);
    for (const { id, via } of area.neighbours) {
      expect(areas.find((other) => other.id === id).neighbours).toContainEqual({ id: area.id, via });
    }
  }
}

describe("generated dungeons", () => {
  it.each([
    ["tidy", {}],
    ["jittered", { jitter: 6 }],
    ["gapped", { gap: 30 }],
    ["doubled", { doubled: true, jitter: 4 }],
    ["rotated", { rotated: true }],
    ["jittered, gapped, doubled and rotated", { jitter: 5, gap: 25, doubled: true, rotated: true }],
  ])("have each of their rooms found, and no others, when %s", (_, { rotated, ...faults }) => {
    const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 89 }), (seed, degrees) => {
      const { scene, rooms } = spoil(makeDungeon(seed), seed, { ...faults, degrees: rotated ? degrees : 0 });
      const areas = findRooms(scene);
      const keyed = areas.filter(({ kind }) => kind === "room");
      expect(new Set(rooms.map((room) => areaAt(keyed, room)))).toEqual(new Set(keyed));
      expect(keyed.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
      expect(keyed.every((room) => exitsOf(room, areas).length && room.shape.includes("built"))).toBe(true);
      expect(areas.some(({ entrance }) => entrance)).toBe(false);
      expectSound(areas, scene);
    });
    fc.assert(property, { seed: 4, numRuns: 8, endOnFailure: true });
  });

  it("splits a doorless cave at its necks, and leaves out the rock between its tunnels", () => {
    const { scene, chambers } = makeCave(3, 3);
    const areas = findRooms(scene);
    const rooms = areas.filter(({ kind }) => kind === "room");
    expect(new Set(chambers.map((chamber) => areaAt(rooms, chamber)))).toEqual(new Set(rooms));
    expect(rooms.map(({ shape }) => shape[0])).toEqual(Array(9).fill("cave"));
    expect(areaAt(areas, { x: 1400, y: 1400 })).toBeUndefined();
    expectSound(areas, scene);
  });
});

describe("an area", () => {
  const areas = findRooms(THREE_ROOMS);
  const [first, second, third] = [at(2, 2), at(14, 2), at(3, 10)].map((point) => areaAt(areas, point));

  it("has its corners on the walls, its size in the scene's units and words for its shape", () => {
    expect(first).toMatchObject({
      outline: [100, 100, 700, 100, 700, 500, 100, 500],
      size: { length: 30, width: 20, floor: 600 },
      shape: ["built", "chamber"],
      center: { x: 400, y: 300 },
    });
  });

  it("does not swallow the corridors that leave it", () => {
    expect([at(3, 5), at(12, 3)].map((point) => areaAt(areas, point).kind)).toEqual(["corridor", "corridor"]);
  });

  it("knows the rooms along its corridors and the doors on the way", () => {
    expect(exitsOf(first, areas)).toEqual([
      { id: second.id, via: "door" },
      { id: third.id, via: "secret" },
    ]);
    expect(second.neighbours).toEqual([{ id: areaAt(areas, at(10, 3)).id, via: "opening" }]);
  });

  it("is numbered after the others when it lies behind a secret door", () => {
    expect([first, second, third].map(({ number }) => number)).toEqual([1, 2, 3]);
  });

  it("keeps its id and outline when walls change elsewhere", () => {
    const changed = findRooms(withWalls(THREE_ROOMS, ...box(30, 20, 35, 25), wall(15, 1, 15, 3)));
    for (const room of [first, third])
      expect(changed).toContainEqual(expect.objectContaining({ id: room.id, outline: room.outline }));
  });

  it.each([
    [{ type: 1, size: 100, distance: 1.5, units: "m" }, 9, 6],
    [{ type: 1, size: 100, distance: 10, units: "ft" }, 60, 40],
    [{ type: 2, size: 100, distance: 5, units: "Feet" }, 30, 20],
    [{ type: 0, size: 100, distance: 1, units: "" }, 6, 4],
  ])("is measured on the grid %j", (grid, length, width) => {
    const rooms = roomsOf({ ...THREE_ROOMS, grid });
    expect(rooms).toHaveLength(3);
    expect(rooms[0].size).toMatchObject({ length, width });
  });

  it("is called a closet, a hall, long or round", () => {
    const ring = Array.from({ length: 16 }, (_, i) =>
      [i, i + 1].flatMap((n) => [10 + 3 * Math.cos((n * Math.PI) / 8), 10 + 3 * Math.sin((n * Math.PI) / 8)]),
    );
    const shapeOf = (walls) => roomsOf(sceneOf(walls))[0].shape;
    expect(shapeOf([...box(1, 1, 4, 3), wall(1, 1, 1, 2, { door: 1 })])).toEqual(["built", "closet"]);
    expect(shapeOf(box(1, 1, 16, 6))).toEqual(["built", "hall", "long"]);
    expect(shapeOf(ring.map((ends) => wall(...ends)))).toEqual(["built", "chamber", "round"]);
  });
});

describe("untidy maps", () => {
  const found = findRooms(THREE_ROOMS);

  it.each([
    ["a stray wall a million pixels away", [wall(1e4, 1e4, 1e4 + 1, 1e4)]],
    ["a zero-length wall", [wall(3, 3, 3, 3)]],
    ["a wall that blocks only sight", [wall(4, 1, 4, 5, { move: 0 })]],
  ])("are not changed by %s", (_, walls) => {
    expect(findRooms(withWalls(THREE_ROOMS, ...walls))).toEqual(found);
  });

  it("keep a pillared hall whole, with its centre off the pillars", () => {
    const pillars = [4, 7, 10, 13].flatMap((x) =>
      [3.5, 6.5, 9.5].flatMap((y) => box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)),
    );
    const scene = sceneOf([...box(1, 1, 19, 12), ...pillars]);
    const areas = findRooms(scene);
    expect(areas).toMatchObject([{ kind: "room", holes: [], size: { length: 90, width: 55 } }]);
    expectSound(areas, scene);
  });

  it("do not let a hall swallow a broad passage that narrow ones join", () => {
    const rows = Array.from({ length: 44 }, (_, y) =>
      y % 43 ? " " + (y < 13 ? ".".repeat(12) : y < 29 ? "    ...." : "    .") : "",
    );
    rows[28] = " " + ".".repeat(80);
    const areas = findRooms(drawn(rows));
    expect([at(6, 6), at(6, 14)].map((point) => areaAt(areas, point).kind)).toEqual(["room", "corridor"]);
  });

  it("have a long gallery behind doors as a room, and a passage as long as a corridor", () => {
    const kindOf = (width) => findRooms(sceneOf([...box(1, 1, 21, 1 + width), wall(1, 1, 1, 2, { door: 1 })]))[0].kind;
    expect([4, 2].map(kindOf)).toEqual(["room", "corridor"]);
  });

  it("are parted by windows, terrain and arrow slits, but not by ledges", () => {
    const doors = [wall(1, 2, 1, 3, { door: 1 }), wall(11, 2, 11, 3, { door: 1 })];
    const count = (...walls) => roomsOf(sceneOf([...box(1, 1, 11, 6), ...doors, ...walls])).length;
    expect(count(wall(6, 1, 6, 6, { sight: 0 }))).toBe(2);
    expect(count(wall(6, 1, 6, 6, { sight: 10 }))).toBe(2);
    expect(count(...[1, 2, 3, 4, 5].map((y) => wall(6, y, 6, y + 0.7)))).toBe(2);
    expect(count(wall(6, 1, 6, 6, { dir: 1 }))).toBe(1);
  });

  it("have no room at a crossing, and offer their rock only when asked", () => {
    const scene = drawn(`

 ..................
 ..................
 ..      ..      ..
 ..      ..      ..
 ..      ..      ..
 ..      ..      ..
 ..................
 ..................
 ..      ..      ..
 ..      ..      ..
 ..      ..      ..
 ..      ..      ..
 ..................
 ..................`);
    expect(roomsOf(scene)).toEqual([]);
    expect(areaAt(findRooms(scene), at(5, 4))).toBeUndefined();
    expect(areaAt(findRooms(scene, { withDropped: true }), at(5, 4))).toMatchObject({ dropped: true, number: null });
  });

  it("are numbered from an entrance that is open to the outside", () => {
    const areas = findRooms(
      drawn(`

 .....     .....
 .....     .....
 ......................~
 .....     .....
 .....     .....`),
    );
    expect([at(13, 2), at(2, 2)].map((point) => areaAt(areas, point).number)).toEqual([1, 2]);
    expect(areas.filter(({ entrance }) => entrance)).toEqual([areaAt(areas, at(19, 3))]);
    expect(areaAt(areas, at(8, 1))).toBeUndefined();
  });

  it("leave out the ground inside a frame around the map", () => {
    const building = [
      ...box(8, 8, 16, 16),
      wall(12, 8, 12, 16),
      wall(8, 10, 8, 11, { door: 1 }),
      wall(12, 10, 12, 11, { door: 1 }),
    ];
    const shed = [...box(18, 8, 22, 14), wall(18, 9, 18, 10, { door: 1 })];
    const areas = findRooms(sceneOf([...box(0, 0, 26, 24), ...building, ...shed], { width: 2600, height: 2400 }));
    expect(areas.filter(({ kind }) => kind === "room")).toHaveLength(3);
    expect(areaAt(areas, at(3, 3))).toBeUndefined();
  });

  it("keep a storey that only stairs lead to", () => {
    expect(roomsOf(withWalls(THREE_ROOMS, ...box(30, 1, 36, 6)))).toHaveLength(4);
  });

  it("give sound areas, whatever the walls", () => {
    const end = fc.integer({ min: -300, max: 2000 });
    const walls = fc.array(fc.record({ c: fc.tuple(end, end, end, end), door: fc.nat(2) }), {
      minLength: 1,
      maxLength: 40,
      size: "max",
    });
    const property = fc.property(walls, (scribble) => {
      const areas = findRooms(sceneOf([wall(0, 0, 1, 1), ...scribble]));
      for (const area of areas) expect(areas.filter((other) => contains(other, area.center))).toEqual([area]);
    });
    fc.assert(property, { seed: 4, numRuns: 40, endOnFailure: true });
  });
});

it("splits open floor at slighter necks as detail rises", () => {
  const scene = sceneOf([...box(1, 1, 31, 11), wall(11, 1, 11, 6), wall(21, 1, 21, 3.3)]);
  expect([0, 0.5, 1].map((detail) => roomsOf(scene, { detail }).length)).toEqual([1, 2, 3]);
});

it.each([
  ["no walls", sceneOf([]), /^walls takes walls that block movement, but the scene has none/],
  ["no wall that blocks movement", sceneOf(box(1, 1, 5, 5, { move: 0 })), /^walls .* has none/],
  ["too many walls", sceneOf(Array(50_001)), /^walls takes a list of .*50000/],
  ["a wall without ends", sceneOf([{ c: [0, 0, NaN, 1] }]), /^walls\.0\.c\.2 takes a number/],
  ["no grid size", sceneOf(box(1, 1, 5, 5), { grid: { size: 0 } }), /^grid\.size takes/],
])("refuses a scene with %s", (_, scene, message) => {
  expect(() => findRooms(scene)).toThrow(InputError);
  expect(() => findRooms(scene)).toThrow(message);
});

it("finds a building that the picture is cropped close around", () => {
  const walls = [...box(1, 1, 13, 7), wall(7, 1, 7, 3), wall(7, 3, 7, 4, { door: 1 }), wall(7, 4, 7, 7)];
  expect(roomsOf(sceneOf(walls, { width: 1400, height: 800 }))).toHaveLength(2);
});
