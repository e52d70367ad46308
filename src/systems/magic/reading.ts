import type { Category } from "../../treasure/magic/categories.js";
import { englishName } from "../english-name.js";
import type { ItemData } from "../system.js";

/** An Item's source data, or its entry in the index of the compendium `pack`. */
export interface PackedItem extends ItemData {
  pack?: string;
}

/** What a game system's own data says of a magic item. */
export interface MagicReading {
  category: Category;
  rarity?: string;
  level?: number;
  consumable?: boolean;
}

const SWORD = /sword|blade|scimitar|rapier|falchion|katana|sabre/i;

export const weaponCategory = (words: string): Category => (SWORD.test(words) ? "sword" : "weapon");

const NAMED: [RegExp, Category][] = [
  [/\b(potions?|elixir|philtre|philter)\b/i, "potion"],
  [/\bscrolls?\b/i, "scroll"],
  [/\bring\b(?! mail)/i, "ring"],
  [/\b(wand|staff|rod)\b/i, "wand"],
];

/** Systems file a ring as armour and a staff as a weapon, so for these the name decides. */
export function categoryNamed(item: ItemData): Category | undefined {
  return NAMED.find(([pattern]) => pattern.test(englishName(item)))?.[1];
}
