import { dnd5eFigures } from "./dnd5e.js";
import type { Figures } from "./figures.js";
import { chancesInSix, fixedDcs, oldSchool } from "./old-school.js";
import { pf2eFigures } from "./pf2e.js";
import { swadeFigures } from "./swade.js";

const BX = oldSchool();
const ANY_OTHER = chancesInSix();

const FIGURES = new Map(
  Object.entries({
    acks: BX,
    basicfantasyrpg: BX,
    dcc: fixedDcs(
      [10, 15, 20],
      {
        find: "Intelligence",
        findDoor: "Intelligence",
        disarm: "Disable Trap",
        unlock: "Pick Lock",
        force: "Strength",
      },
      "Reflex save",
      "Fortitude save",
    ),
    dnd5e: dnd5eFigures,
    dolmenwood: oldSchool(["Hold", "Doom", "Blast", "Spell"]),
    "fantastic-depths": BX,
    ose: BX,
    "ose-dev": BX,
    pf2e: pf2eFigures,
    shadowdark: fixedDcs(
      [9, 12, 15],
      { find: "WIS", findDoor: "WIS", disarm: "DEX", unlock: "DEX", force: "STR" },
      "DEX",
      "CON",
    ),
    swade: swadeFigures,
    "swords-wizardry": BX,
  }),
);

const HIGHEST_LEVEL = 20;

export function figuresOf(systemId = ""): Figures {
  return FIGURES.get(systemId) ?? ANY_OTHER;
}

/** A party's mean level, as a row of the games' tables. */
export function tableLevel(partyLevel: number): number {
  return Math.min(HIGHEST_LEVEL, Math.max(1, Math.round(partyLevel)));
}

/** One creature's XP, in the games that give fights a budget. */
export function creatureXp(systemId: string | undefined, rating: number, partyLevel: number): number | undefined {
  return figuresOf(systemId).fights?.xp(rating, tableLevel(partyLevel));
}
