import * as v from "valibot";
import { check } from "../input.js";
import { checkTables } from "../tables/check-tables.js";
import type { Row } from "../tables/rows.js";
import { BUILT_IN, type Slot, type Tables } from "../tables/slots.js";
import type { DieRoll } from "../treasure/hoard.js";
import { type CatalogueItem, checkCatalogue } from "../treasure/magic/catalogue.js";
import { newSeed, Random } from "./random.js";

export interface Dice {
  /** A face from 1 to `sides`. `purpose` is what the die decides, such as `share`; `whose` is its monster or type. */
  roll(sides: number, purpose: string, whose?: string): number;
}

export interface Chance {
  /** The same seed and request give the same result, within one release. */
  seed?: string;
  /** Supplies the authors' own dice. Every other choice comes from the seed. */
  dice?: Dice;
  /** The GM's content tables, by slot. */
  tables?: Partial<Tables>;
  /** The game's real magic items, which magic results are drawn from. */
  items?: CatalogueItem[];
}

/** All the luck of one roll: the authors' dice, which are recorded, and the seeded choices around them. */
export class Roller {
  readonly seed: string;
  readonly rolls: DieRoll[] = [];
  readonly random: Random;
  readonly tables: Partial<Tables>;
  readonly items: CatalogueItem[] | undefined;
  #dice: Dice | undefined;

  constructor(seed: string, tables: Partial<Tables> = {}, dice?: Dice, items?: CatalogueItem[]) {
    this.seed = seed;
    this.random = new Random(seed);
    this.tables = tables;
    this.items = items;
    this.#dice = dice;
  }

  roll(sides: number, purpose: string, whose?: string): number {
    // Seeded dice have a stream of their own, so that typing in the same faces gives the same things.
    this.#dice ??= new Random(`${this.seed}/dice`);
    const result = this.#dice.roll(sides, purpose, whose);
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
    return new Roller(`${this.seed}/${label}`, this.tables, undefined, this.items);
  }
}

const chanceSchema = v.object({
  seed: v.optional(v.string()),
  dice: v.optional(v.custom<Dice>((dice) => typeof Object(dice).roll === "function", "an object with roll(sides)")),
  tables: v.optional(v.unknown()),
  items: v.optional(v.unknown()),
});

export function startRolling(chance: Chance = {}): Roller {
  const { seed, dice, tables, items } = check(chanceSchema, chance, "chance");
  const catalogue = items === undefined ? undefined : checkCatalogue(items);
  return new Roller(seed ?? newSeed(), tables === undefined ? {} : checkTables(tables), dice, catalogue);
}
