import { describe, expect, it, vi } from "vitest";
import { Random } from "../../src/dice/random.js";
import { findRooms, findRoomsInSteps } from "../../src/rooms/find-rooms.js";
import { contains } from "../../src/rooms/geometry.js";
import { finishGently } from "../../src/rooms/steps.js";
import { at, box, drawn, makeDungeon, sceneOf, THREE_ROOMS, wall } from "./dungeon.js";

const [DOOR, TERRAIN, CLEAR] = [{ door: 1 }, { sight: 10 }, { sight: 0 }];
const roomsOf = (scene, options) => findRooms(scene, options).filter(({ kind }) => kind === "room");
const areaAt = (areas, point) => areas.find((area) => contains(area, point));
const withWalls = (scene, ...walls) => ({ ...scene, walls: [...scene.walls, ...walls] });

/** Floor in each of the boxes, given as left, top, right and bottom. */
function dug(...boxes) {
  const mark = (x, y) => (boxes.some(([l, t, r, b]) => x >= l && x < r && y >= t && y < b) ? "." : " ");
  return drawn(Array.from({ length: 60 }, (_, y) => Array.from({ length: 60 }, (_, x) => mark(x, y))));
}

const SEALED_BETWEEN = sceneOf([
  ...box(1, 1, 16, 6),
  ...box(6, 1, 11, 6),
  wall(1, 2, 1, 3, DOOR),
  wall(16, 2, 16, 3, DOOR),
]);

const CELL_BLOCK = sceneOf([
  ...box(1, 1, 9, 7),
  wall(1, 3.5, 1, 4.5, DOOR),
  ...[1, 3, 5, 7].flatMap((x) => [
    ...box(x, 1, x + 2, 3),
    ...box(x, 5, x + 2, 7),
    wall(x, 3, x + 1, 3, DOOR),
    wall(x, 5, x + 1, 5, DOOR),
  ]),
]);

it("takes a ring of terrain wall for a tree, but not one with a door", () => {
  const tree = box(30, 1, 36, 7, TERRAIN);
  expect(roomsOf(withWalls(THREE_ROOMS, ...tree))).toHaveLength(3);
  expect(roomsOf(withWalls(THREE_ROOMS, ...tree, wall(30, 2, 30, 3, DOOR)))).toHaveLength(4);
});

it.each([1, 2, 3, 4, 5, 6])("finds no room in a wood of overlapping trees (seed %i)", (seed) => {
  const random = new Random(`wood ${seed}`);
  const trees = Array.from({ length: 25 }, () => {
    const [x, y, radius] = [random.between(26, 60), random.between(5, 40), random.between(10, 30) / 10];
    const corner = (i) => [x + radius * Math.cos((i * Math.PI) / 4), y + radius * Math.sin((i * Math.PI) / 4)];
    return Array.from({ length: 8 }, (_, i) => wall(...corner(i), ...corner(i + 1), TERRAIN));
  });
  expect(roomsOf(withWalls(THREE_ROOMS, ...trees.flat()))).toHaveLength(3);
});

it("keeps a short piece of terrain wall that is a window", () => {
  const north = [wall(1, 1, 3, 1), wall(3, 1, 3.7, 1, TERRAIN), wall(3.7, 1, 7, 1)];
  expect(findRooms(sceneOf([...north, ...box(1, 1, 7, 6).slice(1)]))).toMatchObject([{ entrance: false }]);
});

it("has no rooms along a passage 20 ft wide, at its bends or where it crosses another", () => {
  const scene = dug([1, 20, 50, 24], [22, 1, 26, 45], [46, 20, 50, 45]);
  expect(roomsOf(scene)).toEqual([]);
  expect(areaAt(findRooms(scene), at(23, 21)).kind).toBe("corridor");
});

it("takes a sealed space among rooms for a room if it has a window", () => {
  expect(roomsOf(SEALED_BETWEEN)).toHaveLength(2);
  expect(roomsOf(withWalls(SEALED_BETWEEN, wall(8, 1, 9, 1, CLEAR)))).toHaveLength(3);
});

it("counts a railed pit as part of the room around it", () => {
  const scene = sceneOf([...box(1, 1, 13, 13), wall(1, 2, 1, 3, DOOR), ...box(3, 3, 11, 11, CLEAR)]);
  const areas = findRooms(scene);
  expect(areas).toMatchObject([{ kind: "room", holes: [], size: { length: 60, width: 60 } }]);
});

it("gives a row of cells and their aisle one number", () => {
  expect(findRooms(CELL_BLOCK)).toMatchObject([{ number: 1, size: { length: 40, width: 30 } }]);
});

it("leaves two closets off a hall, or closets of unlike sizes, as rooms of their own", () => {
  const closet = (left, right) => [...box(left, 7, right, 9), wall(left, 7, left + 1, 7, DOOR)];
  const counts = [
    [...closet(1, 3), ...closet(3, 5)],
    [...closet(1, 3), ...closet(3, 5), ...closet(5, 9)],
  ].map((closets) => roomsOf(sceneOf([...box(1, 3, 9, 7), ...closets])).length);
  expect(counts).toEqual([3, 4]);
});

it("has no room in a well that only railings part from the rooms on either side", () => {
  const side = (x) => [wall(x, 1, x, 9), wall(x, 2, x, 3, DOOR)];
  const walls = [wall(1, 1, 19, 1), wall(1, 9, 19, 9), ...side(1), ...side(19)];
  const areas = findRooms(sceneOf([...walls, wall(7, 1, 7, 9, CLEAR), wall(13, 1, 13, 9, CLEAR)]));
  expect([3, 10, 16].map((x) => areaAt(areas, at(x, 5)).kind)).toEqual(["room", "corridor", "room"]);
});

it("keeps the porch of a hall apart, but not a recess with no door", () => {
  const hall = dug([1, 1, 13, 11], [5, 11, 8, 13]);
  const isApart = (areas) => areaAt(areas, at(6, 12)) !== areaAt(areas, at(6, 5));
  expect([hall, withWalls(hall, wall(6, 13, 7, 13, DOOR))].map((scene) => isApart(findRooms(scene)))).toEqual([
    false,
    true,
  ]);
});

it("leaves a hall the corner that its door is in", () => {
  for (const side of [6, 9, 12, 16, 24])
    expect(findRooms(sceneOf([...box(1, 1, 1 + side, 1 + side), wall(1, 1, 1, 2, DOOR)]))).toHaveLength(1);
});

it("parts two halls at a neck too slight to part two chambers", () => {
  const twins = (width) =>
    sceneOf([...box(1, 1, 1 + 6 * width, 1 + width), wall(1 + 3 * width, 1, 1 + 3 * width, 1 + width / 5)]);
  expect([2.5, 10].map((width) => findRooms(twins(width)).length)).toEqual([1, 2]);
});

it("counts the floor behind a boulder as part of its cavern", () => {
  const cavern = sceneOf([...box(1, 1, 31, 19), ...box(23, 7, 25, 13)]);
  expect(findRooms(cavern)).toMatchObject([{ kind: "room", size: { length: 150, width: 90 } }]);
});

it("takes a ring of terrain 15 ft across for a boulder, unless it has a door", () => {
  const hall = [...box(1, 1, 15, 12), wall(1, 2, 1, 3, DOOR), ...box(6, 5, 9, 8, TERRAIN)];
  expect(findRooms(sceneOf(hall))).toMatchObject([{ kind: "room", holes: [] }]);
  const hut = areaAt(findRooms(sceneOf([...hall, wall(6, 6, 6, 7, DOOR)])), at(7, 6));
  expect(hut).toMatchObject({ kind: "room", size: { length: 15, width: 15 } });
});

it("takes a plain sealed box beside a room for a room, and a rambling one for rock", () => {
  const beside = (sealed) => roomsOf(sceneOf([...box(1, 1, 7, 5), wall(1, 2, 1, 3, DOOR), ...sealed]));
  expect(beside(box(7, 1, 13, 7))).toHaveLength(2);
  expect(beside(dug([7, 1, 10, 11], [7, 8, 14, 11]).walls)).toHaveLength(1);
});

it("keeps a doorless storey that has as many walls within it as around it", () => {
  const partitions = [40, 46, 52, 58].flatMap((x) => [wall(x, 1, x, 7), wall(x, 8, x, 14), wall(x - 6, 7, x - 1, 7)]);
  const hall = [...box(1, 1, 30, 40), wall(1, 2, 1, 3, DOOR)];
  const areas = findRooms(sceneOf([...hall, ...box(34, 1, 64, 14), ...partitions]));
  expect(areaAt(areas, at(43, 3))?.kind).toBe("room");
});

it("has a yard where buildings all but surround the ground outside a door", () => {
  const wings = dug([1, 1, 6, 15], [1, 1, 8, 3], [1, 13, 8, 15], [16, 1, 21, 15], [14, 1, 21, 3], [14, 13, 21, 15]);
  expect(areaAt(findRooms(wings), at(10, 8))).toBeUndefined();
  const yard = areaAt(findRooms(withWalls(wings, wall(6, 7, 6, 8, DOOR))), at(10, 8));
  expect(yard).toMatchObject({ kind: "room", entrance: true });
});

it("has no area that reaches from one storey's panel into the next", () => {
  const storey = (x) => [...box(x, 4, x + 12, 18), wall(x + 6, 4, x + 6, 18), wall(x + 6, 8, x + 6, 9, DOOR)];
  const doors = [wall(16, 10, 16, 11, DOOR), wall(20, 10, 20, 11, DOOR)];
  const walls = [...box(0, 0, 36, 22), wall(18, 0, 18, 22), ...storey(4), ...storey(20), ...doors];
  const areas = findRooms(sceneOf(walls, { width: 3600, height: 2200 }));
  expect(areas.filter(({ kind }) => kind === "room")).toHaveLength(4);
  expect(areas.filter((area) => contains(area, at(17, 10)) && contains(area, at(18, 10)))).toEqual([]);
});

it("takes the lines around an inset for frame, though they are drawn past it", () => {
  const house = (x, y) => [
    ...box(x, y, x + 10, y + 14),
    wall(x, y + 7, x + 10, y + 7),
    wall(x + 4, y + 7, x + 5, y + 7, DOOR),
  ];
  const inset = [wall(16, 0, 16, 22), wall(0, 21, 17, 21)];
  const walls = [...box(1, 1, 45, 40), ...inset, ...house(3, 4), ...house(25, 4), ...house(25, 22)];
  const areas = findRooms(sceneOf(walls, { width: 4600, height: 4100 }));
  expect(areas.filter((area) => contains(area, at(2, 19)) || contains(area, at(14, 19)))).toEqual([]);
});

describe("the GM's pins", () => {
  it("make a room of a corridor, and of a sealed space", () => {
    expect(areaAt(findRooms(THREE_ROOMS, { hints: [at(10, 3)] }), at(10, 3)).kind).toBe("room");
    expect(roomsOf(SEALED_BETWEEN, { hints: [at(8, 3)] })).toHaveLength(3);
  });

  it("keep a cell out of its row", () => {
    expect(roomsOf(CELL_BLOCK, { hints: [at(1, 1)] })).toHaveLength(2);
  });

  it("part open floor at a slight neck, but never without one", () => {
    const hints = [at(5, 5), at(16, 5)];
    const hall = sceneOf(box(1, 1, 21, 11));
    const necked = withWalls(hall, wall(11, 1, 11, 2.6));
    expect([roomsOf(necked), roomsOf(necked, { hints }), roomsOf(hall, { hints })].map(({ length }) => length)).toEqual(
      [1, 2, 1],
    );
  });

  it("change nothing from outdoors or off the map", () => {
    expect(findRooms(THREE_ROOMS, { hints: [at(0, 0), at(-500, 3)] })).toEqual(findRooms(THREE_ROOMS));
  });
});

it("doubts a closet and a sealed room more than a room with a door, and nothing that is pinned", () => {
  const scene = sceneOf([...box(1, 1, 7, 7), ...box(7, 1, 9, 3), wall(7, 1, 7, 2, DOOR), ...box(20, 1, 25, 6)]);
  const spots = [at(3, 3), at(7, 1), at(22, 3)];
  const doubts = (options) => spots.map((spot) => areaAt(findRooms(scene, options), spot).doubt);
  expect(doubts().map((doubt) => doubt >= 0.5)).toEqual([false, true, true]);
  expect(doubts({ hints: spots })).toEqual([0, 0, 0]);
});

it("finds the same rooms in steps, while another search runs in its pauses", async () => {
  const [one, other] = [1, 2].map((seed) => makeDungeon(seed).scene);
  const rival = findRoomsInSteps(other);
  function* takingTurns(steps) {
    for (let step; ; yield rival.next()) if ((step = steps.next()).done) return step.value;
  }
  expect(await finishGently(takingTurns(findRoomsInSteps(one)), async () => {})).toEqual(findRooms(one));
});

it("pauses once a turn's worth of steps has run, and not before", async () => {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => now);
  const pausedAt = [];
  function* slow() {
    for (let step = 0; step < 7; step++) yield void (now += 10);
    return "done";
  }
  expect(await finishGently(slow(), async () => pausedAt.push(now))).toBe("done");
  expect(pausedAt).toEqual([30, 60]);
});
