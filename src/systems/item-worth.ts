import { goldWorth } from "../money/coinage.js";
import { withoutDust } from "../money/rounding.js";
import type { GameSystem, ItemData } from "./system.js";

/** One Item's own price in gold pieces and weight in pounds, where its sheet gives them. */
export function itemWorth({ inventory, coinage }: GameSystem, item: ItemData): { price?: number; weight?: number } {
  const { price, weight } = inventory?.appraise(item.system) ?? {};
  return {
    ...(price && price > 0 && { price: withoutDust(price / goldWorth(coinage)) }),
    ...(weight && weight > 0 && { weight: withoutDust(weight) }),
  };
}
