// Reads what GMs type about a level.
import { LIMITS } from "../input.js";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** "Salt Vaults - Level 2" is the second level of the Salt Vaults. */
export function levelInName(name: string): { dungeon: string; level: number } {
  const [suffix = "", digits] = /[\s,:(\p{Pd}]*\b(?:level|lvl?)\.?\s*(\d+)\)?\s*$/iu.exec(name.slice(-40)) ?? [];
  const level = Number(digits);
  if (!(level >= 1 && level <= LIMITS.level)) return { dungeon: name, level: 1 };
  return { dungeon: name.slice(0, -suffix.length), level };
}

/** "3 ogres", "two ogres", "an ogre", "ogre x2" or "Ogre (2)". */
export function countedName(typed: string): { count: number; words: string } {
  const text = typed.trim().replace(/^(an?|the)\s+/i, "");
  const [first = ""] = text.split(/\s/, 1);
  const spelled = NUMBER_WORDS.indexOf(first.toLowerCase()) + 1;
  if (spelled) return { count: spelled, words: text.slice(first.length).trim() };
  const found = /^(\d+)\s*(?:[×*]|x\s)?|(?:\sx|[×*])\s*(\d+)$|\((\d+)\)$/i.exec(text);
  const count = Number(found?.slice(1).find(Boolean) ?? 1);
  return { count, words: text.replace(found?.[0] ?? "", "").trim() };
}
