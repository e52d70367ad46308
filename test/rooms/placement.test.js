import fc from "fast-check";
import { expect, it } from "vitest";
import { Random } from "../../src/dice/random.js";
import { findRooms } from "../../src/rooms/find-rooms.js";
import { contains, distance, nearestOn, pointsOf } from "../../src/rooms/geometry.js";
import { capacitiesOf, capacityOf, placeTokens } from "../../src/rooms/placement.js";
import { tokenSize } from "../../src/rooms/token-grid.js";
import { box, makeDungeon, sceneOf, spoil } from "./dungeon.js";

const place = (scene, sizes, occupied = []) =>
  placeTokens(findRooms(scene)[0], sizes, scene, occupied, new Random("a"));
const ROOM = sceneOf(box(1, 1, 5, 4));

it("fills every square of a room, and then has no place", () => {
  expect(capacityOf(findRooms(ROOM)[0], ROOM)).toBe(12);
  const corners = place(ROOM, Array(13).fill(1));
  expect(corners.pop()).toBeNull();
  expect(new Set(corners.map(({ x, y }) => `${x / 100} ${y / 100}`))).toEqual(
    new Set([1, 2, 3, 4].flatMap((x) => [1, 2, 3].map((y) => `${x} ${y}`))),
  );
});

it("places large tokens first, and none that is too large", () => {
  expect(place(ROOM, [1, 1, 1, 3, 4]).map(Boolean)).toEqual([true, true, true, true, false]);
});

it("keeps off the tokens already there", () => {
  expect(place(ROOM, [1, 1, 1, 1], [{ x: 100, y: 100, width: 3, height: 3 }]).map((corner) => corner?.x)).toEqual([
    400,
    400,
    400,
    undefined,
  ]);
});

it("keeps out of a pillar, even one that a token would fit inside", () => {
  const scene = sceneOf([...box(1, 1, 7, 7), ...box(3, 3, 5, 5)]);
  expect(capacityOf(findRooms(scene)[0], scene)).toBe(32);
  expect(place(scene, Array(36).fill(1)).filter(Boolean)).toHaveLength(32);
});

it("leaves the grid where the walls do", () => {
  const scene = sceneOf(box(1.5, 1.5, 4.5, 4.5));
  expect(place(scene, [3])).toEqual([{ x: 150, y: 150 }]);
});

it.each([0, 1, 2, 3, 4, 5])("never puts a token in a wall or on another, on grid type %i", (type) => {
  const sizes = fc.array(fc.constantFrom(0.5, 1, 1, 2, 3), { minLength: 1, maxLength: 12 });
  const property = fc.property(fc.nat(), fc.nat(45), sizes, (seed, degrees, squares) => {
    const { scene } = spoil(makeDungeon(seed, 2, 1), seed, { jitter: 4, degrees });
    scene.grid = { ...scene.grid, type };
    const room = findRooms(scene).find(({ kind }) => kind === "room");
    const tokens = placeTokens(room, squares, scene, [], new Random(`${seed}`)).flatMap((corner, index) => {
      const size = tokenSize(squares[index], squares[index], scene.grid);
      return corner ? { x: corner.x + size.x / 2, y: corner.y + size.y / 2, radius: squares[index] * 50 } : [];
    });
    expect(tokens.length).toBeGreaterThanOrEqual(squares.some((size) => size < 3) ? 1 : 0);
    for (const token of tokens) {
      expect(contains(room, token)).toBe(true);
      const gaps = scene.walls
        .map(({ c }) => pointsOf(c))
        .map(([from, to]) => distance(nearestOn({ from, to }, token), token));
      expect(Math.min(...gaps)).toBeGreaterThan(token.radius - 4);
      expect(tokens.filter((other) => distance(token, other) < token.radius + other.radius - 3)).toEqual([token]);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 8, endOnFailure: true });
});

it("finds room for as many large tokens as the capacity promises, whatever the seed", () => {
  const scene = sceneOf(box(1, 1, 5, 5));
  const [room] = findRooms(scene);
  expect(capacitiesOf(room, scene)).toEqual([16, 4, 1, 1]);
  for (let seed = 0; seed < 20; seed++) {
    for (const sizes of [
      [2, 2],
      [2, 2, 2, 2],
      [1, 1, 1, 1, 2, 2, 2],
    ]) {
      expect(placeTokens(room, sizes, scene, [], new Random(`${seed}`))).not.toContain(null);
    }
  }
});

it("counts one large token in a room of 15 by 15 ft, and packs a room that is off the grid", () => {
  const capacities = (scene) => capacitiesOf(findRooms(scene)[0], scene);
  expect(capacities(sceneOf(box(1, 1, 4, 4)))).toEqual([9, 1, 1]);
  expect(capacities(sceneOf(box(1.5, 1.5, 5.5, 5.5)))[1]).toBe(4);
});

it("keeps the promise of its capacities in crooked rooms", () => {
  const property = fc.property(fc.nat(), fc.nat(45), (seed, degrees) => {
    const { scene } = spoil(makeDungeon(seed, 2, 1), seed, { jitter: 4, degrees });
    const room = findRooms(scene).find(({ kind }) => kind === "room");
    capacitiesOf(room, scene).forEach((count, index) => {
      expect(placeTokens(room, Array(count).fill(index + 1), scene, [], new Random("a"))).not.toContain(null);
    });
  });
  fc.assert(property, { seed: 4, numRuns: 6, endOnFailure: true });
});
