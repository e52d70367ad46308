import type { Random } from "../dice/random.js";
import type { Roller } from "../dice/roller.js";
import { draw } from "../tables/draw.js";
import { spell } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { Slot } from "../tables/slots.js";
import { weightOf } from "../treasure/describe.js";
import type { Hoard } from "../treasure/hoard.js";
import type { MonsterGroup, StockedRoom } from "./plan.js";

/** Of the words in one of these sets, a row needs only one to match. It needs every other word that it has. */
const ALTERNATIVES = new Set(["small", "medium", "bulky", "folk", "beast", "undead", "mindless", "monster", "dragon"]);

const REDRAWS = 12;

/** Which room had each row, or each name, first, so that the others draw again. */
export type RowsInUse = Map<Row | string, string>;

/** Draws the words of one room: its name, dressing, trap and so on. They never affect what the room holds. */
export class Furnishings {
  readonly drawn: (Row | string)[] = [];
  readonly #roomId;
  readonly #shape;
  readonly #roller;
  readonly #inUse;

  constructor(room: { id: string; shape?: string[] }, roller: Roller, inUse: RowsInUse) {
    this.#roomId = room.id;
    this.#shape = room.shape ?? ["built", "chamber"];
    this.#roller = roller;
    this.#inUse = inUse;
  }

  line(slot: Slot, words: string[] = []): string {
    return this.#draw(slot, words).name;
  }

  activity({ nature = "monster", count }: MonsterGroup): string {
    return this.line("activities", count > 1 ? [nature, "group"] : [nature]);
  }

  container(hoard: Hoard | null): string {
    return this.line("containers", [bulkOf(hoard)]);
  }

  hiding(hoard: Hoard | null): StockedRoom["hiding"] {
    const { name, clue } = this.#draw("hiding", [bulkOf(hoard)]);
    return { name, clue };
  }

  trap(level: number): StockedRoom["trap"] {
    const { effect, ...trap } = this.#draw("traps", []);
    return { ...trap, effect: effect && scaleTrap(effect, level) };
  }

  #draw(slot: Slot, words: string[]) {
    const { random } = this.#roller;
    const table = this.#roller.table(slot);
    const has = (word: string) => words.includes(word) || this.#shape.includes(word);
    const suitsRoom = ({ suits = [] }: Row) =>
      suits.every((word) => (ALTERNATIVES.has(word) ? suits.some((w) => ALTERNATIVES.has(w) && has(w)) : has(word)));
    const isTaken = (entry: Row | string) => (this.#inUse.get(entry) ?? this.#roomId) !== this.#roomId;

    for (let redraws = 0; ; redraws++) {
      const rows = draw(table, random, suitsRoom);
      const spelled = spellOut(rows, random);
      // Two names from one row are different names, whereas two traps from one row are the same trap.
      const entries = slot === "room-names" ? [spelled.name] : rows;
      if (redraws < REDRAWS && entries.some(isTaken)) continue;
      this.drawn.push(...entries);
      return spelled;
    }
  }
}

function spellOut(rows: Row[], random: Random) {
  const field = (key: "trigger" | "effect" | "clue") => {
    const pattern = rows.find((row) => row[key])?.[key];
    return pattern && spell(pattern, random);
  };
  const name = rows.map((row) => row.name ?? spell(row.pattern ?? "", random)).join("; ");
  return { name, trigger: field("trigger"), effect: field("effect"), clue: field("clue") };
}

function bulkOf(hoard: Hoard | null): string {
  const pounds = hoard ? weightOf(hoard) : 20;
  return pounds <= 10 ? "small" : pounds <= 150 ? "medium" : "bulky";
}

/** A trap does a d6, and a pit falls 10 feet, for every two levels. */
export function scaleTrap(effect: string, level: number): string {
  const dice = Math.ceil(level / 2);
  return effect.replaceAll("<damage>", `${dice}d6`).replaceAll("<depth>", `${10 * dice} feet`);
}
