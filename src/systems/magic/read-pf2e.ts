import type { Category } from "../../treasure/magic/categories.js";
import { amountAt, textAt } from "../data.js";
import { englishName } from "../english-name.js";
import { categoryNamed, type MagicReading, type PackedItem, weaponCategory } from "./reading.js";

const PHYSICAL = ["weapon", "armor", "shield", "consumable", "ammo", "equipment", "backpack"];
const MAGICAL = /\b(magical|arcane|divine|occult|primal|elixir)\b/;
const KINDS: Record<string, Category> = {
  potion: "potion",
  elixir: "potion",
  oil: "potion",
  scroll: "scroll",
  wand: "wand",
  ammo: "weapon",
};

export function readPf2e(item: PackedItem): MagicReading | null {
  const { type, system } = item;
  const traits = textAt(system, "traits.value");
  const rarity = textAt(system, "traits.rarity") || "common";
  const hasRunes = amountAt(system, "runes.potency") > 0;
  if (!PHYSICAL.includes(type) || !(hasRunes || MAGICAL.test(traits))) return null;
  // These belong to a story, and are never found by chance.
  if (rarity === "unique" || /\b(artifact|cursed|intelligent|tattoo)\b/.test(traits)) return null;
  return {
    category: KINDS[textAt(system, "category")] ?? categoryNamed(item) ?? gearCategory(item),
    rarity,
    level: amountAt(system, "level.value"),
    consumable: /\bconsumable\b/.test(traits),
  };
}

function gearCategory(item: PackedItem): Category {
  if (item.type === "weapon") return weaponCategory(textAt(item.system, "group") || englishName(item));
  if (item.type === "ammo") return "weapon";
  return ["armor", "shield"].includes(item.type) ? "armour" : "miscellaneous";
}
