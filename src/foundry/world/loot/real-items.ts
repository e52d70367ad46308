// Turns what a hoard names into the game system's own Items.
import { hashText } from "../../../dice/random.js";
import { LIMITS } from "../../../input.js";
import { itemNameKey } from "../../../loot/item-names.js";
import { textAt } from "../../../systems/data.js";
import { englishName } from "../../../systems/english-name.js";
import { copiesOf, disguise, magicItem } from "../../../systems/items.js";
import { formFinder, type IndexedItem } from "../../../systems/magic/catalogue-of.js";
import { asArcaneDevice, powerNameOf, readDevice } from "../../../systems/magic/device.js";
import { makingFor } from "../../../systems/magic/makers.js";
import { isSpell, type SourceItem, spellName } from "../../../systems/magic/making.js";
import { readItem } from "../../../systems/magic/read-item.js";
import type { Inventory, NewItem } from "../../../systems/system.js";
import type { MagicItem } from "../../../treasure/hoard.js";
import { documentAt } from "../../common/documents.js";
import { link, paragraph } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { natureFlag } from "../../records/loot/nature.js";
import { indexedItems, itemPacks } from "./catalogue.js";

const MOST_DEVICES = 100;

interface Named {
  name: string;
  quantity: number;
  uuid?: string;
  formUuid?: string;
}

/** None where the Item is gone, or is nothing to carry. A spell becomes a scroll, and a template is finished. */
export async function realItems(inventory: Inventory, { uuid, formUuid, quantity }: Named): Promise<NewItem[]> {
  const source = await sourceAt(uuid);
  const item = source && (isSpell(source) ? await scrollOf(inventory, source) : await finished(source, formUuid));
  if (!source || !item) return [];
  const contents = await contentsOf(inventory, source.uuid);
  return copiesOf(inventory, loose(inventory, item), quantity).map((copy) => ({ ...copy, contents }));
}

/** Where the system cannot hide what an item is, the sheet gets a stand-in that only says how it looks. */
export async function magicItems(inventory: Inventory, magic: MagicItem, identified: boolean): Promise<NewItem[]> {
  const { looks = t("Treasure.Unidentified") } = magic;
  if (!identified && !inventory.disguise) {
    return [
      Object.assign(magicItem(inventory, { ...magic, name: looks, price: 0 }), { flags: natureFlag.flags(magic) }),
    ];
  }
  const items = (await deviceFor(inventory, magic)) ?? (await matchFor(inventory, magic)) ?? [plain(inventory, magic)];
  return identified ? items : items.map((item) => disguise(inventory, item, looks));
}

function plain(inventory: Inventory, magic: MagicItem): NewItem {
  return magicItem(inventory, magic, magic.effect && paragraph(magic.effect));
}

/** Some systems ship their items in a module, so every Item compendium counts. */
async function named(name: string): Promise<IndexedItem[]> {
  const key = itemNameKey(name);
  const items = await indexedItems(itemPacks());
  return items.filter((item) => itemNameKey(englishName(item)) === key || itemNameKey(item.name) === key);
}

async function matchFor(inventory: Inventory, magic: MagicItem): Promise<NewItem[] | undefined> {
  const linked = await realItems(inventory, magic);
  if (linked.length > 0) return linked;
  for (const { uuid } of (await named(magic.name)).filter((item) => !isSpell(item))) {
    const items = await realItems(inventory, { ...magic, uuid });
    if (items.length > 0) return items;
  }
  return undefined;
}

/** Each device is an item of its own, because each has its own points. */
async function deviceFor(inventory: Inventory, magic: MagicItem): Promise<NewItem[] | undefined> {
  const device = inventory.arcaneDevices && readDevice(magic);
  if (!device) return undefined;
  const linked = await sourceAt(magic.uuid);
  if (linked && linked.type !== "power") return undefined;
  const match = device.power && (await named(powerNameOf(device.power))).find(({ type }) => type === "power");
  const power = linked ?? (match ? await sourceAt(match.uuid) : undefined);
  const item = asArcaneDevice(plain(inventory, { ...magic, quantity: 1 }), device, power && loose(inventory, power));
  return Array.from({ length: Math.min(magic.quantity, MOST_DEVICES) }, () => item);
}

async function finished(item: SourceItem, formUuid?: string): Promise<NewItem | undefined> {
  const making = makingFor(game.system.id);
  const tags = making.takes(item);
  if (!tags) return item;
  const form = (await sourceAt(formUuid)) ?? (await anyForm(item, tags));
  return form && making.finish(item, form);
}

/** A table's row can point at a bare template. */
async function anyForm({ uuid }: SourceItem, tags: string[]): Promise<SourceItem | undefined> {
  const forms = tags.flatMap(formFinder(game.system.id, await indexedItems(itemPacks())));
  return sourceAt(forms[(hashText(uuid) >>> 0) % forms.length]?.uuid);
}

async function scrollOf(inventory: Inventory, spell: SourceItem): Promise<NewItem> {
  const making = makingFor(game.system.id);
  const [tag = ""] = making.tagsOf(spell);
  const isBlank = (item: IndexedItem) =>
    making.takes(item)?.includes(tag) && readItem(game.system.id, item)?.category === "scroll";
  const blank = making.hasBlanks && (await sourceAt((await indexedItems(itemPacks())).find(isBlank)?.uuid));
  if (blank) return making.finish(blank, spell);
  const scroll = { name: t("Loot.Scroll", { spell: spellName(spell.name) }), quantity: 1, weight: 0.1 };
  return making.scroll?.(spell) ?? magicItem(inventory, scroll, `<p>${link(spell.uuid, spell.name).toString()}</p>`);
}

/** What lies in a container is stored beside it, in its compendium, the sidebar or an actor's sheet. */
async function contentsOf(inventory: Inventory, uuid: string, depth = 0): Promise<NewItem[]> {
  const holder = await documentAt(uuid);
  if (!inventory.container || !(holder instanceof Item) || depth >= LIMITS.nesting) return [];
  const pack = itemPacks().filter(({ collection }) => collection === holder.pack);
  const beside = holder.parent?.items.contents ?? (pack.length > 0 ? await indexedItems(pack) : game.items.contents);
  const contents = [];
  for (const entry of beside.filter(({ system }) => textAt(system, inventory.container ?? "") === holder.id)) {
    const source = await sourceAt(entry.uuid);
    const item = source && (inventory.adopt ? inventory.adopt(loose(inventory, source)) : loose(inventory, source));
    if (item) contents.push({ ...item, contents: await contentsOf(inventory, entry.uuid, depth + 1) });
  }
  return contents;
}

async function sourceAt(uuid: string | undefined): Promise<SourceItem | undefined> {
  const item = uuid && (await documentAt(uuid));
  if (!(item instanceof Item)) return undefined;
  const { name, type, img, system, effects, flags } = item.toObject();
  const _stats = { compendiumSource: item.pack ? item.uuid : null };
  const source = { uuid: item.uuid, name, type, img, system: { ...system }, effects, flags, _stats };
  return source;
}

/** Ready to be created: without its address, and out of any container that it lay in. */
function loose({ container }: Inventory, { uuid: _uuid, ...item }: NewItem & { uuid?: string }): NewItem {
  // The field is left out, because systems differ on whether "none" is null or empty.
  return { ...item, system: Object.fromEntries(Object.entries(item.system).filter(([key]) => key !== container)) };
}
