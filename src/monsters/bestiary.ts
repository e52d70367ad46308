import byHitDice from "../../packs/bestiary.json";
import { completeMonster } from "./describe.js";
import type { Monster } from "./monster.js";

/** The classic monsters. Each has its number in a dungeon, then in its lair if that differs, then any treasure type. */
export const BESTIARY: Monster[] = byHitDice.flatMap(({ hd, appearing }) =>
  Object.entries<string | undefined>(appearing).map(([name, facts = ""]) => {
    const [numbers = "", treasureType] = facts.split("; ");
    const [number, lairNumber = number] = numbers.split(" ");
    return completeMonster({ name, hd, number, lairNumber, treasureType });
  }),
);
