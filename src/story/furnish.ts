// A room as its builders left it: its name, its features and its air. None of this depends on the dice.
import type { Random } from "../dice/random.js";
import { type Dealer, type Pile, pileOf } from "./dealer.js";
import type { Place } from "./floor-plan.js";
import type { Feature, RoomChoice } from "./plan.js";
import { agrees, type Purpose, Purposes, qualitiesOf } from "./purposes.js";
import type { Roles } from "./set-pieces.js";
import type { Telling } from "./setting.js";
import type { RowOf } from "./theme.js";
import { canSay, type Marks, sentence, suits, wantedBy, withThe, wordCount } from "./wording.js";

type FeatureRow = RowOf<"features">;

export interface Furnished {
  name: string;
  /** A sentence to read aloud for each feature. */
  seen: string[];
  features: Feature[];
  air?: string;
  sensed?: string;
  words: Set<string>;
}

/** The chance of a second feature, that it is the purpose's own, and that a line of air follows two features. */
const CHANCES = { second: 0.7, own: 0.5, air: 0.45 };

/** The fate leaves a trace in one room of so many, but saves some for the levels below. */
const [ROOMS_TO_A_TRACE, MOST_TRACES] = [5, 4];

/** In words. */
export const SHORTEST_DESCRIPTION = 14;

const SMALL_NAMES = /\b(cell|little|nook|closet|cupboard|booth|hole)\b/i;
const LARGE_NAMES = /\b(hall|great|gallery|concourse|cavern)\b/i;

const ORDINALS = ["", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth"];

/** Changes whenever the GM rolls the room, or its words, again. */
export const handOf = (id: string, { reroll = 0, retell = 0 }: Partial<RoomChoice> = {}) => `${id}#${reroll}#${retell}`;

export class Furnisher {
  readonly #telling;
  readonly #roles;
  readonly #traces;
  readonly #traced;
  readonly #purposes;
  readonly #done = new Map<string, Furnished>();

  constructor(telling: Telling, roles: Roles, traces: FeatureRow[]) {
    const { book, dealer, plan } = telling;
    this.#telling = telling;
    this.#roles = roles;
    this.#traces = pileOf(traces);
    this.#purposes = new Purposes(book, dealer, plan.places.length);

    const inward = plan.places.toSorted((a, b) => a.depth - b.depth);
    const roomy = inward.filter(({ id, words }) => !words.has("closet") && roles.get(id) !== "special");
    const count = Math.min(MOST_TRACES, Math.ceil(roomy.length / ROOMS_TO_A_TRACE));
    this.#traced = new Set(
      Array.from({ length: count }, (_, i) => roomy[Math.floor(((i + 0.5) * roomy.length) / count)]),
    );
    // Set pieces choose first, and then each room follows the one that leads to it.
    for (const place of [...inward.filter(({ id }) => roles.has(id)), ...inward]) this.furnish(place);
  }

  furnish(place: Place, choice?: RoomChoice): Furnished {
    const given = choice?.name?.trim() || place.name?.trim();
    const hand = handOf(place.id, choice);
    const usual = this.#once(hand, () => this.#draw(place, hand, this.#named(place.name, place)));
    const called = given === usual.name || given === place.name ? undefined : this.#named(given, place);
    const renamed = called && !called.names.includes(usual.name) && `${hand} as ${called.names[0]}`;
    const furnished = renamed ? this.#once(renamed, () => this.#draw(place, renamed, called)) : usual;
    return given ? { ...furnished, name: given } : furnished;
  }

  #named(name: string | undefined, { words }: Place): Purpose | undefined {
    return name ? this.#purposes.named(name, words) : undefined;
  }

  #once(hand: string, draw: () => Furnished): Furnished {
    const furnished = this.#done.get(hand) ?? draw();
    this.#done.set(hand, furnished);
    return furnished;
  }

  #draw(place: Place, hand: string, called?: Purpose): Furnished {
    const { book, dealer, marks } = this.#telling;
    const random = dealer.random(hand);
    // A room that the map names as something we do not know is given only what could be anywhere.
    const purpose =
      called ?? (place.name ? undefined : this.#purposes.choose(place, this.#roles.get(place.id), random));
    const { rows, words } = this.#featuresOf(place, purpose, hand, random);
    const seen = rows.map((row) => sentence(row.seen, marks, random));

    const lacking = SHORTEST_DESCRIPTION - wordCount(seen.join(" "));
    const fits = ({ text, needs }: RowOf<"air">) => suits(needs, words) && wordCount(text) >= lacking;
    const airy = rows.length < 2 || random.chance(CHANCES.air);
    const air =
      lacking > 0
        ? dealer.any(book.pile("air"), `${hand} air`, fits)
        : airy
          ? dealer.fresh(book.pile("air"), `${hand} air`, fits)
          : undefined;
    const shown = purpose?.features.some((row) => rows.includes(row));
    return {
      name: this.#nameFor(rows[0]?.room ? [rows[0].room] : shown ? purpose?.names : undefined, words, hand),
      seen,
      features: rows.map((row) => featureFrom(row, dealer, `${hand} ${row.name}`, marks, random)),
      air: air && sentence(air.text, marks, random),
      sensed: [...rows, air].find((row) => row?.sensed)?.sensed,
      words,
    };
  }

  /** Once a purpose's features are used up, a bare room is better than the same room again. */
  #featuresOf(place: Place, purpose: Purpose | undefined, hand: string, random: Random) {
    const { book, dealer } = this.#telling;
    const role = this.#roles.get(place.id);
    const words = new Set([...place.words, ...qualitiesOf(purpose ?? {})]);
    // A cave-dwellers' fish weir has no flagstones, however straight its walls are drawn.
    if (purpose && book.fabric === "cave" && !wantedBy(purpose.needs).includes("built")) {
      words.add("cave").delete("built");
    }
    const rows: FeatureRow[] = [];
    const fits = (row: FeatureRow) =>
      suits(row.needs, words) && agrees(row, words) && rows.every((other) => !isAlike(row, other));
    const add = (row: FeatureRow | undefined) => {
      if (!row) return;
      rows.push(row);
      for (const word of [row.kind, ...qualitiesOf(row)]) words.add(word);
      if (row.kind === "water") words.add("wet");
    };

    const [own, loose] = [pileOf(purpose?.features ?? []), book.pile("features")];
    const first = (how: "fresh" | "unused" | "any") =>
      dealer[how](own, `${hand} first`, ({ needs }) => suits(needs, words)) ??
      dealer[how](loose, `${hand} first`, fits);
    add(first("fresh") ?? first("unused") ?? first("any"));
    if (role === "special" || words.has("closet")) return { rows, words };

    const second = (pile: Pile<FeatureRow>, wanted: unknown) =>
      wanted ? dealer.fresh(pile, `${hand} second`, fits) : undefined;
    const more = role ?? (words.has("roomy") || random.chance(CHANCES.second));
    add(
      second(this.#traces, this.#traced.has(place)) ??
        second(own, more && (role ?? random.chance(CHANCES.own))) ??
        second(loose, more),
    );
    return { rows, words };
  }

  /** No two rooms share a name, since rumours and handouts have nothing else to go by. */
  #nameFor(called: string[] | undefined, words: Set<string>, hand: string): string {
    const { book, dealer } = this.#telling;
    const { own, common } = book.pile("bare");
    const names = called ?? [...own, ...common].flatMap(({ name, needs }) => (suits(needs, words) ? name : []));
    const belying = words.has("roomy") ? SMALL_NAMES : LARGE_NAMES;
    const apt = names.filter((name) => !belying.test(name));
    const usable = apt.length > 0 ? apt : names;
    for (const ordinal of ORDINALS) {
      const numbered = ordinal ? usable.map((name) => `${ordinal} ${withThe(name).replace(/^the /, "")}`) : usable;
      const name = dealer.unused(pileOf(numbered), `${hand} name`);
      if (name) return name;
    }
    return usable[0] ?? "";
  }
}

/** Of one kind, or by their names much the same thing: a ladderway and a ladder. */
function isAlike(one: FeatureRow, other: FeatureRow): boolean {
  const begins = (row: FeatureRow, { name }: FeatureRow) =>
    row.name.toLowerCase().includes(name.slice(0, 5).toLowerCase());
  return one.kind === other.kind || begins(one, other) || begins(other, one);
}

export function featureFrom(
  { name, kind, it, details }: FeatureRow,
  dealer: Dealer,
  hand: string,
  marks: Marks,
  random: Random,
): Feature {
  const detail = dealer.any(pileOf(details), `${hand} detail`, (text) => canSay(text, marks)) ?? "";
  return { name, detail: sentence(detail, marks, random), kind, it };
}
