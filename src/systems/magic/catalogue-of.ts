import { itemNameKey } from "../../loot/item-names.js";
import type { CatalogueItem } from "../../treasure/magic/catalogue.js";
import { editionFirst } from "../edition.js";
import { englishName } from "../english-name.js";
import { makingFor } from "./makers.js";
import { isSpell, spellName } from "./making.js";
import { readItem } from "./read-item.js";
import type { PackedItem } from "./reading.js";

export type IndexedItem = PackedItem & { uuid: string };

/**
 * The magic treasure among a world's indexed Items. Where two have one name the first is kept, unless the other is
 * of `edition`. A template comes with every form that it takes, and is left out if it has none.
 */
export function catalogueOf(systemId: string, indexed: IndexedItem[], edition = ""): CatalogueItem[] {
  const making = makingFor(systemId);
  const items = editionFirst(indexed, edition);
  const formsOf = formFinder(systemId, items);

  const found = items.flatMap((item) => {
    const reading = readItem(systemId, item);
    const tags = reading && making.takes(item);
    const forms = tags?.flatMap(formsOf).map((form) => ({ name: finishedName(item, form), uuid: form.uuid }));
    if (!reading || forms?.length === 0) return [];
    return { ...item, entry: { ...reading, uuid: item.uuid, ...(forms && { forms }) } };
  });
  const entries: CatalogueItem[] = distinct(found).map(({ entry }) => entry);
  const scrolls = making.hasBlanks ? [] : distinct(items.filter(isSpell));
  return [
    ...entries,
    ...scrolls.map(({ name, uuid }) => ({
      name: `Scroll of ${spellName(name)}`,
      category: "scroll" as const,
      consumable: true,
      uuid,
    })),
  ];
}

/** Gives the spells or base items that have a tag. */
export function formFinder(systemId: string, items: IndexedItem[]): (tag: string) => IndexedItem[] {
  const { tagsOf } = makingFor(systemId);
  const byTag = new Map<string, IndexedItem[]>();
  for (const form of distinct(items.filter((item) => tagsOf(item).length > 0))) {
    for (const tag of tagsOf(form)) byTag.set(tag, [...(byTag.get(tag) ?? []), form]);
  }
  return (tag) => byTag.get(tag) ?? [];
}

function finishedName(template: IndexedItem, form: IndexedItem): string {
  if (!isSpell(form)) return `${template.name} (${form.name})`;
  return `${/wand/i.test(englishName(template)) ? "Wand" : "Scroll"} of ${form.name}`;
}

function distinct<Item extends IndexedItem>(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const key = itemNameKey(englishName(item));
    return !seen.has(key) && seen.add(key);
  });
}
