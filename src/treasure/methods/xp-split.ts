import type { Random } from "../../dice/random.js";
import type { Coinage } from "../../money/coinage.js";
import { type Metal, worthOfMetal } from "../../money/coins.js";
import { roundDown } from "../../money/rounding.js";
import { sumOf } from "../../sum.js";
import type { Portion } from "../portion.js";

/** Each style's parts of the whole: some must be coin, and the rest may be any kind. No kind is picked twice. */
export const STYLE_PARTS = {
  incidental: { coins: [0.5], any: [0.25, 0.25] },
  raider: { coins: [0.2, 0.2, 0.2], any: [0.2, 0.2] },
  hoarder: { coins: [0.35, 0.35], any: [0.3] },
};

export type Style = keyof typeof STYLE_PARTS;

export const STYLE_NAMES = ["incidental", "raider", "hoarder"] as const satisfies Style[];

const METALS = ["gold", "silver", "copper"] as const satisfies Metal[];
const PRECIOUS = ["gems", "jewellery"] as const;

export function splitByStyle(total: number, style: Style, coinage: Coinage, random: Random): Portion[] {
  const { coins, any } = STYLE_PARTS[style];
  const metals = random.shuffle(METALS);
  const kinds = [...metals.splice(0, coins.length), ...random.shuffle([...metals, ...PRECIOUS]).slice(0, any.length)];
  const parts = vary([...coins, ...any], random);
  const wanted = (kind: (typeof kinds)[number]) => total * (parts[kinds.indexOf(kind)] ?? 0);

  const portions: Portion[] = [];
  let left = total;
  function take(kind: Portion["kind"], value: number): void {
    if (value > 0) portions.push({ kind, value, onlyCoin: true });
    left -= value;
  }

  for (const kind of PRECIOUS) take(kind, roundDown(wanted(kind)));
  // What a round-valued piece or a large coin cannot hold goes to the next smaller coin.
  for (const [index, metal] of METALS.entries()) {
    const owedToSmaller = sumOf(METALS.slice(index + 1), wanted);
    const unused = wanted(metal) === 0 && (metal === "gold" || owedToSmaller > 0);
    const worth = worthOfMetal(metal, coinage);
    if (metal === "copper") take(metal, left);
    else if (!unused) take(metal, Math.max(0, Math.floor((left - owedToSmaller) / worth)) * worth);
  }
  return portions;
}

/** Each part trades with its two neighbours, so it moves by up to half while its mean and the total stay put. */
function vary(parts: number[], random: Random): number[] {
  const trades = parts.map((part, index) => ((random.fraction() - 0.5) / 2) * Math.min(part, parts.at(index - 1) ?? 0));
  return parts.map((part, index) => part + (trades[index] ?? 0) - (trades[(index + 1) % parts.length] ?? 0));
}
