// Push your luck, by Andy Slack after Advanced HeroQuest.
import * as v from "valibot";
import { LIMITS, oneOf, wholeNumber } from "../../input.js";
import { COINAGES, goldWorth } from "../../money/coinage.js";
import { sum } from "../../sum.js";
import { cacheFields, rollCacheDevice } from "../devices/cache.js";
import { drawMagic } from "../magic/find.js";
import { commonFields, type Method } from "../method.js";
import { type Rank, RANKS } from "../ranks.js";

/** Legendary heroes seek artefacts, not money. */
export const LUCK_DICE: Record<Rank, number | null> = {
  novice: 6,
  seasoned: 8,
  veteran: 10,
  heroic: 12,
  legendary: null,
};

export const DOLLARS_A_PIP = 10;

const schema = v.object({
  method: v.literal("luck"),
  rank: oneOf(RANKS),
  diceCount: wholeNumber(1, LIMITS.luckDice),
  ...cacheFields,
  ...commonFields,
});

export type LuckRequest = v.InferInput<typeof schema>;

export const luck: Method<v.InferOutput<typeof schema>> = {
  schema,
  coinage: () => COINAGES.dollars,
  roll(request, coinage, roller) {
    const sides = LUCK_DICE[request.rank];
    const magic = rollCacheDevice(request, roller);
    if (sides === null) {
      return { portions: [], magic: [...drawMagic(roller.table("artefacts"), "artefact", roller, coinage), ...magic] };
    }

    const faces = Array.from({ length: request.diceCount }, () => roller.roll(sides, "luck"));
    const value = sum(faces) * DOLLARS_A_PIP * goldWorth(coinage);
    return { portions: faces.includes(1) ? [] : [{ kind: "loot", value }], magic };
  },
};

/** The chance that no die shows 1, and the dollars to expect if none does and on the whole. Null for legends. */
export function luckOdds(rank: Rank, diceCount: number) {
  const sides = LUCK_DICE[rank];
  if (sides === null) return null;
  const chance = (1 - 1 / sides) ** diceCount;
  const payout = ((sides + 2) / 2) * diceCount * DOLLARS_A_PIP;
  return { sides, chance, payout, expected: chance * payout };
}
