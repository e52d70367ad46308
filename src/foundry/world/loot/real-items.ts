import * as v from "valibot";
import { itemNameKey as nameKey } from "../../../loot/item-names.js";
import { copiesOf, disguise, magicItem } from "../../../systems/items.js";
import type { Inventory, NewItem } from "../../../systems/system.js";
import type { MagicItem } from "../../../treasure/hoard.js";
import { magicSchema } from "../../../treasure/schema.js";
import { documentAt } from "../../common/documents.js";
import { literal } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { flagRecord } from "../../records/record.js";

/** What a plain stand-in really is. No sheet shows a flag, and it goes wherever the item goes. */
export const natureFlag = flagRecord({ key: "magic", version: 1, schema: v.omit(magicSchema, ["quantity"]) });

/** None where the Item is gone or is nothing to carry. */
export async function realItems(inventory: Inventory, uuid: string | undefined, quantity: number): Promise<NewItem[]> {
  const item = uuid && (await documentAt(uuid));
  if (!(item instanceof Item)) return [];
  const { name, type, img, system, effects, flags } = item.toObject();
  const _stats = { compendiumSource: item.pack ? item.uuid : null };
  return copiesOf(inventory, { name, type, img, system: { ...system }, effects, flags, _stats }, quantity);
}

/** Where the system cannot hide what an item is, the sheet gets a stand-in that only says how it looks. */
export async function magicItems(inventory: Inventory, magic: MagicItem, identified: boolean): Promise<NewItem[]> {
  const { effect, looks = t("Treasure.Unidentified") } = magic;
  if (!identified && !inventory.disguise) {
    return [Object.assign(magicItem(inventory, { ...magic, name: looks }), { flags: natureFlag.flags(magic) })];
  }
  const items = (await matchFor(inventory, magic)) ?? [
    magicItem(inventory, magic, effect && `<p>${literal(effect)}</p>`),
  ];
  return identified ? items : items.map((item) => disguise(inventory, item, looks));
}

async function matchFor(inventory: Inventory, { name, quantity, uuid }: MagicItem): Promise<NewItem[] | undefined> {
  const key = nameKey(name);
  const uuids = [uuid];
  // Some systems ship their items in a module, so every Item compendium counts, the system's own first.
  const packs = game.packs.filter(({ documentName }) => documentName === "Item");
  const isOwn = ({ metadata }: (typeof packs)[number]) => Number(metadata.packageType === "system");
  for (const pack of packs.sort((a, b) => isOwn(b) - isOwn(a))) {
    for (const entry of await pack.getIndex()) if (nameKey(entry.name ?? "") === key) uuids.push(entry.uuid);
  }
  for (const candidate of uuids) {
    const items = await realItems(inventory, candidate, quantity);
    if (items.length > 0) return items;
  }
  return undefined;
}
