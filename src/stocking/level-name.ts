import { LIMITS } from "../input.js";

/** "Salt Vaults - Level 2" is the second level of the Salt Vaults. */
export function levelInName(name: string): { dungeon: string; level: number } {
  const [suffix = "", digits] = /[\s,:(\p{Pd}]*\b(?:level|lvl?)\.?\s*(\d+)\)?\s*$/iu.exec(name.slice(-40)) ?? [];
  const level = Number(digits);
  if (!(level >= 1 && level <= LIMITS.level)) return { dungeon: name, level: 1 };
  return { dungeon: name.slice(0, -suffix.length), level };
}
