import { describe, expect, it } from "vitest";
import { contains } from "../../src/rooms/geometry.js";
import { outlinedAreas, pinnedAreas } from "../../src/rooms/given.js";
import { finishAtOnce } from "../../src/rooms/steps.js";
import { at, sceneOf, THREE_ROOMS } from "./dungeon.js";

const areasFromOutlines = (...args) => finishAtOnce(outlinedAreas(...args));
const areasFromPins = (...args) => finishAtOnce(pinnedAreas(...args));
const rectangle = (x, y, width, height, fields) => ({ type: "rectangle", x, y, width, height, ...fields });
const roomOf = (...shapes) => areasFromOutlines([{ id: "a", shapes }], sceneOf([]))[0];

describe("the GM's Regions", () => {
  it("become named rooms, linked along the corridors between them", () => {
    const regions = [
      { id: "east", name: "Shrine", shapes: [rectangle(1300, 100, 400, 400)] },
      { id: "west", name: "Hall", shapes: [rectangle(100, 100, 600, 400)] },
    ];
    expect(areasFromOutlines(regions, THREE_ROOMS)).toMatchObject([
      { id: "west", name: "Hall", number: 1, neighbours: [{ id: "east", via: "door" }] },
      { id: "east", name: "Shrine", number: 2, neighbours: [{ id: "west", via: "door" }] },
    ]);
  });

  it("may be polygons, circles and ellipses", () => {
    const points = [100, 100, 900, 100, 100, 700];
    expect(roomOf({ type: "polygon", points }).outline).toEqual(points);
    expect(roomOf({ type: "circle", x: 500, y: 500, radius: 300 })).toMatchObject({
      center: { x: 500, y: 500 },
      shape: ["built", "chamber", "round"],
    });
    expect(
      contains(roomOf({ type: "ellipse", x: 900, y: 900, radiusX: 600, radiusY: 200, rotation: 90 }), at(9, 13)),
    ).toBe(true);
  });

  it("turn about the middle in Foundry 13 and about the anchor in 14", () => {
    expect(roomOf(rectangle(1000, 1000, 600, 200, { rotation: 90 })).center).toEqual({ x: 1300, y: 1100 });
    expect(roomOf(rectangle(1000, 1000, 600, 200, { rotation: 90, anchorX: 0, anchorY: 0 })).center).toEqual({
      x: 900,
      y: 1300,
    });
  });

  it("join their shapes and keep their holes", () => {
    const room = roomOf(
      rectangle(0, 0, 900, 900),
      rectangle(900, 0, 300, 300),
      rectangle(300, 300, 300, 300, { hole: true }),
    );
    expect(room.size.floor).toBe(81 * 25);
    expect([at(10, 1), at(4, 4), room.center].map((point) => contains(room, point))).toEqual([true, false, true]);
  });

  it("are passed over when they have no floor", () => {
    expect([roomOf(), roomOf({ type: "cone", x: 0, y: 0, radius: 300 }), roomOf(rectangle(0, 0, 0, 0))]).toEqual(
      Array(3).fill(undefined),
    );
  });
});

describe("the GM's pins", () => {
  const pin = (id, column, row) => ({ id, ...at(column, row) });

  it("take the areas they stand in, corridors too", () => {
    expect(areasFromPins([{ ...pin("a", 2, 2), name: "Hall" }, pin("b", 10, 3)], THREE_ROOMS)).toMatchObject([
      { id: "a", name: "Hall", size: { length: 30, width: 20 }, neighbours: [{ id: "b", via: "door" }] },
      { id: "b", kind: "room", size: { length: 30, width: 5 } },
    ]);
  });

  it("share a room by nearness", () => {
    const areas = areasFromPins([pin("a", 2, 2), pin("b", 5, 2)], THREE_ROOMS);
    expect(areas.map(({ size }) => [size.length, size.width])).toEqual([
      [20, 15],
      [20, 15],
    ]);
    expect(areas[0].neighbours).toEqual([{ id: "b", via: "opening" }]);
  });

  it("get the floor around them on a map with no walls", () => {
    expect(areasFromPins([pin("a", 5, 5)], sceneOf([]))).toMatchObject([
      { center: at(5, 5), size: { length: 15, width: 15 } },
    ]);
  });

  it("are refused past the limit", () => {
    expect(() => areasFromPins(Array(2_001), THREE_ROOMS)).toThrow(/^pins takes a list of 0 to 2000/);
  });
});
