// Lettered shares, by waysoftheearth.
import * as v from "valibot";
import type { Roller } from "../../dice/roller.js";
import { InputError, LIMITS, listOf, numberIn, oneOf, wholeNumber } from "../../input.js";
import { COINAGES, goldWorth } from "../../money/coinage.js";
import type { MagicItem } from "../hoard.js";
import { codeSchema, type Kind, meaningOf } from "../letters.js";
import { rollMagic } from "../magic.js";
import { commonFields, groupFields, type Method, type Portion } from "../method.js";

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
  /** Whether one share in six of gems, jewellery or documents is worth 1d10 times as much. */
  precious: v.optional(oneOf(["rolled", "flat"]), "rolled"),
  /** Gold pieces in a share, for each Hit Die. */
  shareValue: v.optional(numberIn(1, 10_000), SHARE_VALUE),
  magic: v.optional(v.boolean(), true),
  /** The most Hit Dice that the magic chain starts at. */
  magicCap: v.optional(numberIn(0, LIMITS.hd), LIMITS.hd),
  /** Whether a potion or scroll result is 1d6 of them. */
  expendables: v.optional(v.boolean(), true),
  ...commonFields,
});

export type SharesRequest = v.InferInput<typeof schema>;
type Request = v.InferOutput<typeof schema>;

export const shares: Method<Request> = {
  schema,
  coinage: () => COINAGES.standard,
  roll(request, coinage, roller) {
    const portions = rollShares(request, request.shareValue * goldWorth(coinage), roller);
    const hd = Math.max(...request.monsters.map((group) => group.hd));
    const mayHoldMagic = request.lair && request.magic && portions.length > 0;
    return { portions, magic: mayHoldMagic ? rollLairMagic(hd, request, roller) : [] };
  },
};

export function diceFor(group: { hd: number; count: number; dice?: number }): number {
  return group.dice ?? Math.ceil(group.hd * group.count);
}

function rollShares({ monsters, precious }: Request, shareValue: number, roller: Roller): Portion[] {
  const dice = monsters.reduce((sum, group) => sum + diceFor(group), 0);
  if (dice > LIMITS.dice) throw new InputError("monsters", `takes ${LIMITS.dice} Hit Dice at most, but got ${dice}`);

  const { random } = roller;
  const values = new Map<Kind, number>();
  const unpriced = new Map<Kind, number>();
  for (const group of monsters) {
    const faces = [...group.code].map((letter) => ({ meaning: meaningOf(letter), shares: 0 }));
    for (let die = diceFor(group); die > 0; die--) {
      const face = faces[roller.roll(6, "share") - 1];
      if (!face?.meaning) continue;
      face.shares += face.meaning.precious && precious === "rolled" && random.roll(6) === 6 ? random.roll(10) : 1;
    }
    for (const { meaning, shares } of faces) {
      if (!meaning || shares === 0) continue;
      const { kind, factor } = meaning;
      if (factor === null) unpriced.set(kind, (unpriced.get(kind) ?? 0) + shares);
      else values.set(kind, (values.get(kind) ?? 0) + shareValue * group.hd * factor * shares);
    }
  }
  return [
    ...[...values].map(([kind, value]) => ({ kind, value })),
    ...[...unpriced].map(([kind, count]) => ({ kind, unpriced: count })),
  ];
}

/** The magic chain: 2d6 at or under the Hit Dice finds an item, and tries again at one Hit Die less. */
export function rollLairMagic(
  hd: number,
  { magicCap = hd, expendables = true }: Pick<SharesRequest, "magicCap" | "expendables">,
  roller: Roller,
): MagicItem[] {
  const found: MagicItem[] = [];
  for (let target = Math.min(hd, magicCap); target >= 2; target--) {
    if (roller.roll(6, "magic") + roller.roll(6, "magic") > target) break;
    found.push(...rollMagic(roller, expendables, found));
  }
  return found;
}
