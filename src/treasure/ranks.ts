export const RANKS = ["novice", "seasoned", "veteran", "heroic", "legendary"] as const;

export type Rank = (typeof RANKS)[number];
