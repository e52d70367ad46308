import byHitDice from "../../packs/bestiary.json";
import { completeMonster } from "./describe.js";
import type { Monster } from "./monster.js";

/** The classic monsters. Each has its number appearing in a dungeon and then, if that differs, in its lair. */
export const BESTIARY: Monster[] = byHitDice.flatMap(({ hd, appearing }) =>
  Object.entries<string | undefined>(appearing).map(([name, numbers = ""]) => {
    const [number, lairNumber = number] = numbers.split(" ");
    return completeMonster({ name, hd, number, lairNumber });
  }),
);
