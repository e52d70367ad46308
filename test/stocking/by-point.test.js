import { expect, test } from "vitest";
import { rollHoard } from "../../src/engine.js";
import { chosenIn, withChoice } from "../../src/stocking/by-point.js";

const area = (right) => ({ outline: [0, 0, right, 0, right, 10, 0, 10], holes: [] });
const hoard = (points) => rollHoard({ method: "tally", points }, { seed: "a" });
const [ogre, orcs] = [
  { name: "Ogre", hd: 4, count: 1 },
  { name: "Orc", hd: 1, count: "2d4" },
];
const choices = [
  { at: { x: 5, y: 5 }, reserved: false, note: "A well", guardians: [ogre], hoard: hoard(30) },
  { at: { x: 15, y: 5 }, reserved: true, note: "A throne", guardians: [orcs], hoard: hoard(12) },
];

test("a room has the choices of every point inside it", () => {
  expect(chosenIn(area(2), choices)).toBeUndefined();
  expect(chosenIn(area(10), choices)).toEqual(choices[0]);
  expect(chosenIn(area(20), choices)).toMatchObject({
    reserved: true,
    note: "A well\nA throne",
    guardians: [ogre, orcs],
    hoard: { value: 42 },
  });
});

test("a new choice replaces its own room's, and no other's", () => {
  const choice = { at: { x: 1, y: 1 }, note: "Dry" };
  expect(withChoice(area(10), choices, choice)).toEqual([choices[1], choice]);
  expect(withChoice(area(20), choices, choice)).toEqual([choice]);
});
