// A hoard as the ledger keeps it: without what can be worked out, and with coins and dice in brief.
import * as v from "valibot";
import { coinItem } from "../../../money/coins.js";
import { emptyHoard, withLots } from "../../../treasure/edit.js";
import type { Hoard, HoardItem } from "../../../treasure/hoard.js";
import { lotOf } from "../../../treasure/lots.js";
import { ownerSchema } from "../../../treasure/owner.js";
import { coinageSchema, hoardItemSchema, magicSchema } from "../../../treasure/schema.js";

const coinsSchema = v.tuple([v.number(), v.string()]);

/** Dice of one size and purpose, with their faces. */
const runSchema = v.object({ sides: v.number(), purpose: v.string(), faces: v.array(v.number()) });

export const packedHoardSchema = v.object({
  coinage: coinageSchema,
  lots: v.array(v.tuple([v.string(), v.array(v.union([coinsSchema, hoardItemSchema]))])),
  magic: v.array(magicSchema),
  dice: v.array(runSchema),
  owner: v.optional(ownerSchema),
});

type Packed = v.InferOutput<typeof packedHoardSchema>;

export function pack({ coinage, lots, magic, rolls, owner }: Hoard): Packed {
  const dice: Packed["dice"] = [];
  for (const { sides, purpose, result } of rolls) {
    const run = dice.at(-1);
    if (run?.sides === sides && run.purpose === purpose) run.faces.push(result);
    else dice.push({ sides, purpose, faces: [result] });
  }
  const inBrief = (item: HoardItem): HoardItem | [number, string] => {
    const { coin, quantity } = item;
    const isUsual = coin && JSON.stringify(coinItem(coin, quantity, coinage)) === JSON.stringify(item);
    return isUsual ? [quantity, coin] : item;
  };
  const ordered = (item: HoardItem) => inBrief(v.parse(hoardItemSchema, item));
  return { coinage, lots: lots.map(({ kind, items }) => [kind, items.map(ordered)]), magic, dice, owner };
}

export function unpack({ coinage, lots, magic, dice, owner }: Packed, seed: string): Hoard {
  const rolls = dice.flatMap(({ sides, purpose, faces }) => faces.map((result) => ({ sides, result, purpose })));
  const inFull = (item: HoardItem | [number, string]) =>
    Array.isArray(item) ? coinItem(item[1], item[0], coinage) : item;
  const hoard = { ...emptyHoard({ seed, coinage }), magic, rolls, ...(owner && { owner }) };
  return withLots(
    hoard,
    lots.map(([kind, items]) => lotOf(kind, items.map(inFull))),
  );
}
