// Ours: the XP method's hoards are all coin and stones, so part of the coin may come as goods of the same worth.
import type { Random } from "../../dice/random.js";
import type { Coinage } from "../../money/coinage.js";
import { isMetal, worthOfMetal } from "../../money/coins.js";
import { roundDown } from "../../money/rounding.js";
import { meaningOfLetter } from "../letters.js";
import type { Portion } from "../portion.js";

/** The letters of goods that keep. Gems and jewellery have their own part, which caps the magic. */
const GOODS = /[ADEFHIMNOPRTUWX]/g;

/** What victims had with them, for monsters whose codes hold no goods. */
const LEFT_BY_VICTIMS = "HUW";

const [LEAST_PERCENT, MOST_PERCENT] = [25, 50];

export function withGoods(portions: Portion[], codes: string, coinage: Coinage, random: Random): Portion[] {
  const part = random.between(LEAST_PERCENT, MOST_PERCENT) / 100;
  let worth = 0;
  const kept = portions.map((portion) => {
    if (!("value" in portion) || !isMetal(portion.kind)) return portion;
    const coin = worthOfMetal(portion.kind, coinage);
    const taken = roundDown((portion.value * part) / coin) * coin;
    worth += taken;
    return { ...portion, value: portion.value - taken };
  });
  const letters = [...new Set(random.shuffle(codes.match(GOODS) ?? [...LEFT_BY_VICTIMS]))];
  const [first, second] = letters.flatMap((letter) => meaningOfLetter(letter)?.kind ?? []);
  const rest = second && random.chance(1 / 2) ? roundDown(worth / 3) : 0;
  if (first) kept.push({ kind: first, value: worth - rest });
  if (second) kept.push({ kind: second, value: rest });
  return kept;
}
