import { BESTIARY } from "./bestiary.js";
import { stemsOf } from "./words.js";

const TYPES = new Map(BESTIARY.map(({ name, treasureType }) => [stemsOf(name).join(), treasureType]));

/** The B/X treasure type of a classic monster, for when its sheet gives none. */
export function classicTypeOf(name: string): string | undefined {
  return TYPES.get(stemsOf(name).join());
}
