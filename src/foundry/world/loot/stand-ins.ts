import { amountAt } from "../../../systems/data.js";
import { quantityPath } from "../../../systems/items.js";
import type { MagicItem } from "../../../treasure/hoard.js";
import { natureFlag } from "../../records/loot/nature.js";
import { systemAsSet } from "./holders.js";

/** The unidentified loot that an actor carries, and what it really is. */
export function standInsOn(actor: Actor.Implementation): { id: string; name: string; magic: MagicItem }[] {
  const { inventory } = systemAsSet();
  return actor.items.contents.flatMap((item) => {
    const nature = natureFlag.read(item);
    const quantity = inventory ? amountAt(item, quantityPath(inventory, item)) : 0;
    return item.id && nature && quantity > 0 ? { id: item.id, name: item.name, magic: { ...nature, quantity } } : [];
  });
}
