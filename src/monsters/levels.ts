import { LIMITS } from "../input.js";
import { type Rank, RANKS } from "../treasure/ranks.js";

const MOST_HD_OF_LEVEL = [1, 2, 3, 5, 8];

/** The least combat value of each rank's monsters. The bands are ours. */
const CV_BANDS: Record<Rank, number> = { novice: 0, seasoned: 50, veteran: 80, heroic: 120, legendary: 200 };

export function monsterLevelOf(hd: number): number {
  return 1 + MOST_HD_OF_LEVEL.filter((most) => hd >= most + 1).length;
}

export function rankOf(cv: number): Rank {
  return RANKS.findLast((rank) => cv >= CV_BANDS[rank]) ?? "novice";
}

/** Our estimate for a monster that has no Savage Worlds statistics. */
export function cvFromHd(hd: number): number {
  return Math.round(20 + 15 * hd);
}

export function hdFromCv(cv: number): number {
  return Math.min(LIMITS.hd, hdFromRating((cv - 20) / 15));
}

/** A level or a challenge rating as Hit Dice. Anything under 1 is half a die. */
export function hdFromRating(rating: number): number {
  return Math.max(0.5, Math.floor(rating));
}
