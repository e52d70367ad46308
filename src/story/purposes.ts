// What each room was for, by the theme, its size and shape, and its neighbours.
import type { Random } from "../dice/random.js";
import { stemsOf } from "../monsters/words.js";
import { remembered } from "../remembered.js";
import type { Book } from "./book.js";
import type { Dealer } from "./dealer.js";
import type { Place } from "./floor-plan.js";
import type { Role } from "./set-pieces.js";
import type { RowOf } from "./theme.js";
import { BUILT_IN_THEMES } from "./themes.js";
import { suits, wantedBy } from "./wording.js";

export type Purpose = RowOf<"purposes">;

/** How many times likelier a purpose is for each of these. */
const ODDS = { own: 4, beside: 12, alike: 2, particular: 5, gate: 400, role: 40, again: 0.03, dwarfed: 0.25 };

/** Few rooms have these, so a purpose that asks for one should be put where it can be. */
const PARTICULAR = ["gate", "entrance", "secret", "locked", "round", "long", "hall", "closet", "hub"];

const isWayIn = (word: string) => word === "gate" || word === "entrance";

/** Past this many rooms a theme's own purposes are spread more thinly, so that some are left for the far end. */
const USUAL_ROOMS = 30;

const ROLE_QUALITIES: Partial<Record<Role, string>> = { lair: "grand", treasure: "vault", special: "holy" };

export const qualitiesOf = ({ is }: { is?: string }) => is?.split(" ") ?? [];

const OPPOSITES: Record<string, string> = { wet: "dry", dry: "wet", warm: "cold", cold: "warm" };

/** Nothing dry belongs in a wet room, or in a wet theme. */
export const agrees = (row: { is?: string }, words: Set<string>) =>
  !qualitiesOf(row).some((word) => words.has(OPPOSITES[word] ?? ""));

/** No ice next door to a hot spring. */
const clash = (one: Purpose, other: Purpose) => one.is?.includes("warm") && other.is?.includes("cold");

const keyOf = remembered((name) => stemsOf(name.replace(/^the /i, "")).join(" "));

export class Purposes {
  readonly #dealer;
  readonly #own;
  readonly #all;
  readonly #ownOdds;
  readonly #suited = new Map<string, { purpose: Purpose; odds: number }[]>();
  readonly #used = new Set<Purpose>();
  readonly #byRoom = new Map<Place, Purpose>();
  /** The last purpose given to a room that is reached from each room. */
  readonly #beyond = new Map<Place | undefined, Purpose>();

  constructor(book: Book, dealer: Dealer, rooms: number) {
    const { own, common } = book.pile("purposes");
    // A theme's own kitchen stands in place of the common one.
    const names = new Set(own.flatMap((purpose) => purpose.names));
    this.#dealer = dealer;
    this.#own = new Set(own);
    this.#all = [...own, ...common.filter((purpose) => !purpose.names.some((name) => names.has(name)))];
    this.#ownOdds = Math.max(1, ODDS.own * Math.min(1, USUAL_ROOMS / rooms));
  }

  /** The purpose, of any theme, that a GM's name for a room ends with: "Old kitchen" is a kitchen. */
  named(name: string, words: Set<string>): Purpose | undefined {
    const given = ` ${keyOf(name)}`;
    const fabric = words.has("cave") ? "built" : "cave";
    const known = [...this.#all, ...BUILT_IN_THEMES.flatMap(({ purposes }) => purposes ?? [])];
    return known.find(
      ({ names, needs }) =>
        names.some((each) => given.endsWith(` ${keyOf(each)}`)) && !wantedBy(needs).includes(fabric),
    );
  }

  choose(place: Place, role: Role | undefined, random: Random): Purpose | undefined {
    const { isFresh, isUnused } = this.#dealer;
    const suited = this.#suitedTo(place.words);
    const having = (isFree: (row: object) => boolean) =>
      suited.filter(({ purpose }) => purpose.features.some((row) => isFree(row) && suits(row.needs, place.words)));
    let choices = having(isFresh);
    if (choices.length === 0) choices = having(isUnused);
    if (choices.length === 0) choices = suited;

    const near = [
      place.before && this.#byRoom.get(place.before),
      this.#beyond.get(place.before),
      this.#beyond.get(place),
    ].flatMap((each) => each ?? []);
    const weighed = choices.map(({ purpose, odds }) => ({
      purpose,
      odds: odds * this.#oddsAmong(near, purpose, role),
    }));
    const purpose = weighed.length > 0 ? random.pickWeighted(weighed, ({ odds }) => odds).purpose : undefined;
    if (purpose) this.#used.add(purpose);
    if (purpose && !this.#byRoom.has(place)) {
      this.#byRoom.set(place, purpose);
      this.#beyond.set(place.before, purpose);
    }
    return purpose;
  }

  #oddsAmong(near: Purpose[], purpose: Purpose, role: Role | undefined): number {
    const calls = (one: Purpose, other: Purpose) => one.beside?.some((name) => other.names.includes(name));
    const wanted = role && ROLE_QUALITIES[role];
    let odds = this.#used.has(purpose) ? ODDS.again : 1;
    if (wanted && purpose.is?.includes(wanted)) odds *= ODDS.role;
    if (near.some((other) => clash(purpose, other) || clash(other, purpose))) odds *= ODDS.again;
    // Once a theme's porches are used, a further way in is an ordinary room, and no "Second porch".
    if (this.#used.has(purpose)) return wantedBy(purpose.needs).some(isWayIn) ? odds / ODDS.gate : odds;
    if (near.some((other) => calls(purpose, other) || calls(other, purpose))) odds *= ODDS.beside;
    const [quality] = wantedBy(purpose.is);
    return quality && near.some((other) => other.is?.startsWith(quality)) ? odds * ODDS.alike : odds;
  }

  #suitedTo(words: Set<string>) {
    const key = [...words].join();
    const suited =
      this.#suited.get(key) ??
      this.#all
        .filter((purpose) => suits(purpose.needs, words) && (this.#own.has(purpose) || agrees(purpose, words)))
        .map((purpose) => {
          const asked = wantedBy(purpose.needs).filter((word) => PARTICULAR.includes(word) && words.has(word));
          const particular = asked.some(isWayIn) ? ODDS.gate : ODDS.particular;
          const fit = words.has("roomy") && purpose.needs?.includes("!hall") ? ODDS.dwarfed : 1;
          return {
            purpose,
            odds: fit * (this.#own.has(purpose) ? this.#ownOdds : 1) * (asked.length > 0 ? particular : 1),
          };
        });
    this.#suited.set(key, suited);
    return suited;
  }
}
