import { expect, it } from "vitest";
import { applyEditsInSteps } from "../../src/rooms/edits.js";
import { exitsOf } from "../../src/rooms/exits.js";
import { findRooms } from "../../src/rooms/find-rooms.js";
import { contains } from "../../src/rooms/geometry.js";
import { finishAtOnce } from "../../src/rooms/steps.js";
import { at, box, sceneOf, THREE_ROOMS, wall } from "./dungeon.js";

const applyEdits = (...args) => finishAtOnce(applyEditsInSteps(...args));
const found = findRooms(THREE_ROOMS);
const [WEST, EAST, SOUTH, PASSAGE] = [at(2, 2), at(14, 2), at(3, 10), at(10, 3)];
const edited = (...edits) => applyEdits(found, edits, THREE_ROOMS);
const areaAt = (areas, point) => areas.find((area) => contains(area, point));
const numbers = (areas) => [WEST, EAST, SOUTH].map((point) => areaAt(areas, point).number);

it("changes nothing without edits, and never changes what it is given", () => {
  const before = JSON.stringify(found);
  expect(edited()).toEqual(found);
  edited({ type: "merge", at: EAST, with: PASSAGE }, { type: "split", from: at(4, 1), to: at(4, 2) });
  expect(JSON.stringify(found)).toBe(before);
});

it("drops an area and includes it again", () => {
  const drop = { type: "drop", at: EAST };
  expect(numbers(edited(drop))).toEqual([1, null, 2]);
  expect(edited(drop, { type: "include", at: EAST })).toEqual(found);
});

it("turns a corridor into a room and back", () => {
  const areas = edited({ type: "room", at: PASSAGE });
  expect(areaAt(areas, PASSAGE).number).toBe(2);
  expect(numbers(areas)).toEqual([1, 3, 4]);
  expect(edited({ type: "room", at: PASSAGE }, { type: "corridor", at: PASSAGE })).toEqual(
    found.map((area) => (contains(area, PASSAGE) ? { ...area, doubt: 0 } : area)),
  );
});

it("renames a room, and forgets a blank name", () => {
  const rename = (name) => ({ type: "rename", at: WEST, name });
  expect(areaAt(edited(rename(" Crypt ")), WEST).name).toBe("Crypt");
  expect(edited(rename("Crypt"), rename(" "))).toEqual(found);
});

it("numbers the other rooms around a renumbered one, the later edit winning", () => {
  const renumber = (point, number) => ({ type: "renumber", at: point, number });
  expect(numbers(edited(renumber(SOUTH, 1)))).toEqual([2, 3, 1]);
  expect(numbers(edited(renumber(SOUTH, 9), renumber(WEST, 9)))).toEqual([9, 1, 2]);
});

it("merges neighbours into one room with the doors of both", () => {
  const areas = edited({ type: "merge", at: EAST, with: PASSAGE });
  const merged = areaAt(areas, PASSAGE);
  expect(merged).toMatchObject({ id: areaAt(found, EAST).id, kind: "room", size: { length: 20, floor: 550 } });
  expect(merged.neighbours).toEqual([{ id: areaAt(areas, WEST).id, via: "door" }]);
  expect(areaAt(areas, WEST).neighbours).toContainEqual({ id: merged.id, via: "door" });
});

it("merges rooms across a thick wall", () => {
  const scene = sceneOf([
    ...box(1, 1, 5, 5),
    ...box(5.5, 1, 9, 5),
    wall(1, 2, 1, 3, { door: 1 }),
    wall(9, 2, 9, 3, { door: 1 }),
  ]);
  const areas = applyEdits(findRooms(scene), [{ type: "merge", at: at(2, 2), with: at(7, 2) }], scene);
  expect(areas).toMatchObject([{ outline: [100, 100, 900, 100, 900, 500, 100, 500] }]);
});

it("splits a room along a line that stops short of its walls, and each part keeps its own doors", () => {
  const areas = edited({ type: "split", from: { x: 500, y: 200 }, to: { x: 500, y: 300 } });
  const [left, right] = [WEST, at(6, 2)].map((point) => areaAt(areas, point));
  expect(left).toMatchObject({ id: areaAt(found, WEST).id, size: { length: 20, width: 20 } });
  expect(right.size).toMatchObject({ length: 20, width: 10 });
  expect(exitsOf(right, areas)).toEqual([
    { id: left.id, via: "opening" },
    { id: areaAt(areas, EAST).id, via: "door" },
  ]);
  expect(exitsOf(left, areas).map(({ via }) => via)).toEqual(["opening", "secret"]);
});

it("skips edits that no longer apply", () => {
  const nowhere = at(40, 40);
  const stale = [
    { type: "drop", at: nowhere },
    { type: "merge", at: WEST, with: nowhere },
    { type: "merge", at: WEST, with: at(3, 3) },
    { type: "merge", at: EAST, with: SOUTH },
    { type: "split", from: nowhere, to: at(41, 41) },
    { type: "split", from: WEST, to: WEST },
    { type: "renumber", at: PASSAGE, number: 1 },
  ];
  expect(edited(...stale)).toEqual(found);
});

it("still applies after walls change", () => {
  const scene = { ...THREE_ROOMS, walls: [...THREE_ROOMS.walls, wall(1, 4, 2, 5), ...box(30, 1, 35, 6)] };
  expect(areaAt(applyEdits(findRooms(scene), [{ type: "rename", at: WEST, name: "Crypt" }], scene), WEST).name).toBe(
    "Crypt",
  );
});

it("names the field of a bad edit", () => {
  expect(() => edited({ type: "renumber", at: WEST, number: 0 })).toThrow(/^edits\.0\.number takes a number from 1/);
});

const halves = (walls) => {
  const scene = sceneOf(walls);
  const areas = findRooms(scene);
  return applyEdits(areas, [{ type: "halve", at: areas[0].center }], scene);
};
const corners = (areas) => areas.map(({ outline }) => outline.join(" ")).sort();

it("halves a room squarely, across its length and inside its walls", () => {
  expect(corners(halves(box(1, 1, 7, 5)))).toEqual([
    "100 100 400 100 400 500 100 500",
    "400 100 700 100 700 500 400 500",
  ]);
  expect(corners(halves(box(1, 1, 5, 7)))).toEqual([
    "100 100 500 100 500 400 100 400",
    "100 400 500 400 500 700 100 700",
  ]);
});

it("halves on a grid line, and through a block of rock", () => {
  expect(halves(box(1, 1, 8, 6)).map(({ size }) => size.floor)).toEqual([500, 375]);
  const scene = sceneOf(box(1, 1, 11, 8));
  const ring = { ...findRooms(scene)[0], holes: [[400, 300, 400, 600, 800, 600, 800, 300]], center: at(2, 4) };
  const parts = applyEdits([ring], [{ type: "halve", at: ring.center }], scene);
  expect(parts.map(({ size }) => Math.round(size.floor / 25))).toEqual([29, 29]);
});

it("halves a room that is turned on the map", () => {
  const parts = halves([wall(5, 1, 11.4, 5.8), wall(11.4, 5.8, 9, 9), wall(9, 9, 2.6, 4.2), wall(2.6, 4.2, 5, 1)]);
  expect(parts).toMatchObject(Array(2).fill({ size: { length: 20, width: 20 }, outline: { length: 8 } }));
});

it.each([333, 341, 350, 358, 467])("ends a cut at x = %i exactly on the walls", (x) => {
  const scene = sceneOf(box(1, 1, 7, 5));
  for (const [top, bottom] of [
    [200, 210],
    [0, 600],
  ]) {
    const parts = applyEdits(findRooms(scene), [{ type: "split", from: { x, y: top }, to: { x, y: bottom } }], scene);
    expect(corners(parts)).toEqual([`100 100 ${x} 100 ${x} 500 100 500`, `${x} 100 700 100 700 500 ${x} 500`]);
  }
});
