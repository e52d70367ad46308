// A room as its builders left it: its name, its features and its air. None of this depends on the dice.
import type { Random } from "../dice/random.js";
import { pileOf } from "./dealer.js";
import type { Place } from "./floor-plan.js";
import type { Feature, RoomChoice } from "./plan.js";
import { type Purpose, Purposes, qualitiesOf } from "./purposes.js";
import type { Roles } from "./set-pieces.js";
import type { Telling } from "./setting.js";
import type { RowOf } from "./theme.js";
import { canSay, type Marks, sentence, suits } from "./wording.js";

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
const CHANCES = { second: 0.8, own: 0.5, air: 0.45 };

/** The fate leaves a trace in one room of so many, but saves some for the levels below. */
const [ROOMS_TO_A_TRACE, MOST_TRACES] = [5, 4];

const SMALL_NAMES = /\b(cell|little|nook|closet|cupboard|booth|hole)\b/i;
const LARGE_NAMES = /\b(hall|great|gallery|concourse|cavern)\b/i;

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
    const role = this.#roles.get(place.id);
    // A room that the map names as something we do not know is given only what could be anywhere.
    const purpose = called ?? (place.name ? undefined : this.#purposes.choose(place, role, random));
    const words = new Set([...place.words, ...qualitiesOf(purpose ?? {})]);
    const rows: FeatureRow[] = [];
    const fits = (row: FeatureRow) =>
      suits(row.needs, words) && agrees(row, words) && rows.every(({ kind }) => kind !== row.kind);
    const add = (row: FeatureRow | undefined) => {
      if (row) rows.push(row);
      for (const word of row ? [row.kind, ...qualitiesOf(row), ...(row.kind === "water" ? ["wet"] : [])] : [])
        words.add(word);
    };

    const [own, loose] = [pileOf(purpose?.features ?? []), book.pile("features")];
    add(
      dealer.any(own, `${hand} first`, ({ needs }) => suits(needs, words)) ?? dealer.any(loose, `${hand} first`, fits),
    );
    const second = `${hand} second`;
    if (role !== "special" && !words.has("closet")) {
      const trace = this.#traced.has(place) ? dealer.fresh(this.#traces, second, fits) : undefined;
      const wanted = !trace && (role || random.chance(CHANCES.second));
      const ofPurpose = wanted && (role || random.chance(CHANCES.own)) ? dealer.fresh(own, second, fits) : undefined;
      add(trace ?? ofPurpose ?? (wanted ? dealer.unused(loose, second, fits) : undefined));
    }
    const airy = rows.length < 2 || random.chance(CHANCES.air);
    const air = airy ? dealer.any(book.pile("air"), `${hand} air`, ({ needs }) => suits(needs, words)) : undefined;

    return {
      name: this.#nameFor(purpose, words, hand),
      seen: rows.map(({ seen }) => sentence(seen, marks, random)),
      features: rows.map((row) => featureFrom(row, marks, random)),
      air: air && sentence(air.text, marks, random),
      sensed: [...rows, air].find((row) => row?.sensed)?.sensed,
      words,
    };
  }

  #nameFor(purpose: Purpose | undefined, words: Set<string>, hand: string): string {
    const { dealer } = this.#telling;
    const names = pileOf(purpose?.names ?? []);
    const belying = words.has("roomy") ? SMALL_NAMES : LARGE_NAMES;
    return (
      dealer.unused(names, `${hand} name`, (name) => !belying.test(name)) ?? dealer.any(names, `${hand} name`) ?? ""
    );
  }
}

const OPPOSITES: Record<string, string> = { wet: "dry", dry: "wet", warm: "cold", cold: "warm" };

function agrees(row: FeatureRow, words: Set<string>): boolean {
  return !qualitiesOf(row).some((word) => words.has(OPPOSITES[word] ?? ""));
}

export function featureFrom({ name, kind, it, details }: FeatureRow, marks: Marks, random: Random): Feature {
  const detail = random.pick(details.filter((text) => canSay(text, marks)));
  return { name, detail: sentence(detail, marks, random), kind, it };
}
