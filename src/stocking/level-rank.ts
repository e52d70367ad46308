import { type Rank, RANKS } from "../treasure/ranks.js";

/** The dungeon level that stands for each rank. */
const LEVEL_OF_RANK: Record<Rank, number> = { novice: 1, seasoned: 3, veteran: 5, heroic: 8, legendary: 12 };

export function rankOfLevel(level: number): Rank {
  return RANKS.findLast((rank) => LEVEL_OF_RANK[rank] <= level) ?? "novice";
}

/** How dangerous a level is: its depth or, where the GM gives it a higher rank than that, the rank's. */
export function dangerOf({ level, rank }: { level: number; rank?: Rank }): number {
  return Math.max(level, rank ? LEVEL_OF_RANK[rank] : 0);
}
