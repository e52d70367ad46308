/** How dangerous a level is: its depth or, where the GM gives it a higher rank than that, the rank's. */
export function dangerOf({ level, rank }: { level: number; rank?: Rank }): number {
  return Math.max(level, rank ? LEVEL_OF_RANK[rank] : 0);
}
