import * as v from "valibot";
import { rowSchema } from "./check-tables.js";
import type { Row } from "./rows.js";

const { name, quantity, price } = rowSchema.entries;

/** What the GM has said of one row, over what its words say. Null takes a figure away. */
export const correctionSchema = v.object({
  name,
  quantity: v.nullish(quantity.wrapped),
  price: v.nullish(price.wrapped),
  leftOut: v.optional(v.boolean()),
});

export type Correction = v.InferOutput<typeof correctionSchema>;

/** `row` is absent where its words could not be read. A correction makes a thing of that, and of an instruction. */
export function corrected(row: Row | undefined, words: string, correction: Correction): Row | undefined {
  const { name, quantity, price } = correction;
  if ([name, quantity, price].every((field) => field === undefined)) return row;
  const thing = !row || row.nothing || row.again || row.all ? { name: words } : row;
  // Renamed or repriced, it is no longer that coin.
  const coin = name === undefined && price === undefined ? thing.coin : undefined;
  return {
    ...thing,
    coin,
    ...(name && { name, pattern: undefined }),
    ...(quantity !== undefined && { quantity: quantity ?? undefined }),
    ...(price !== undefined && { price: price ?? undefined }),
  };
}
