import type { Monster } from "../../monsters/monster.js";
import type { ActorData } from "../system.js";

export type Reaction = "attacks" | "hostile" | "uncertain" | "indifferent" | "friendly";

/** A roll of one group's nerve. It holds on a total of `least` or more, or of `most` or less. */
export interface MoraleCheck {
  formula: string;
  least?: number;
  most?: number;
  /** What the roll is against, such as "morale 7". */
  against: string;
}

/** What a GM needs of a game at the table. */
export interface PlayRules {
  /** The parts of a one-line stat block. Those that the sheet lacks are empty. */
  stats(actor: ActorData): string[];
  /** Where the game does not go by Hit Dice. */
  strength?(monster: Monster): string | undefined;
  morale?(actor: ActorData): MoraleCheck | undefined;
}
