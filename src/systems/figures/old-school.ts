import type { DamageType, Figures, Task } from "./figures.js";

const CHANCES: Record<Task, string> = {
  find: "1-in-6 by searching, or by acting on the clue",
  findDoor: "1-in-6 by searching (elves 2-in-6)",
  disarm: "a thief's skill, or a sound plan",
  unlock: "a thief's skill",
  force: "2-in-6, changed by Strength",
};

/** Which of a game's five saves, in the order that B/X gives them, resists each harm. The third is for all else. */
const SAVE_AGAINST: Partial<Record<DamageType, number>> = {
  poison: 0,
  piercing: 1,
  fire: 3,
  acid: 3,
  cold: 4,
  lightning: 4,
};

/** From each level to the next, in thousands of XP. Later levels take as much as the last. */
const FIGHTER_XP = [2, 2, 4, 8, 16, 32, 56, 120];

/** Chances in six, and five saves by these names. */
export function chancesInSix(saves = ["poison", "wands", "paralysis", "breath", "spells"]): Figures {
  return {
    checks: {
      attempt: (task) => ({ words: CHANCES[task] }),
      resist: (harm) => ({ words: `save vs ${saves[(harm && SAVE_AGAINST[harm]) ?? 2]} to avoid it` }),
    },
  };
}

/** A game that also advances its characters as B/X does a fighter. */
export function oldSchool(saves?: string[]): Figures {
  return { ...chancesInSix(saves), xpToAdvance: (level) => 1000 * (FIGHTER_XP[level - 1] ?? FIGHTER_XP.at(-1) ?? 0) };
}

/** A d20 against a DC that goes by the task and not by the level: easy, usual and hard. */
export function fixedDcs(dcs: number[], tasks: Record<Task, string>, dodge: string, endure: string): Figures {
  const against = (name: string, hardness: number) => `DC ${dcs[1 + Math.trunc(hardness / 2)]} ${name}`;
  return {
    checks: {
      attempt: (task, { hardness }) => ({ words: against(tasks[task], hardness) }),
      resist: (harm, { hardness }) => ({
        words: `${against(harm === "poison" ? endure : dodge, hardness)} to avoid it`,
      }),
    },
  };
}
