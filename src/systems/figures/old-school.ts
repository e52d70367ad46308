import type { DamageType, Figures, Task } from "./figures.js";

type Tasks = Partial<Record<Task, string>>;

const CHANCES: Tasks = {
  find: "1-in-6 by searching",
  findDoor: "1-in-6 by searching (elves 2-in-6)",
  unlock: "a thief's Open Locks",
  force: "2-in-6, changed by Strength",
};

/** Which of a game's saves resists each harm. The first is for all else. */
const SAVE_AGAINST: Partial<Record<DamageType, number>> = { poison: 1, fire: 2, acid: 2, cold: 3, lightning: 3 };

/** From each level to the next, in thousands of XP. Later levels take as much as the last. */
const FIGHTER_XP = [2, 2, 4, 8, 16, 32, 56, 120];

/** Chances in six, and saves by these names. */
export function chancesInSix(saves = ["paralysis", "poison", "breath", "spells"]): Figures {
  return {
    checks: {
      attempt: (task) => (CHANCES[task] ? { words: CHANCES[task] } : undefined),
      resist: (harm) => ({ words: `save vs ${saves[(harm && SAVE_AGAINST[harm]) ?? 0]} to avoid it` }),
    },
  };
}

/** A game that also advances its characters as B/X does a fighter. */
export function oldSchool(saves?: string[]): Figures {
  return { ...chancesInSix(saves), xpToAdvance: (level) => 1000 * (FIGHTER_XP[level - 1] ?? FIGHTER_XP.at(-1) ?? 0) };
}

/** A d20 against a DC that goes by the task and not by the level: easy, usual and hard. */
export function fixedDcs(dcs: number[], tasks: Tasks, dodge: string, endure: string): Figures {
  const against = (name: string, hardness: number) => `DC ${dcs[1 + Math.trunc(hardness / 2)]} ${name}`;
  return {
    checks: {
      attempt: (task, { hardness }) => (tasks[task] ? { words: against(tasks[task], hardness) } : undefined),
      resist: (harm, { hardness }) => ({
        words: `${against(harm === "poison" ? endure : dodge, hardness)} to avoid it`,
      }),
    },
  };
}
