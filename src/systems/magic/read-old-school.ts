// Few old-school systems mark an item as magic, so its name and its compendium's must tell.
import type { Category } from "../../treasure/magic/categories.js";
import { amountAt, valueAt } from "../data.js";
import { englishName } from "../english-name.js";
import { categoryNamed, type MagicReading, type PackedItem, weaponCategory } from "./reading.js";

const NOT_A_THING =
  /spell|ability|abilities|talent|feature|class|skill|effect|power|edge|hindrance|money|gem|attack|property/i;
const PLUS = /(^|[\s(,])[+−-]\d/;
const MAGIC_NAME = /^(potion|scroll|wand|ring|staff|rod) of\b/i;

/** Shadowdark gives boots and gloves the armour type, so that they can be worn. */
const CLOTHING = /\b(boots|bracers|gauntlets|gloves|hat|helm|necklace|robe|cloak)\b/i;

export function readOldSchool(item: PackedItem): MagicReading | null {
  if (NOT_A_THING.test(item.type) || !isMagic(item)) return null;
  const category = categoryNamed(item) ?? gearCategory(item.type, englishName(item));
  return { category, consumable: category === "potion" || category === "scroll" };
}

function isMagic(item: PackedItem): boolean {
  const { type, system, pack = "" } = item;
  const marked = valueAt(system, "magicItem") ?? (/^(Potion|Scroll|Wand)$/.test(type) || undefined);
  if (marked !== undefined) return marked === true;
  if (PLUS.test(englishName(item)) || MAGIC_NAME.test(englishName(item))) return true;
  const packName = pack.slice(pack.indexOf(".") + 1);
  // A compendium of treasure may hold gems too, which are the things with a price.
  return /magic/i.test(packName) || (/treasure/i.test(packName) && amountAt(system, "cost") === 0);
}

function gearCategory(type: string, name: string): Category {
  if (/weapon|ammo|ammunition/i.test(type) || /^(arrows?|(crossbow )?bolts?)\b/i.test(name))
    return weaponCategory(name);
  return /armou?r|shield/i.test(type) && !CLOTHING.test(name) ? "armour" : "miscellaneous";
}
