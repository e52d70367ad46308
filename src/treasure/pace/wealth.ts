import type { CatalogueItem } from "../magic/catalogue.js";

/** One rarity, or one level, of magic item. */
export interface Grade {
  odds: number;
  has(item: CatalogueItem): boolean;
  /** The worth in gold pieces, by our own rough prices, of what may stand in for it. */
  worth: [above: number, most: number];
  /** What the game would ask for such a stand-in, as a part of our price. */
  discount?: number;
  consumable?: boolean;
}

/** What a game expects a party of one level to find, for the XP of the monsters that it meets. */
export interface Wealth {
  goldPerXp: number;
  xpPerItem: number;
  grades: Grade[];
}
