const MOST_HD_OF_LEVEL = [1, 2, 3, 5, 8];

/** The least combat value of each rank's monsters. The bands are ours. */
const CV_BANDS = { novice: 0, seasoned: 50, veteran: 80, heroic: 120, legendary: 200 };
type Rank = keyof typeof CV_BANDS;

export function monsterLevelOf(hd: number): number {
  return 1 + MOST_HD_OF_LEVEL.filter((most) => hd >= most + 1).length;
}

export function rankOf(cv: number): Rank {
  return (Object.keys(CV_BANDS) as Rank[]).findLast((rank) => cv >= CV_BANDS[rank]) ?? "novice";
}

/** Our estimate for a monster that has no Savage Worlds statistics. */
export function cvFromHd(hd: number): number {
  return Math.round(20 + 15 * hd);
}

export function hdFromCv(cv: number): number {
  return Math.min(100, Math.max(0.5, Math.floor((cv - 20) / 15)));
}
