import { expect, it } from "vitest";
import { applyEditsInSteps } from "../../src/rooms/edits.js";
import { findRooms } from "../../src/rooms/find-rooms.js";
import { contains } from "../../src/rooms/geometry.js";
import { pinnedAreas } from "../../src/rooms/given.js";
import { finishAtOnce } from "../../src/rooms/steps.js";
import { waysOut } from "../../src/rooms/ways-out.js";
import { at, box, sceneOf, THREE_ROOMS, wall } from "./dungeon.js";

const applyEdits = (...args) => finishAtOnce(applyEditsInSteps(...args));
const areasFromPins = (...args) => finishAtOnce(pinnedAreas(...args));
const [WEST, EAST, SOUTH] = [at(2, 2), at(14, 2), at(3, 10)];
const found = findRooms(THREE_ROOMS);

function told(areas, point) {
  const numberOf = (id) => areas.find((area) => area.id === id).number;
  return waysOut(
    areas.find((area) => contains(area, point)),
    areas,
  ).map(({ direction, via, passage, rooms }) =>
    [direction, via, ...(passage ? ["passage"] : []), ...rooms.map(numberOf)].join(" "),
  );
}

it("gives each way out its side of the room, its kind and where it leads", () => {
  expect(told(found, WEST)).toEqual(["east door passage 2", "south opening passage 3"]);
  expect(told(found, EAST)).toEqual(["west opening passage 1"]);
  expect(told(found, SOUTH)).toEqual(["north secret passage 1"]);
});

it("goes by the wall that a door is in, takes a double door for one, and lists doors to the outside", () => {
  const doors = [wall(1, 1, 2, 1, { door: 1, ds: 2 }), wall(8, 5, 9, 5, { door: 1 }), wall(9, 5, 10, 5, { door: 1 })];
  const walls = [wall(2, 1, 11, 1), wall(11, 1, 11, 5), wall(11, 5, 10, 5), wall(8, 5, 1, 5), wall(1, 5, 1, 1)];
  expect(told(findRooms(sceneOf([...walls, ...doors])), at(5, 3))).toEqual(["north locked", "south door"]);
});

it("follows merges and cuts", () => {
  const merged = applyEdits(found, [{ type: "merge", at: EAST, with: at(10, 3) }], THREE_ROOMS);
  expect(told(merged, WEST)[0]).toBe("east door 2");
  expect(told(merged, EAST)).toEqual(["west door 1"]);
  const scene = sceneOf(box(1, 1, 9, 5));
  expect(told(applyEdits(findRooms(scene), [{ type: "halve", at: WEST }], scene), WEST)).toEqual(["east opening 2"]);
});

it("works between the GM's pins, and on areas stored without doorways", () => {
  const pinned = areasFromPins(
    [WEST, EAST, SOUTH].map((pin, id) => ({ ...pin, id: `${id}` })),
    THREE_ROOMS,
  );
  expect(told(pinned, WEST)).toEqual(["east door 2", "south opening 3"]);
  const stored = found.map((area) => ({ ...area, doorways: undefined }));
  expect(told(stored, WEST)).toEqual(told(found, WEST));
});
