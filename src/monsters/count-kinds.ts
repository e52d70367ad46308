import { groupBy } from "../group.js";
import { sumOf } from "../sum.js";

/** How many there are of each name in several groups, in the order that the names first come. */
export function countKinds(groups: readonly { name: string; count: number }[]): { name: string; count: number }[] {
  return [...groupBy(groups, ({ name }) => name)].map(([name, alike]) => ({
    name,
    count: sumOf(alike, ({ count }) => count),
  }));
}
