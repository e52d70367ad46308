// The rarity odds are the SRD 5.2's. The rates are ours, from the hoards and items that the 2024 rules expect.
import { bandFor, type Bands } from "../../tables/bands.js";
import type { Grade, Wealth } from "./wealth.js";

const RARITIES: [rarity: string, worth: Grade["worth"]][] = [
  ["common", [0, 100]],
  ["uncommon", [100, 1500]],
  ["rare", [1500, 8000]],
  ["veryRare", [8000, 30_000]],
  ["legendary", [30_000, Infinity]],
];

/** By the party's level. `percents` follow the rarities. */
const TIERS: Bands<{ goldPerXp: number; xpPerItem: number; percents: number[] }> = [
  { upTo: 4, goldPerXp: 0.1, xpPerItem: 2400, percents: [54, 37, 9, 0, 0] },
  { upTo: 10, goldPerXp: 0.26, xpPerItem: 9200, percents: [30, 51, 17, 2, 0] },
  { upTo: 16, goldPerXp: 0.78, xpPerItem: 18_700, percents: [11, 23, 36, 23, 7] },
  { upTo: Infinity, goldPerXp: 3.9, xpPerItem: 27_700, percents: [0, 0, 20, 44, 36] },
];

export function dnd5eWealth(partyLevel: number): Wealth {
  const { goldPerXp, xpPerItem, percents } = bandFor(TIERS, partyLevel);
  const grades = RARITIES.map(([rarity, worth], index): Grade => {
    return { odds: percents[index] ?? 0, worth, has: (item) => item.rarity === rarity };
  });
  return { goldPerXp, xpPerItem, grades };
}
