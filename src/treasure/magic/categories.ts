import type { Bands } from "../../tables/bands.js";

export const CATEGORY_NAMES = [
  "sword",
  "armour",
  "weapon",
  "potion",
  "scroll",
  "ring",
  "wand",
  "miscellaneous",
] as const;

export type Category = (typeof CATEGORY_NAMES)[number];

/** The 1974 categories, by d100. */
export const MAGIC_CATEGORIES: Bands<{ category: Category; expendable?: boolean }> = [
  { upTo: 20, category: "sword" },
  { upTo: 35, category: "armour" },
  { upTo: 40, category: "weapon" },
  { upTo: 65, category: "potion", expendable: true },
  { upTo: 85, category: "scroll", expendable: true },
  { upTo: 90, category: "ring" },
  { upTo: 95, category: "wand" },
  { upTo: 100, category: "miscellaneous" },
];

/** What the dnd5e treasure themes lean to. */
const THEMES = new Map<string, Category[]>([
  ["arcana", ["scroll", "wand", "ring"]],
  ["armaments", ["sword", "weapon", "armour"]],
  ["implements", ["potion", "miscellaneous"]],
  ["relics", ["ring", "wand", "miscellaneous"]],
]);

const THEME_LEANING = 5;

/** Where rarity or level is drawn first, a game's compendia are mostly what 1974 called miscellaneous. */
const GRADED_ODDS: Partial<Record<Category, number>> = { sword: 7, armour: 8, weapon: 8, miscellaneous: 27 };

export function oddsOfCategory(category: Category, graded: boolean, themes: string[] = []): number {
  const band = MAGIC_CATEGORIES.findIndex((other) => other.category === category);
  const classic = (MAGIC_CATEGORIES[band]?.upTo ?? 0) - (MAGIC_CATEGORIES[band - 1]?.upTo ?? 0);
  const favoured = themes.some((theme) => THEMES.get(theme)?.includes(category));
  return ((graded ? GRADED_ODDS[category] : undefined) ?? classic) * (favoured ? THEME_LEANING : 1);
}

export function isExpendable(category: Category): boolean {
  return MAGIC_CATEGORIES.some((band) => band.category === category && band.expendable);
}
