// Reads a monster's statistics from its sheet.
import { firstDice } from "../monsters/appearing.js";
import { countDice } from "../monsters/hit-dice.js";
import { hdFromRating } from "../monsters/levels.js";
import { readTreasureType } from "../treasure/types/notation.js";
import { amountAt, numberAt, textAt, valueAt } from "./data.js";
import type { GameSystem, Statistics } from "./system.js";

type StatisticPaths = Partial<Record<"hd" | "xp" | "number" | "lairNumber" | "type" | "treasureType", string>>;

/** Reads each statistic from its path. `amend` gives those that take more than that, from the `others` fields. */
export function statisticsAt(
  paths: StatisticPaths,
  amend?: (system: unknown) => Partial<Statistics>,
  others: string[] = [],
): Pick<GameSystem, "fields" | "read"> {
  const { hd = "", xp = "", number = "", lairNumber = "", type = "", treasureType = "" } = paths;
  return {
    fields: [...Object.values(paths), ...others].filter(Boolean),
    read: (system) => ({
      hd: countDice(valueAt(system, hd), 8),
      // A sheet that has not worked out its XP holds 0.
      xp: Math.max(0, amountAt(system, xp)) || undefined,
      number: firstDice(textAt(system, number)),
      lairNumber: firstDice(textAt(system, lairNumber)),
      type: textAt(system, type),
      treasureType: readTreasureType(textAt(system, treasureType)),
      ...amend?.(system),
    }),
  };
}

/** A level as Hit Dice. */
export function levelAt(system: unknown, path: string): number | null {
  const level = numberAt(system, path);
  return level === undefined ? null : hdFromRating(level);
}
