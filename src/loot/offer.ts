import * as v from "valibot";
import { hashText } from "../dice/random.js";
import type { Hoard } from "../treasure/hoard.js";
import { type Kind, KINDS } from "../treasure/letters.js";
import { hoardSchema } from "../treasure/schema.js";
import type { Stash } from "./stash.js";

/** A hoard from elsewhere: the treasure window, a room, a saved page. */
export const offerSchema = v.object({
  /** The same id is the same stash, so nothing is handed out twice. */
  id: v.string(),
  title: v.string(),
  hoard: hoardSchema,
  /** What it takes from the tally when it is first given, saved or shown. */
  tallyPoints: v.optional(v.number()),
  /** It comes from where the GM edits it, so it is never an older copy. */
  revised: v.optional(v.boolean()),
});

export type Offer = v.InferOutput<typeof offerSchema>;

/** Begins the id of a copy that was saved from a stash. */
export const COPY_PREFIX = "copy of ";

/** The dice stay with the original: ten thousand of them would be most of every write. */
export function withoutDice(offer: Offer): Offer {
  return { ...offer, hoard: v.parse(hoardSchema, { ...offer.hoard, rolls: [] }) };
}

/** The stash with this offer's hoard, unless that is a stale copy of it. What was given stays given. */
export function withOffer(stored: Stash | undefined, offer: Offer): Stash {
  const { id, title, hoard, tallyPoints, revised } = withoutDice(offer);
  const origin = hashText(JSON.stringify(hoard));
  const mayBeStale = !revised && (stored?.origin === undefined || stored.gifts.length > 0);
  if (stored && (stored.encounter || stored.origin === origin || mayBeStale)) return stored;
  const { seed, coinage } = hoard;
  const finds = [{ id: "offer", hoard }];
  return {
    gifts: [],
    foes: [],
    rooms: [],
    ...stored,
    id,
    title,
    seed,
    coinage,
    origin,
    tallyPoints: stored ? stored.tallyPoints : tallyPoints,
    finds,
  };
}

/** The kinds of lot that can become other things. What a story has written on stays as it is. */
export function rerollableKinds({ lots }: Hoard): Kind[] {
  return KINDS.filter((kind) => lots.some((lot) => lot.kind === kind && lot.items.every(({ text }) => !text)));
}
