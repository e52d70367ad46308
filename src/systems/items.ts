import { capitalised } from "../capitalised.js";
import type { HoardItem, MagicItem } from "../treasure/hoard.js";
import { amountAt, numberAt, valueAt, withValue } from "./data.js";
import type { ActorData, GameSystem, Inventory, ItemData, NewItem } from "./system.js";

/** One of the Item Piles module's piles, chests and merchants, which are often of the characters' type. */
export const isPile = ({ flags }: ActorData) => !!valueAt(flags, "item-piles.data.enabled");

/** From the item itself, as an update wants it. */
export function quantityPath(inventory: Inventory, item: ItemData): string {
  const { quantity, coinQuantity = quantity } = inventory;
  return `system.${inventory.coinOf?.(item) ? coinQuantity : quantity}`;
}

export function withQuantity<Item extends ItemData>(inventory: Inventory, item: Item, quantity: number): Item {
  return withValue(item, quantityPath(inventory, item), quantity);
}

/** Beyond this, things that cannot be stacked arrive as one plain stack. */
const MOST_COPIES = 20;

/** So many of a real Item. None if it has no price field, as spells and features have not. */
export function copiesOf<Item extends NewItem>(inventory: Inventory, real: Item, quantity: number): NewItem[] {
  const item = inventory.adopt ? inventory.adopt(real) : real;
  if (!item || !inventory.price.some((field) => field in item.system)) return [];
  const single = inventory.unstackable?.includes(item.type) || (inventory.bundles && item.system.treasure);
  const stacks = !single && valueAt(item, quantityPath(inventory, item)) !== undefined;
  if (stacks) return [withQuantity(inventory, item, quantity)];
  return Array.from({ length: quantity > MOST_COPIES ? 0 : quantity }, () => item);
}

/** A plain item for a magic one that no compendium has. Its description is HTML. */
export function magicItem(
  inventory: Inventory,
  { name, quantity, weight = 1, price = 0 }: MagicItem,
  description = "",
): NewItem {
  return inventory.item({ name: capitalised(name), quantity, price, weight, description, kind: "magic" });
}

/** The item marked as unidentified, where the system has such a mark. */
export function disguise(inventory: Inventory, item: NewItem, looks: string): NewItem {
  const changes = Object.entries(inventory.disguise?.(item, capitalised(looks)) ?? {});
  return changes.reduce((data, [path, value]) => withValue(data, path, value), item);
}

/** The coins and gear on an actor's sheet. */
export function carriedBy(
  { inventory }: GameSystem,
  actor: ActorData,
): Pick<HoardItem, "name" | "quantity" | "coin">[] {
  if (!inventory) return [];
  const purse = Object.entries(inventory.purse?.(actor) ?? {});
  const coins = purse.map(([coin, path]) => ({ name: coin, quantity: amountAt(actor.system, path), coin }));
  const gear = [...(actor.items ?? [])]
    .filter((item) => inventory.carried.includes(item.type) && !inventory.isNatural?.(item))
    .map((item) => {
      const [coin, quantity] = [inventory.coinOf?.(item), numberAt(item, quantityPath(inventory, item)) ?? 1];
      return { name: coin ?? item.name, quantity, coin };
    });
  return [...coins, ...gear].filter(({ quantity }) => quantity > 0);
}
