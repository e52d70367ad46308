/** Each coin's worth in the smallest coin. */
export type Coinage = Record<string, number>;

export const COINAGES = {
  standard: { cp: 1, sp: 10, gp: 100 },
  original: { cp: 1, sp: 5, gp: 50 },
  lotfp: { cp: 1, sp: 10, gp: 500 },
  dollars: { $: 1 },
} satisfies Record<string, Coinage>;

/** The coin in which prices are quoted: gold, or the largest where there is no gold. */
export function mainCoin(coinage: Coinage): string {
  return "gp" in coinage
    ? "gp"
    : Object.keys(coinage).reduce((a, b) => ((coinage[b] ?? 0) > (coinage[a] ?? 0) ? b : a));
}

export function goldWorth(coinage: Coinage): number {
  return coinage[mainCoin(coinage)] ?? 1;
}

/** What 1 in a table's price is worth. Where gold is as scarce as in LotFP, silver buys what gold does elsewhere. */
export function priceUnit(coinage: Coinage): number {
  const { sp = Infinity } = coinage;
  return goldWorth(coinage) >= 50 * sp ? sp : goldWorth(coinage);
}
