import { nameKey } from "../../loot/item-names.js";
import { numberAt } from "../../systems/data.js";
import { disguise, magicItem, quantityPath, withQuantity } from "../../systems/items.js";
import type { Inventory, NewItem } from "../../systems/system.js";
import type { MagicItem } from "../../treasure/hoard.js";
import { literal } from "../html.js";
import { t } from "../i18n.js";

/** A copy of an Item, if that is a thing to carry: spells and features have no quantity. */
export async function realItem(inventory: Inventory, uuid: string | undefined, quantity: number) {
  const item = uuid && (await fromUuid(uuid));
  if (!(item instanceof Item) || numberAt(item, quantityPath(inventory, item)) === undefined) return undefined;
  const { name, type, img, system, effects, flags } = item.toObject();
  const _stats = { compendiumSource: item.pack ? item.uuid : null };
  return withQuantity(inventory, { name, type, img, system: { ...system }, effects, flags, _stats }, quantity);
}

/** Where the system cannot hide what an item is, the sheet gets a plain one that only says how it looks. */
export async function itemForMagic(inventory: Inventory, magic: MagicItem, identified: boolean): Promise<NewItem> {
  const { name, quantity, effect, looks = t("Treasure.Unidentified") } = magic;
  const item =
    (await matchFor(inventory, magic)) ?? magicItem(inventory, name, quantity, effect && `<p>${literal(effect)}</p>`);
  return identified ? item : (disguise(inventory, item, looks) ?? magicItem(inventory, looks, quantity));
}

async function matchFor(inventory: Inventory, { name, quantity, uuid }: MagicItem): Promise<NewItem | undefined> {
  const key = nameKey(name);
  const uuids = [uuid];
  // Some systems ship their items in a module, so those compendia count too, after the system's own.
  const packs = game.packs.filter(({ documentName }) => documentName === "Item");
  const isOwn = ({ metadata }: (typeof packs)[number]) => Number(metadata.packageType === "system");
  for (const pack of packs.sort((a, b) => isOwn(b) - isOwn(a))) {
    for (const entry of await pack.getIndex()) if (nameKey(entry.name ?? "") === key) uuids.push(entry.uuid);
  }
  for (const candidate of uuids) {
    const item = await realItem(inventory, candidate, quantity);
    if (item) return item;
  }
  return undefined;
}
