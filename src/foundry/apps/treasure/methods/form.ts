import type { Chance } from "../../../../dice/roller.js";
import type { Hoard } from "../../../../treasure/hoard.js";
import { type HoardRequest, rollHoard } from "../../../../treasure/roll-hoard.js";
import type { MonsterCount } from "../../../world/treasure/foes.js";
import type { Ask } from "../window/ask.js";

/** How the treasure window offers one method. Its words are under `HOARDWRIGHT.Treasure.Methods`. */
export interface MethodForm {
  /** Its group in the settings window. */
  options: string;
  /** Whether the method has dice of its author's that a GM can roll at the table. */
  realDice: boolean;
  /** Asks for the fields that it needs, in order. It runs again after every change. */
  plan(ask: Ask): MethodPlan;
  /** What the method makes of these monsters unasked: for the comparison, and for macros. */
  forFoes?(foes: MonsterCount[]): HoardRequest;
}

export interface MethodPlan {
  /** What the forecast is made from. */
  samples(): HoardRequest[];
  roll(chance: Chance & { seed: string }): { hoard: Hoard; note?: string };
  /** Whose treasure it is, in words. */
  owners?: string;
  /** What comes off the tally when the hoard is saved or given. */
  tallyPoints?: number;
}

export function planFor(request: HoardRequest, more?: Partial<MethodPlan>): MethodPlan {
  return { samples: () => [request], roll: (chance) => ({ hoard: rollHoard(request, chance) }), ...more };
}
