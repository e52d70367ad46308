import * as v from "valibot";
import { check, numberIn } from "../../input.js";
import { CATEGORY_NAMES } from "./categories.js";

const amount = v.optional(numberIn(0, 1e12));

const itemSchema = v.object({
  name: v.string(),
  category: v.picklist(CATEGORY_NAMES),
  uuid: v.string(),
  /** As the game's data spells it: `veryRare`. */
  rarity: v.optional(v.string()),
  level: v.optional(v.number()),
  /** Gold pieces. */
  price: amount,
  /** Pounds. */
  weight: amount,
  consumable: v.optional(v.boolean()),
  /** For a template: the base items of an enchantment, or the spells of a blank scroll, each as it is then named. */
  forms: v.optional(v.array(v.object({ name: v.string(), uuid: v.string() }))),
});

/** A game system's real magic item. */
export type CatalogueItem = v.InferOutput<typeof itemSchema>;

/** One catalogue of thousands serves many hoards, so each entry is checked once. */
const passed = new WeakSet<object>();

export function checkCatalogue(input: unknown): CatalogueItem[] {
  const list = v.custom<CatalogueItem[]>(Array.isArray, "a list of magic items");
  const items = check(list, input, "items");
  for (const [index, item] of items.entries()) {
    if (passed.has(item)) continue;
    check(itemSchema, item, `items.${index}`, true);
    passed.add(item);
  }
  return items;
}
