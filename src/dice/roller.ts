import * as v from "valibot";
import { check } from "../input.js";
import { checkTables } from "../tables/check-tables.js";
import type { Row } from "../tables/rows.js";
import { BUILT_IN, type Slot, type Tables } from "../tables/slots.js";
import type { DieRoll } from "../treasure/hoard.js";
import { newSeed, Random } from "./random.js";

export interface Dice {
  /** A face from 1 to `sides`. `purpose` says what the die decides, such as `share` or `magic`. */
  roll(sides: number, purpose: string): number;
}

export interface Chance {
  /** The same seed and request give the same result, within one release. */
  seed?: string;
  /** Supplies the authors' own dice. Every other choice comes from the seed. */
  dice?: Dice;
  /** The GM's content tables, by slot. */
  tables?: Partial<Tables>;
}

/** All the luck of one roll: the authors' dice, which are recorded, and the seeded choices around them. */
export class Roller {
  readonly seed: string;
  readonly rolls: DieRoll[] = [];
  readonly random: Random;
  readonly tables: Partial<Tables>;
  #dice: Dice | undefined;

  constructor(seed: string, tables: Partial<Tables> = {}, dice?: Dice) {
    this.seed = seed;
    this.random = new Random(seed);
    this.tables = tables;
    this.#dice = dice;
  }

  roll(sides: number, purpose: string): number {
    // Seeded dice have a stream of their own, so that typing in the same faces gives the same things.
    this.#dice ??= new Random(`${this.seed}/dice`);
    const result = this.#dice.roll(sides, purpose);
    if (!Number.isInteger(result) || result < 1 || result > sides) {
      check(v.never(`a whole number from 1 to ${sides} for a d${sides}`), result, "dice");
    }
    this.rolls.push({ sides, result, purpose });
    return result;
  }

  table(slot: Slot): Row[] {
    return this.tables[slot] ?? BUILT_IN[slot];
  }

  /** A stream that depends on the seed and the label alone, and takes no typed dice. */
  branch(label: string): Roller {
    return new Roller(`${this.seed}/${label}`, this.tables);
  }
}

const chanceSchema = v.object({
  seed: v.optional(v.string()),
  dice: v.optional(v.custom<Dice>((dice) => typeof Object(dice).roll === "function", "an object with roll(sides)")),
  tables: v.optional(v.unknown()),
});

export function startRolling(chance: Chance = {}): Roller {
  const { seed, dice, tables } = check(chanceSchema, chance, "chance");
  return new Roller(seed ?? newSeed(), tables === undefined ? {} : checkTables(tables), dice);
}
