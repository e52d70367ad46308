import type { Challenge, Figures, Task } from "./figures.js";

const TRAITS: Record<Task, string> = {
  find: "Notice",
  findDoor: "Notice",
  disarm: "Thievery",
  dispel: "Occult",
  unlock: "Thievery",
  force: "Strength",
};

/** Ours: damage must beat Toughness to count, which grows slowly, and dice ace. */
const damageAt = (level: number) => (level < 3 ? "2d6" : level < 5 ? "2d8" : level < 8 ? "3d6" : "3d8");

/** Ours: from no modifier at Novice to −4 at the hardest. */
function rollOf(trait: string, { level, hardness }: Challenge): string {
  const penalty = Math.min(4, Math.round(level / 4 + hardness / 2));
  return penalty > 0 ? `${trait} at −${penalty}` : `${trait} roll`;
}

export const swadeFigures: Figures = {
  wildCards: true,
  checks: {
    attempt: (task, challenge) => ({ words: rollOf(TRAITS[task], challenge) }),
    resist: (harm, challenge) => ({
      words: `${rollOf(harm === "poison" || harm === "cold" ? "Vigor" : "Agility", challenge)} to avoid it`,
    }),
    damage: (_harm, level) => ({ words: damageAt(level) }),
  },
};
