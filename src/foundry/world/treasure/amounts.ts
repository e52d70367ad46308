// Money, counts and chances, in words.
import { type Coinage, goldWorth } from "../../../money/coinage.js";
import { formatCount, formatMoney } from "../../../money/format.js";
import { quotedCoin } from "./house-rules.js";

export function money(value: number, coinage: Coinage): string {
  return formatMoney(value, coinage, quotedCoin(coinage));
}

/** An estimate: whole coins of one kind, so that it does not look exact. */
export function roughly(value: number, coinage: Coinage): string {
  const unit = quotedCoin(coinage) ?? goldWorth(coinage);
  return money(value < unit ? value : Math.round(value / unit) * unit, coinage);
}

/** Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

export function timesInWords(name: string, count: number): string {
  return count === 1 ? name : `${name} ×${formatCount(count)}`;
}
