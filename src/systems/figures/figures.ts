/** How something is found, opened or resisted, in the game's terms. */
export interface Check {
  words: string;
  /** The same, with the game system's inline roll. It never holds a user's text. */
  inline?: string;
}

export type Task = "find" | "findDoor" | "disarm" | "dispel" | "unlock" | "force";

export type DamageType = "bludgeoning" | "piercing" | "slashing" | "fire" | "cold" | "lightning" | "acid" | "poison";

export interface Challenge {
  /** The party's, from 1 to 20. */
  level: number;
  /** From -2, easy for that level, to 2. */
  hardness: number;
}

interface Checks {
  /** Nothing where the game has no roll for it. */
  attempt(task: Task, challenge: Challenge): Check | undefined;
  /** A trap that deals no damage, such as a pit, has no `harm`. */
  resist(harm: DamageType | undefined, challenge: Challenge): Check;
  /** A trap's damage. Absent where a d6 for every two levels will do. */
  damage?(harm: DamageType, level: number): Check;
}

interface Fights {
  /** From the easiest up. `odds` is how often the dice choose it. */
  difficulties: { name: string; odds: number; xpPerCharacter(level: number): number }[];
  /** One creature's worth to a party of this level. */
  xp(rating: number, level: number): number;
  /** Whether a fight built for that party may use the creature at all. */
  inReach(rating: number, level: number): boolean;
}

/** A game's own numbers. */
export interface Figures {
  checks: Checks;
  /** Absent where the game gives fights no budget. */
  fights?: Fights;
  /** Its monsters are Wild Cards and Extras. */
  wildCards?: boolean;
  /** The monsters' XP that each character must earn to leave this level. */
  xpToAdvance?(level: number): number | undefined;
}
