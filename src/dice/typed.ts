import type { Dice } from "./roller.js";

interface NeededDie {
  sides: number;
  purpose: string;
}

class OutOfDice extends Error {
  readonly needs: NeededDie;

  constructor(needs: NeededDie) {
    super("The typed dice ran out");
    this.needs = needs;
  }
}

/** Rolls with the faces that real dice showed. When they run out, says which die is needed next. */
export function withTypedDice<Result>(
  faces: readonly number[],
  roll: (dice: Dice) => Result,
): { result: Result; used: number } | { needs: NeededDie; used: number } {
  let used = 0;
  const dice: Dice = {
    roll(sides, purpose) {
      const face = faces[used];
      if (face === undefined) throw new OutOfDice({ sides, purpose });
      used += 1;
      return face;
    },
  };
  try {
    return { result: roll(dice), used };
  } catch (error) {
    if (error instanceof OutOfDice) return { needs: error.needs, used };
    throw error;
  }
}
