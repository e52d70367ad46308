import { expect, test } from "vitest";
import { leaveOut } from "../../src/monsters/leave-out.js";

const monsters = [
  { name: "Dragon, White", nature: "dragon" },
  { name: "Ghoul", nature: "undead" },
  { name: "Wolf", nature: "beast" },
  { name: "Imp", type: "fiend,devil", nature: "monster" },
];

test.each([
  ["white dragons", "Dragon, White"],
  [" UNDEAD ", "Ghoul"],
  ["animals", "Wolf"],
  ["Fiends", "Imp"],
])("%j leaves out the %s", (phrase, name) => {
  expect(leaveOut(monsters, [phrase])).toEqual({ kept: monsters.filter((each) => each.name !== name), unmatched: [] });
});

test("a phrase that describes nothing is named, and a blank one is not", () => {
  expect(leaveOut(monsters, ["red dragon", " "])).toEqual({ kept: monsters, unmatched: ["red dragon"] });
});
