// The tally, by Andy Slack: the combat values of the monsters slain are the next treasure found.
import * as v from "valibot";
import { oneOf, wholeNumber } from "../../input.js";
import { COINAGES, goldWorth } from "../../money/coinage.js";
import { cacheFields, rollCacheDevice } from "../devices/cache.js";
import { commonFields, type Method } from "../method.js";
import { RANKS } from "../ranks.js";

export const MOST_POINTS = 100_000_000;

const schema = v.object({
  method: v.literal("tally"),
  points: wholeNumber(0, MOST_POINTS),
  /** Chooses a device's power list. */
  rank: v.optional(oneOf(RANKS), "novice"),
  ...cacheFields,
  ...commonFields,
});

export type TallyRequest = v.InferInput<typeof schema>;

export const tally: Method<v.InferOutput<typeof schema>> = {
  schema,
  coinage: () => COINAGES.dollars,
  roll: (request, coinage, roller) => ({
    portions: [{ kind: "loot", value: request.points * goldWorth(coinage) }],
    magic: rollCacheDevice(request, roller),
  }),
};
