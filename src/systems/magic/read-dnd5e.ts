import type { Category } from "../../treasure/magic/categories.js";
import { textAt } from "../data.js";
import { englishName } from "../english-name.js";
import { categoryNamed, type MagicReading, type PackedItem, weaponCategory } from "./reading.js";

const KINDS: Record<string, Category> = {
  potion: "potion",
  scroll: "scroll",
  ring: "ring",
  wand: "wand",
  rod: "wand",
  ammo: "weapon",
};
const ARMOURS = ["light", "medium", "heavy", "shield"];

/** Enchantments that are known as swords, whatever else they may be put on. */
const SWORDS = /flame tongue|frost brand|defender|avenger|slayer|stealer/i;

export function readDnd5e(item: PackedItem): MagicReading | null {
  const { type, system } = item;
  const rarity = textAt(system, "rarity");
  const kind = textAt(system, "type.value");
  // Mundane gear may be marked as common.
  if (!rarity || (rarity === "common" && !KINDS[kind] && !textAt(system, "properties").includes("mgc"))) return null;
  const category = KINDS[kind] ?? categoryNamed(item) ?? gearCategory(item, kind);
  return { category, rarity, consumable: type === "consumable" && ["potion", "scroll", "ammo"].includes(kind) };
}

function gearCategory(item: PackedItem, kind: string): Category {
  const [name, base] = [englishName(item), textAt(item.system, "type.baseItem")];
  if (item.type === "weapon") return !base && SWORDS.test(name) ? "sword" : weaponCategory(base || name);
  const isArmour = ARMOURS.includes(kind) ? !/^helm/i.test(name) : !kind && /armou?r|plate|chain/i.test(name);
  return item.type === "equipment" && isArmour ? "armour" : "miscellaneous";
}
