/** The most gold pieces that a magic item should be worth at a dungeon level, or in a lair of so many Hit Dice. */
export function worthAtDepth(depth: number): number {
  return 1000 * Math.max(1, depth) ** 2;
}

/** For a real item with no price: a +2 sword belongs on the second level. */
export function roughWorth({ name = "", price }: { name?: string; price?: number | number[] }): number {
  return (Array.isArray(price) ? price[0] : price) ?? worthAtDepth(Number(/\+(\d)/.exec(name)?.[1] ?? 1));
}
