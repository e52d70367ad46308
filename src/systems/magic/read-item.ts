import * as v from "valibot";
import { check } from "../../input.js";
import { systemFor } from "../index.js";
import { itemWorth } from "../item-worth.js";
import { readDnd5e } from "./read-dnd5e.js";
import { readOldSchool } from "./read-old-school.js";
import { readPf2e } from "./read-pf2e.js";
import type { MagicReading, PackedItem } from "./reading.js";

export interface ItemReading extends MagicReading {
  name: string;
  /** Gold pieces. */
  price?: number;
  /** Pounds. */
  weight?: number;
}

const READERS = new Map(Object.entries({ dnd5e: readDnd5e, pf2e: readPf2e }));

const itemSchema = v.looseObject({ name: v.string(), type: v.string(), pack: v.optional(v.string()) });

/** Null for an Item that is not magic treasure. */
export function readItem(systemId: string, item: PackedItem): ItemReading | null {
  check(v.string(), systemId, "systemId");
  check(itemSchema, item, "item", true);
  const reading = (READERS.get(systemId) ?? readOldSchool)(item);
  if (!reading) return null;
  const { price, weight } = itemWorth(systemFor(systemId), item);
  // Old-school games put no price on magic. What arms and armour have is that of the plain thing.
  const isPlainPrice = !READERS.has(systemId) && ["sword", "weapon", "armour"].includes(reading.category);
  return { name: item.name, ...reading, ...(price && !isPlainPrice && { price }), ...(weight && { weight }) };
}
