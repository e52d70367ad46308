import type { Challenge, Figures, Task } from "./figures.js";

/** From CR 1 up, in hundreds. */
const XP_BY_CR = [
  2, 4.5, 7, 11, 18, 23, 29, 39, 50, 59, 72, 84, 100, 115, 130, 150, 180, 200, 220, 250, 330, 410, 500, 620, 750, 900,
  1050, 1200, 1350, 1550,
];

/** Each character's budget at levels 1 to 20, in hundreds of XP. */
const LOW = [0.5, 1, 1.5, 2.5, 5, 6, 7.5, 10, 13, 16, 19, 22, 26, 29, 33, 38, 45, 50, 55, 64];
const MODERATE = [0.75, 1.5, 2.25, 3.75, 7.5, 10, 13, 17, 20, 23, 29, 37, 42, 49, 54, 61, 72, 87, 107, 132];
const HIGH = [1, 2, 4, 5, 11, 14, 17, 21, 26, 31, 41, 47, 54, 62, 78, 98, 117, 142, 172, 220];

/** From each level to the next, in hundreds of XP. */
const TO_ADVANCE = [3, 6, 18, 38, 75, 90, 110, 140, 160, 210, 150, 200, 200, 250, 300, 300, 400, 400, 500];

/** Ours. */
const TIERS = [
  { from: 17, dc: 19, damage: "12d10" },
  { from: 11, dc: 17, damage: "8d10" },
  { from: 5, dc: 15, damage: "4d10" },
  { from: 3, dc: 12, damage: "2d10" },
];
const FIRST_LEVELS = { dc: 12, damage: "1d10" };

const THIEVES_TOOLS = ["Dexterity check with thieves' tools", "ability=dex tool=thief"] as const;
const TASKS: Record<Task, readonly [words: string, roll: string]> = {
  find: ["Wisdom (Perception) check", "skill=prc"],
  findDoor: ["Intelligence (Investigation) check", "skill=inv"],
  disarm: THIEVES_TOOLS,
  dispel: ["Intelligence (Arcana) check", "skill=arc"],
  unlock: THIEVES_TOOLS,
  force: ["Strength (Athletics) check", "skill=ath"],
};

const hundreds = (table: number[]) => (row: number) => 100 * (table[row - 1] ?? 0);
const tierOf = (level: number) => TIERS.find(({ from }) => from <= level) ?? FIRST_LEVELS;
const dcOf = ({ level, hardness }: Challenge) => tierOf(level).dc + hardness;

export function xpOfCr(cr: number): number {
  return cr < 1 ? Math.max(10, cr * 200) : hundreds(XP_BY_CR)(Math.min(XP_BY_CR.length, Math.floor(cr)));
}

export const dnd5eFigures: Figures = {
  fights: {
    difficulties: [
      { name: "low", odds: 40, xpPerCharacter: hundreds(LOW) },
      { name: "moderate", odds: 45, xpPerCharacter: hundreds(MODERATE) },
      { name: "high", odds: 15, xpPerCharacter: hundreds(HIGH) },
    ],
    xp: xpOfCr,
    inReach: (cr, level) => cr > 0 && cr <= level + 3,
  },
  xpToAdvance: hundreds(TO_ADVANCE),
  checks: {
    attempt(task, challenge) {
      const [[words, roll], dc] = [TASKS[task], dcOf(challenge)];
      return { words: `DC ${dc} ${words}`, inline: `[[/check ${roll} dc=${dc} format=long]]` };
    },
    resist(harm, challenge) {
      const ability = harm === "poison" || harm === "cold" ? "Constitution" : "Dexterity";
      const [dc, outcome] = [dcOf(challenge), harm ? "for half damage" : "to avoid it"];
      return {
        words: `DC ${dc} ${ability} saving throw ${outcome}`,
        inline: `[[/save ability=${ability.toLowerCase()} dc=${dc} format=long]] ${outcome}`,
      };
    },
    damage(harm, level) {
      const { damage } = tierOf(level);
      return { words: `${damage} ${harm}`, inline: `[[/damage ${damage} type=${harm}]]` };
    },
  },
};
