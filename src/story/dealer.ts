import { hashText, Random } from "../dice/random.js";
import { rememberedFor } from "../remembered.js";

type Row = object | string;

/** A theme's own rows, and those that all themes share. */
export interface Pile<Kind> {
  own: readonly Kind[];
  common: readonly Kind[];
}

/** A theme's own row is this much likelier than a shared one. */
const OWN_ODDS = 3;

/** The first that will do in a shuffle, of which no more is made than is needed. Each that would do is as likely. */
function firstShuffled<Kind>(rows: readonly Kind[], luck: number, willDo: (row: Kind) => boolean): Kind | undefined {
  const left = [...rows];
  for (let count = left.length; count > 0; count--) {
    const index = (hashText("", luck + count) >>> 0) % count;
    const row = left[index] as Kind;
    if (willDo(row)) return row;
    left[index] = left[count - 1] as Kind;
  }
  return undefined;
}

const fingerprintOfObject = rememberedFor((row: object): number => fingerprintOf(JSON.stringify(row)));

/** Short, because a level stores one for each row that it used. */
function fingerprintOf(row: Row): number {
  return typeof row === "string" ? hashText(row) >>> 8 : fingerprintOfObject(row);
}

/**
 * Deals a level's rows so that none comes twice, nor comes back from the levels above, until there are no others.
 * Each draw is made for a named `hand`, which gets the same row again for as long as that row fits. So a level can be
 * told once as the dice gave it and again with the GM's changes, and only what they touch is different.
 */
export class Dealer {
  readonly #seed;
  readonly #salt;
  readonly #seenAbove;
  readonly #hands = new Map<string, Row>();
  readonly #taken = new Set<Row>();

  constructor(seed: string, seenAbove: number[] = []) {
    this.#seed = seed;
    this.#salt = hashText(seed) >>> 0;
    this.#seenAbove = new Set(seenAbove);
  }

  get spent(): number[] {
    return [...this.#taken].map(fingerprintOf);
  }

  random(hand: string): Random {
    return new Random(`${this.#seed}/${hand}`);
  }

  isUnused = (row: Row) => !this.#taken.has(row);

  isFresh = (row: Row) =>
    this.isUnused(row) && (this.#seenAbove.size === 0 || !this.#seenAbove.has(fingerprintOf(row)));

  /** A row that the dungeon has not had, or nothing. */
  fresh<Kind extends Row>(pile: Pile<Kind>, hand: string, fits: (row: Kind) => boolean = () => true) {
    return this.#deal(pile, hand, fits, [this.isFresh]);
  }

  /** A row that the level has not had, or nothing. */
  unused<Kind extends Row>(pile: Pile<Kind>, hand: string, fits: (row: Kind) => boolean = () => true) {
    return this.#deal(pile, hand, fits, this.#seenAbove.size > 0 ? [this.isFresh, this.isUnused] : [this.isUnused]);
  }

  /** Nothing only where no row fits. */
  any<Kind extends Row>(pile: Pile<Kind>, hand: string, fits: (row: Kind) => boolean = () => true) {
    return this.unused(pile, hand, fits) ?? this.#deal(pile, hand, fits, [() => true]);
  }

  /** The hand's favourite, which stays so whichever others come or go. */
  favourite<Kind extends { id: string }>(choices: readonly Kind[], hand: string): Kind | undefined {
    const lane = hashText(hand, this.#salt);
    let [best, bestScore]: [Kind | undefined, number] = [undefined, -Infinity];
    for (const choice of choices) {
      const score = hashText(choice.id, lane);
      if (score > bestScore) [best, bestScore] = [choice, score];
    }
    return best;
  }

  #deal<Kind extends Row>(
    { own, common }: Pile<Kind>,
    hand: string,
    fits: (row: Kind) => boolean,
    tiers: ((row: Row) => boolean)[],
  ): Kind | undefined {
    const held = this.#hands.get(hand);
    const isHeld = (row: Kind) => row === held;
    const kept = held && (own.find(isHeld) ?? common.find(isHeld));
    if (kept && fits(kept)) return kept;

    const luck = hashText(hand, this.#salt) >>> 0;
    const ownFirst = luck % (OWN_ODDS * own.length + common.length) < OWN_ODDS * own.length;
    for (const isFree of tiers) {
      for (const rows of ownFirst ? [own, common] : [common, own]) {
        const row = firstShuffled(rows, luck, (each) => isFree(each) && fits(each));
        if (!row) continue;
        this.#hands.set(hand, row);
        this.#taken.add(row);
        return row;
      }
    }
    return undefined;
  }
}

export const pileOf = <Kind>(own: readonly Kind[]): Pile<Kind> => ({ own, common: [] });
