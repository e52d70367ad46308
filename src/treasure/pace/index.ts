import { dnd5eWealth } from "./dnd5e.js";
import { pf2eWealth } from "./pf2e.js";
import type { Wealth } from "./wealth.js";

/** The games that say how much treasure a party should find. */
const GAMES = new Map([
  ["dnd5e", dnd5eWealth],
  ["pf2e", pf2eWealth],
]);

export interface Party {
  system?: string;
  partyLevel?: number;
}

export function hasPace(system = ""): boolean {
  return GAMES.has(system);
}

export function wealthOf({ system = "", partyLevel = 1 }: Party): Wealth | undefined {
  return GAMES.get(system)?.(Math.max(1, Math.round(partyLevel)));
}

/** The gold pieces, and the number of magic items, that the game expects for so many XP of monsters. */
export function expectedWealth(party: Party, xp: number): { gold: number; items: number } | undefined {
  const wealth = wealthOf(party);
  return wealth && { gold: xp * wealth.goldPerXp, items: xp / wealth.xpPerItem };
}
