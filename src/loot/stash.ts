// A stash is loot that has been found. It keeps what was found and what was given, and what is left is worked out.
import * as v from "valibot";
import { hashText } from "../dice/random.js";
import { groupBy } from "../group.js";
import { emptyHoard, mergeHoards } from "../treasure/edit.js";
import type { Hoard } from "../treasure/hoard.js";
import { RANKS } from "../treasure/ranks.js";
import { coinageSchema, hoardSchema } from "../treasure/schema.js";
import type { Foe } from "./fallen.js";
import { type Counts, countsIn, takeFrom, without } from "./portions.js";

/** What one roll turned up. A foe's own find has that foe's id. */
export const findSchema = v.object({
  id: v.string(),
  hoard: hoardSchema,
  /** The kind of foe whose share dice these were. */
  kind: v.optional(v.string()),
});

/** The id of the find that takes an offered hoard's place when that is rerolled. */
export const REROLLED = "reroll";

/** So much more at one path of an actor, or of one of its items. */
const gainSchema = v.object({
  itemId: v.optional(v.string()),
  name: v.string(),
  path: v.string(),
  amount: v.number(),
  /** The item is a new one. */
  made: v.optional(v.boolean()),
  /** Format 1 kept a new item's data until it had been made. It is now worked out again. */
  data: v.optional(v.looseObject({ name: v.string(), type: v.string() })),
});

/** What one actor was given. Loot that was discarded goes to no actor. */
export const giftSchema = v.object({
  id: v.string(),
  /** Gifts that were made by one click share this, and are undone together. */
  handOut: v.string(),
  actor: v.optional(v.string()),
  name: v.string(),
  hoard: hoardSchema,
  identified: v.optional(v.boolean()),
  gains: v.array(gainSchema),
  /** The finds that this put on a body or in a pile. */
  finds: v.optional(v.array(v.string())),
  /** The showing under which it was made. */
  showing: v.optional(v.string()),
  /** It was taken from the players' card. */
  taken: v.optional(v.boolean()),
});

/** A stocked room whose last monster fell here. Its id is that of its treasure. */
export const clearedRoomSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** Where its key tells of its treasure, if it has any. */
  treasure: v.optional(v.object({ keyId: v.string(), pageId: v.string() })),
  /** Format 1 kept a copy of the treasure instead. */
  hoard: v.nullish(hoardSchema),
  cache: v.optional(v.object({ method: v.picklist(["luck", "tally"]), rank: v.picklist(RANKS) })),
});

/** What the players were shown. They see nothing that has been added since. */
export const showingSchema = v.object({ id: v.string(), title: v.string(), counts: v.record(v.string(), v.number()) });

const encounterSchema = v.object({
  /** The UUID of its combat or, outside combat, of its scene. */
  place: v.string(),
  method: v.string(),
  open: v.boolean(),
  sacked: v.boolean(),
  /** How many of the foes have been rolled for. The rest wait for the combat to end. */
  rolled: v.number(),
  /** How many of those are in the tally and on a card, with their tokens marked. */
  settled: v.number(),
  /** How many have been taken off the card. */
  withdrawn: v.optional(v.number()),
  /** Why loot that was meant for a body or a pile is still here. */
  note: v.optional(v.string()),
});

/** Gifts that are on their way to the sheets, or back from them. */
const unfinishedSchema = v.object({
  state: v.picklist(["giving", "undoing"]),
  gifts: v.array(v.string()),
  /** The gifts had all arrived when their undoing began. */
  wasGiven: v.optional(v.boolean()),
  /** Set once it is known to have stopped: the gains that had arrived by then, wherever they have gone since. */
  arrived: v.optional(v.array(v.string())),
});

/** All of a stash that does not grow. */
export const headSchema = v.object({
  id: v.string(),
  title: v.string(),
  seed: v.string(),
  coinage: coinageSchema,
  /** A hash of the hoard that it was offered as. A format-1 stash has none. */
  origin: v.optional(v.number()),
  /** What its hoard takes from the tally when it is first given, saved or shown. */
  tallyPoints: v.optional(v.number()),
  encounter: v.optional(encounterSchema),
  unfinished: v.optional(unfinishedSchema),
  /** The players' card is open. */
  onOffer: v.optional(v.boolean()),
});

export type Find = v.InferOutput<typeof findSchema>;
export type Gain = v.InferOutput<typeof gainSchema>;
export type Gift = v.InferOutput<typeof giftSchema>;
export type ClearedRoom = v.InferOutput<typeof clearedRoomSchema>;
type Encounter = v.InferOutput<typeof encounterSchema>;
export type StashHead = v.InferOutput<typeof headSchema>;

export interface Stash extends StashHead {
  finds: Find[];
  gifts: Gift[];
  foes: Foe[];
  rooms: ClearedRoom[];
  showing?: v.InferOutput<typeof showingSchema>;
}

export type EncounterStash = Stash & { encounter: Encounter };

export function isEncounter(stash: Stash): stash is EncounterStash {
  return stash.encounter !== undefined;
}

export function withEncounter(stash: EncounterStash, changes: Partial<Encounter>): EncounterStash {
  return { ...stash, encounter: { ...stash.encounter, ...changes } };
}

const hoardsOf = (parts: { hoard: Hoard }[]) => parts.map(({ hoard }) => hoard);

export function leftIn(stash: Stash): Hoard {
  const found = mergeHoards([emptyHoard(stash), ...hoardsOf(stash.finds)]);
  const { owner } = stash.finds[0]?.hoard ?? {};
  return without({ ...found, ...(owner && { owner }) }, hoardsOf(stash.gifts));
}

/** What a new showing covers: what is left, and what players have taken, which an undo would put back. */
export function countsToShow(stash: Stash): Counts {
  return countsIn([leftIn(stash), ...hoardsOf(stash.gifts.filter(({ taken }) => taken))]);
}

/** What is left of the things that the players were shown. */
export function leftOnShow(stash: Stash): Hoard {
  const { showing, gifts } = stash;
  const gone = countsIn(hoardsOf(gifts.filter((gift) => gift.taken || (showing && gift.showing === showing.id))));
  const counts = Object.entries(showing?.counts ?? {}).map(([key, count]) => [key, count - (gone[key] ?? 0)]);
  return takeFrom(leftIn(stash), Object.fromEntries(counts)).taken;
}

/** Changes with what is left, so that a click meant for an earlier state can be refused. */
export function revisionOf(left: Hoard): number {
  return hashText(JSON.stringify(countsIn([left])));
}

/** The gifts of each click, in order. */
export function handOutsIn({ gifts }: Stash): Gift[][] {
  return [...groupBy(gifts, ({ handOut }) => handOut).values()];
}

export function unfinishedGifts({ gifts, unfinished }: Stash): Gift[] {
  return gifts.filter(({ id }) => unfinished?.gifts.includes(id));
}
