import { expect, test } from "vitest";
import { dangerOf, rankOfLevel } from "../../src/stocking/level-rank.js";
import { suggestRooms } from "../../src/stocking/suggest-rooms.js";
import { roomsOf, stock } from "./levels.js";

function room(id, floor, ways, extra) {
  const neighbours = Object.entries(ways).map(([other, via]) => ({ id: other, via }));
  return { id, kind: "room", size: { floor }, neighbours, entrance: false, ...extra };
}

test("the largest, the secret and dead ends are suggested for set pieces, and never the way in", () => {
  const areas = [
    room("gate", 9000, { hall: "door" }, { entrance: true }),
    room("hall", 5000, { gate: "door", passage: "opening", vault: "secret" }),
    room("passage", 6000, { hall: "opening", cell: "locked", study: "door" }, { kind: "corridor" }),
    room("study", 400, { passage: "door", rock: "opening" }),
    room("cell", 100, { passage: "locked" }),
    room("vault", 200, { hall: "secret" }),
    room("rock", 8000, { study: "opening" }, { dropped: true }),
  ];
  const suggested = suggestRooms(areas).map(({ area, reason }) => `${area.id}: ${reason}`);
  expect(suggested).toEqual(["hall: largest", "vault: secret", "cell: deadEnd"]);
});

test("ranks stand for levels 1, 3, 5, 8 and 12", () => {
  expect([1, 2, 3, 5, 7, 8, 12, 100].map(rankOfLevel).join(" ")).toBe(
    "novice novice seasoned veteran veteran heroic legendary legendary",
  );
  expect([{ level: 2 }, { level: 1, rank: "heroic" }, { level: 9, rank: "novice" }].map(dangerOf)).toEqual([2, 8, 9]);
});

test.each([
  [undefined, "1d6"],
  ["novice", "2d6"],
])("on level 1 with the rank %s, traps do %s", (rank, dice) => {
  const rooms = roomsOf(20).map((one) => ({ ...one, contents: "trap" }));
  const effects = stock({ rooms, level: 1, rank, method: "luck" }).rooms.map(({ trap }) => trap.effect);
  expect(new Set(effects.join().match(/\d+d6(?= damage)/g))).toEqual(new Set([dice]));
});
