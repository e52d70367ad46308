import * as v from "valibot";
import { mergeHoards } from "../treasure/edit.js";
import type { Hoard } from "../treasure/hoard.js";
import { RANKS } from "../treasure/ranks.js";
import { hoardSchema } from "../treasure/schema.js";
import { foeSchema } from "./fallen.js";

/** So much more at one path of an actor, or of one of its items. */
const gainSchema = v.object({
  itemId: v.optional(v.string()),
  name: v.string(),
  path: v.string(),
  amount: v.number(),
  /** The item is a new one. Its data is kept only until it has been made. */
  made: v.optional(v.boolean()),
  data: v.optional(v.looseObject({ name: v.string(), type: v.string() })),
});

/** What one actor was given. Loot that was discarded goes to no actor. */
const giftSchema = v.object({
  id: v.string(),
  actor: v.optional(v.string()),
  name: v.string(),
  hoard: hoardSchema,
  gains: v.array(gainSchema),
});

const handOutSchema = v.object({ state: v.picklist(["giving", "given", "undoing"]), gifts: v.array(giftSchema) });

const roomSchema = v.object({
  id: v.string(),
  title: v.string(),
  hoard: v.nullish(hoardSchema),
  cache: v.optional(v.object({ method: v.picklist(["luck", "tally"]), rank: v.picklist(RANKS) })),
});

const encounterSchema = v.object({
  /** The UUID of its combat or, outside combat, of its scene. */
  place: v.string(),
  method: v.string(),
  open: v.boolean(),
  sacked: v.boolean(),
  fallen: v.array(foeSchema),
  /** How many of the fallen have been rolled for. The rest wait for the combat to end. */
  rolled: v.number(),
  /** How many of those are on the card and in the tally, with their tokens marked. */
  settled: v.number(),
  /** It has closed, and its card does not yet show that. */
  closing: v.optional(v.boolean()),
  /** Stocked rooms whose last monster fell here. */
  rooms: v.array(roomSchema),
  /** Why loot that was meant for a body or a pile is still here. */
  note: v.optional(v.string()),
});

/** Loot that has been found: what is left of it, and who was given the rest. */
export const stashSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** Rises whenever `left` changes, so that a click meant for an earlier state can be refused. */
  revision: v.number(),
  left: hoardSchema,
  /** Only the last can be unfinished. */
  handOuts: v.array(handOutSchema),
  /** A hash of the hoard that it began as. */
  origin: v.optional(v.number()),
  encounter: v.optional(encounterSchema),
});

export type Gain = v.InferOutput<typeof gainSchema>;
export type Gift = v.InferOutput<typeof giftSchema>;
export type HandOut = v.InferOutput<typeof handOutSchema>;
export type ClearedRoom = v.InferOutput<typeof roomSchema>;
export type Encounter = v.InferOutput<typeof encounterSchema>;
export type Stash = v.InferOutput<typeof stashSchema>;
export type EncounterStash = Stash & { encounter: Encounter };

export function isEncounter(stash: Stash): stash is EncounterStash {
  return stash.encounter !== undefined;
}

export function leaving<S extends Stash>(stash: S, left: Hoard): S {
  return { ...stash, left, revision: stash.revision + 1 };
}

export function adding<S extends Stash>(stash: S, hoards: Hoard[]): S {
  return leaving(stash, mergeHoards([stash.left, ...hoards]));
}

export function withEncounter(stash: EncounterStash, changes: Partial<Encounter>): EncounterStash {
  return { ...stash, encounter: { ...stash.encounter, ...changes } };
}

export function withLastHandOut<S extends Stash>(stash: S, handOut: HandOut): S {
  return { ...stash, handOuts: stash.handOuts.with(-1, handOut) };
}

export function withoutLastHandOut<S extends Stash>(stash: S): S {
  const returned = stash.handOuts.at(-1)?.gifts.map(({ hoard }) => hoard) ?? [];
  return adding({ ...stash, handOuts: stash.handOuts.slice(0, -1) }, returned);
}
