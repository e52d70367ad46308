import * as v from "valibot";
import { numberIn } from "../../../input.js";
import { RANKS } from "../../../treasure/ranks.js";
import { flagRecord } from "../record.js";

/** Treasure that stays unrolled until the party finds it. */
export const cacheSchema = v.object({
  /** The same id is the same cache. */
  id: v.string(),
  title: v.string(),
  rank: v.picklist(RANKS),
  /** In place of the chance in the settings. */
  deviceChance: v.optional(numberIn(0, 1)),
});

export type Cache = v.InferOutput<typeof cacheSchema>;

/** On the card where the party chooses its dice. */
export const cacheOffer = flagRecord({
  key: "offer",
  version: 1,
  schema: v.object({ ...cacheSchema.entries, closed: v.optional(v.boolean()) }),
});
