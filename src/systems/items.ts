import { coinItem } from "../money/coins.js";
import type { HoardItem } from "../treasure/hoard.js";
import { amountAt, numberAt, withValue } from "./data.js";
import type { ActorData, GameSystem, Inventory, ItemData, NewItem } from "./system.js";

export const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** From the item itself, as an update wants it. */
export function quantityPath(inventory: Inventory, item: ItemData): string {
  const { quantity, coinQuantity = quantity } = inventory;
  return `system.${inventory.coinOf?.(item) ? coinQuantity : quantity}`;
}

export function withQuantity<Item extends ItemData>(inventory: Inventory, item: Item, quantity: number): Item {
  return withValue(item, quantityPath(inventory, item), quantity);
}

/** A plain item for a magic one that no compendium has. Its description is HTML. */
export function magicItem(inventory: Inventory, name: string, quantity: number, description = ""): NewItem {
  return inventory.item({ name: capitalised(name), quantity, price: 0, weight: 1, description, kind: "magic" });
}

/** The item marked as unidentified, or null where the system has no such mark. */
export function disguise<Item extends ItemData>(inventory: Inventory, item: Item, looks: string): Item | null {
  if (!inventory.disguise) return null;
  const changes = Object.entries(inventory.disguise(item, capitalised(looks)));
  return changes.reduce((data, [path, value]) => withValue(data, path, value), item);
}

/** The coins and gear on an actor's sheet. */
export function carriedBy({ inventory, coinage }: GameSystem, actor: ActorData): Pick<HoardItem, "name" | "plural" | "quantity">[] {
  if (!inventory) return [];
  const purse = Object.entries(inventory.purse?.(actor) ?? {});
  const coins = purse.map(([coin, path]) => coinItem(coin, amountAt(actor.system, path), coinage));
  const gear = [...(actor.items ?? [])]
    .filter(({ type }) => inventory.carried.includes(type))
    .map((item) => {
      const [coin, quantity] = [inventory.coinOf?.(item), numberAt(item, quantityPath(inventory, item)) ?? 1];
      return coin ? coinItem(coin, quantity, coinage) : { name: item.name, quantity };
    });
  return [...coins, ...gear].filter(({ quantity }) => quantity > 0);
}
