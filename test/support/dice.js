import { expect } from "vitest";

/** Calls `roll` with exactly these dice, written "d6: 1 2, d12: 5", and fails if it wants more, fewer or others. */
export function withDice(script, roll) {
  const queue = [...script.matchAll(/d(\d+):([\d ]+)/g)].flatMap(([, sides, faces]) =>
    faces.match(/\d+/g).map((face) => ({ sides: Number(sides), face: Number(face) })),
  );
  const dice = {
    roll(sides) {
      expect(sides, `the next die of "${script}"`).toBe(queue[0]?.sides);
      return queue.shift().face;
    },
  };
  const result = roll({ seed: "test", dice });
  expect(queue, "dice left over").toEqual([]);
  return result;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

export const meanOf = (list, measure) => list.reduce((sum, entry) => sum + Number(measure(entry)), 0) / list.length;
