import type { Challenge, Figures, Task } from "./figures.js";

/** For a creature from four levels under the party's to four over. */
const XP_BY_GAP = [10, 15, 20, 30, 40, 60, 80, 120, 160];
const REACH = 4;

/** From level 0. */
const DC_BY_LEVEL = [14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40];

const SKILLS: Record<Task, string> = {
  find: "Perception",
  findDoor: "Perception",
  disarm: "Thievery",
  dispel: "Arcana",
  unlock: "Thievery",
  force: "Athletics",
};

const difficulty = (name: string, xp: number, odds: number) => ({ name, odds, xpPerCharacter: () => xp });

function checkOf(statistic: string, { level, hardness }: Challenge, basic = false) {
  const dc = (DC_BY_LEVEL[level] ?? 0) + hardness;
  return {
    words: `DC ${dc} ${basic ? "basic " : ""}${statistic}`,
    inline: `@Check[${statistic.toLowerCase()}|dc:${dc}${basic ? "|basic" : ""}]`,
  };
}

export const pf2eFigures: Figures = {
  fights: {
    difficulties: [
      difficulty("trivial", 10, 10),
      difficulty("low", 15, 38),
      difficulty("moderate", 20, 42),
      difficulty("severe", 30, 10),
      difficulty("extreme", 40, 0),
    ],
    // Past the game's table, ours: the weak are worth nothing, and the strong go on doubling every two levels.
    xp: (rating, level) =>
      XP_BY_GAP[Math.floor(rating) - level + REACH] ??
      (rating < level ? 0 : Math.round(40 * 2 ** (Math.min(20, rating - level) / 2))),
    inReach: (rating, level) => Math.abs(rating - level) <= REACH,
  },
  // A level is 1,000 XP, and the game counts a fight's XP as if four had shared it.
  xpToAdvance: () => 250,
  checks: {
    attempt: (task, challenge) => checkOf(SKILLS[task], challenge),
    resist: (harm, challenge) =>
      checkOf(harm === "poison" || harm === "cold" ? "Fortitude" : "Reflex", challenge, !!harm),
    damage(harm, level) {
      const [dice, type] = [`${level + 1}d6`, harm === "lightning" ? "electricity" : harm];
      return { words: `${dice} ${type}`, inline: `@Damage[${dice}[${type}]]` };
    },
  },
};
