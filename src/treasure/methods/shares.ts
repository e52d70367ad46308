// Lettered shares, by waysoftheearth.
import * as v from "valibot";
import type { Roller } from "../../dice/roller.js";
import { InputError, LIMITS, listOf, numberIn, oneOf, wholeNumber } from "../../input.js";
import { COINAGES, goldWorth } from "../../money/coinage.js";
import { sum, sumOf } from "../../sum.js";
import type { MagicItem } from "../hoard.js";
import { codeSchema, type Kind, meaningOfLetter } from "../letters.js";
import { findMagic, type MagicFind, type MagicRules } from "../magic/find.js";
import { commonFields, groupFields, type Method } from "../method.js";
import { ownerOf } from "../owner.js";
import type { Portion } from "../portion.js";

export const SHARE_VALUE = 100;

const schema = v.object({
  method: v.literal("shares"),
  monsters: listOf(
    v.object({
      code: codeSchema,
      ...groupFields,
      /** How many dice to roll, where some of the group's have been rolled already. */
      dice: v.optional(wholeNumber(0, LIMITS.dice)),
    }),
    1,
    LIMITS.monsters,
  ),
  /** Only a sacked lair can hold magic. */
  lair: v.optional(v.boolean(), true),
  /**
   * Whether one share in six of gems, jewellery or documents is worth 1d10 times as much. That comes from the seed,
   * or under `dice` from the GM's dice, after all the others.
   */
  precious: v.optional(oneOf(["rolled", "dice", "flat"]), "rolled"),
  /** Gold pieces in a share, for each Hit Die. */
  shareValue: v.optional(numberIn(1, 10_000), SHARE_VALUE),
  /** The most Hit Dice that the magic chain starts at. */
  magicCap: v.optional(numberIn(0, LIMITS.hd), LIMITS.hd),
  /** Whether a potion or scroll result is 1d6 of them. */
  expendables: v.optional(v.boolean(), true),
  ...commonFields,
});

export type SharesRequest = v.InferInput<typeof schema>;
type Request = v.InferOutput<typeof schema>;

type Meaning = NonNullable<ReturnType<typeof meaningOfLetter>>;

/** So many dice of one group showed one face. */
interface Shares {
  group: Request["monsters"][number];
  meaning: Meaning;
  count: number;
}

/** One in six is ×1d10. */
const MEAN_PRECIOUS = 5 / 6 + 5.5 / 6;

export const shares: Method<Request> = {
  schema,
  coinage: () => COINAGES.standard,
  roll(request, coinage, roller) {
    const rolled = rollShares(request, roller);
    const hd = Math.max(...request.monsters.map((group) => group.hd));
    const finds = request.lair && request.magic && rolled.length > 0 ? rollChain(hd, request, roller) : [];
    return { portions: portionsOf(rolled, request, request.shareValue * goldWorth(coinage), roller), finds };
  },
  odds(request, coinage) {
    const odds = { mean: 0, empty: 1 };
    for (const group of request.monsters) {
      const factors = facesOf(group, request).map((face) => {
        return (face?.factor ?? 0) * (face?.precious && request.precious !== "flat" ? MEAN_PRECIOUS : 1);
      });
      const share = request.shareValue * goldWorth(coinage) * group.hd;
      odds.mean += (diceFor(group) * share * sum(factors)) / 6;
      odds.empty *= (factors.filter((factor) => !factor).length / 6) ** diceFor(group);
    }
    return odds;
  },
};

export function diceFor(group: { hd: number; count: number; dice?: number }): number {
  return group.dice ?? Math.ceil(group.hd * group.count);
}

/** Livestock and young do not outlast their keepers. */
function facesOf({ code }: Shares["group"], { abandoned }: Request): (Meaning | undefined)[] {
  return [...(abandoned ? code.replace(/[LY]/g, "Z") : code)].map(meaningOfLetter);
}

function rollShares(request: Request, roller: Roller): Shares[] {
  const dice = sumOf(request.monsters, diceFor);
  if (dice > LIMITS.dice) throw new InputError("monsters", `takes ${LIMITS.dice} Hit Dice at most, but got ${dice}`);

  const rolled: Shares[] = [];
  for (const group of request.monsters) {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let die = diceFor(group); die > 0; die--) {
      const face = roller.roll(6, "share", group.name) - 1;
      counts[face] = (counts[face] ?? 0) + 1;
    }
    facesOf(group, request).forEach((meaning, face) => {
      const count = counts[face];
      if (meaning && count) rolled.push({ group, meaning, count });
    });
  }
  return rolled;
}

function portionsOf(rolled: Shares[], request: Request, shareValue: number, roller: Roller): Portion[] {
  const { precious, abandoned, lair } = request;
  const roll = (sides: number, purpose: string, whose?: string) =>
    precious === "dice" ? roller.roll(sides, purpose, whose) : roller.random.roll(sides);
  const values = new Map<Kind, number>();
  const unpriced = new Map<string, Extract<Portion, { unpriced: number }>>();
  for (const { group, meaning, count } of rolled) {
    const { kind, factor } = meaning;
    if (factor === null) {
      const owner = kind === "curiosities" ? undefined : ownerOf(group, abandoned && !!group.name);
      const key = `${kind} ${kind === "young" ? owner?.name : owner?.nature}`;
      unpriced.set(key, { kind, owner, unpriced: count + (unpriced.get(key)?.unpriced ?? 0) });
      continue;
    }
    let times = count;
    for (let share = 0; meaning.precious && precious !== "flat" && share < count; share++) {
      if (roll(6, "precious", group.name) === 6) times += roll(10, "factor", group.name) - 1;
    }
    values.set(kind, (values.get(kind) ?? 0) + shareValue * group.hd * factor * times);
  }
  // Away from a lair, the furs that a beast has are those that it is wearing.
  const carcasses = lair
    ? []
    : [...new Set(rolled.flatMap(({ group, meaning }) => (meaning.kind === "furs" ? group : [])))];
  const priced = [...values].map(([kind, value]) => (kind === "furs" ? { kind, value, carcasses } : { kind, value }));
  return [...priced, ...unpriced.values()];
}

type ChainRules = Pick<SharesRequest, "magicCap" | "expendables">;

/** The magic chain: 2d6 at or under the Hit Dice finds an item, and tries again at one Hit Die less. */
function rollChain(hd: number, { magicCap = hd, expendables = true }: ChainRules, roller: Roller): MagicFind[] {
  const finds: MagicFind[] = [];
  for (let target = Math.min(hd, magicCap); target >= 2; target--) {
    if (roller.roll(6, "magic") + roller.roll(6, "magic") > target) break;
    finds.push({ expendables, depth: hd });
  }
  return finds;
}

/** The chain alone, for a lair that is sacked after its monsters' shares were rolled. */
export function rollLairMagic(hd: number, rules: ChainRules & MagicRules, roller: Roller): MagicItem[] {
  return findMagic(rollChain(hd, rules, roller), rules, roller);
}
