import { describe, expect, it } from "vitest";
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
  const house = [...box(1, 1, 11, 6), wall(6, 1, 6, 6), wall(1, 2, 1, 3, DOOR)];
  expect(roomsOf(sceneOf(house))).toHaveLength(1);
  expect(roomsOf(sceneOf([...house, wall(11, 2, 11, 3, CLEAR)]))).toHaveLength(2);
});

it("counts a railed pit as part of the room around it", () => {
  const scene = sceneOf([...box(1, 1, 13, 13), wall(1, 2, 1, 3, DOOR), ...box(3, 3, 11, 11, CLEAR)]);
  const areas = findRooms(scene);
  expect(areas).toMatchObject([{ kind: "room", holes: [], size: { length: 60, width: 60 } }]);
});

it("gives a row of cells and their aisle one number", () => {
  expect(findRooms(CELL_BLOCK)).toMatchObject([{ number: 1, size: { length: 40, width: 30 } }]);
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

describe("the GM's pins", () => {
  it("make a room of a corridor, and of a sealed space", () => {
    expect(areaAt(findRooms(THREE_ROOMS, { hints: [at(10, 3)] }), at(10, 3)).kind).toBe("room");
    const house = sceneOf([...box(1, 1, 11, 6), wall(6, 1, 6, 6), wall(1, 2, 1, 3, DOOR)]);
    expect(roomsOf(house, { hints: [at(8, 3)] })).toHaveLength(2);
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
