import { rollFormula } from "../dice/formula.js";
import type { Roller } from "../dice/roller.js";
import { bandFor, type Bands } from "../tables/bands.js";
import { draw } from "../tables/draw.js";
import { nameOf, spell } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { Slot } from "../tables/slots.js";
import type { MagicItem } from "./hoard.js";

type Category = "sword" | "armour" | "weapon" | "potion" | "scroll" | "ring" | "wand" | "miscellaneous";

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

/** One magic result. With `expendables`, a potion or scroll is 1d6 of them. It avoids what is already `found`. */
export function rollMagic(roller: Roller, expendables = false, found: MagicItem[] = []): MagicItem[] {
  const { category, expendable } = bandFor(MAGIC_CATEGORIES, roller.random.roll(100));
  const quantity = expendable && expendables ? roller.random.roll(6) : 1;
  return drawMagic(`magic-${category}`, category, roller, quantity, found);
}

export function drawMagic(
  slot: Slot,
  category: string,
  roller: Roller,
  usualQuantity = 1,
  found: MagicItem[] = [],
): MagicItem[] {
  const { random } = roller;
  const isNew = (row: Row) => !found.some(({ name }) => name === row.name);
  return draw(roller.table(slot), random, isNew).map((row) => ({
    name: nameOf(row, random).name,
    quantity: Math.max(1, (row.quantity && rollFormula(row.quantity, random)) || usualQuantity),
    category,
    ...(row.looks && { looks: spell(row.looks, random) }),
    ...(row.effect && { effect: spell(row.effect, random) }),
    ...(row.weight !== undefined && { weight: row.weight }),
    ...(row.uuid && { uuid: row.uuid }),
  }));
}
