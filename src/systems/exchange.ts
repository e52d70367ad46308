import { type Coinage, goldWorth } from "../money/coinage.js";
import { withoutDust } from "../money/rounding.js";

/**
 * A value in another coinage's smallest coin. Silver is the common measure, because that is exact for every preset:
 * a LotFP gold piece, at 50 sp, is five ordinary ones. Without silver, a dollar is a gold piece.
 */
export function exchange(value: number, from: Coinage, to: Coinage): number {
  return withoutDust(value * (from.sp && to.sp ? to.sp / from.sp : goldWorth(to) / goldWorth(from)));
}

/** Coins of one worth, as the largest coin of `coinage` that needs no change. Only dollars come in fractions. */
export function recoin(quantity: number, worth: number, coinage: Coinage): [coin: string, quantity: number] {
  const coins = Object.entries(coinage).sort(([, a], [, b]) => b - a);
  const [coin, each] = coins.find(([, each]) => worth % each === 0 || each === 1) ?? ["", 1];
  const count = withoutDust((quantity * worth) / each);
  return [coin, coin === "$" ? count : Math.round(count)];
}
