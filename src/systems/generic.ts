import { USUAL_RULES } from "./defaults.js";
import { statisticsAt } from "./statistics.js";
import type { GameSystem } from "./system.js";

export const DATA_PATHS = ["hd", "xp", "number", "lairNumber", "type", "hitPoints", "level"] as const;

/** Where a game system that we do not know keeps each fact, under an actor's `system`. */
export type DataPaths = Partial<Record<(typeof DATA_PATHS)[number], string>>;

/** A path as GMs copy it from a macro or a formula, such as `actor.system.hp.hd` or `@hp.hd`. Null if it is no path. */
export function parsePath(text: string): string | null {
  const path = text
    .trim()
    .replace(/^["'`@]+|["'`]$/g, "")
    .replace(/\s*\??\.\s*/g, ".")
    .replace(/^(actor\.)?system\./i, "");
  return path.length <= 200 && /^([\p{L}\d_$-]+(\.[\p{L}\d_$-]+)*)?$/u.test(path) ? path : null;
}

export function genericSystem({ hitPoints, level, ...statistics }: DataPaths): GameSystem {
  return {
    ...USUAL_RULES,
    characterTypes: ["character", "Character", "pc", "PC", "player", "Player"],
    hitPoints,
    level,
    ...statisticsAt(statistics),
  };
}
