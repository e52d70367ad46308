/** The first of the items that scores lowest. */
export function leastBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < lowest) {
      best = item;
      lowest = score;
    }
  }
  return best;
}
