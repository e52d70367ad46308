// A method's dice say that there is magic. This says what it is: from the GM's table, the catalogue, or our own table.
import { rollFormula } from "../../dice/formula.js";
import type { Roller } from "../../dice/roller.js";
import { type Coinage, COINAGES, goldWorth, priceUnit } from "../../money/coinage.js";
import { rememberedFor } from "../../remembered.js";
import { draw, flatten } from "../../tables/draw.js";
import { nameOf, spell } from "../../tables/pattern.js";
import type { Row } from "../../tables/rows.js";
import type { MagicItem } from "../hoard.js";
import type { Owner } from "../owner.js";
import { type Party, wealthOf } from "../pace/index.js";
import type { Grade } from "../pace/wealth.js";
import type { CatalogueItem } from "./catalogue.js";
import { type Category, CATEGORY_NAMES, isExpendable, oddsOfCategory } from "./categories.js";
import { looksOfReal } from "./looks.js";
import { roughWorth, worthAtDepth } from "./worth.js";

/** One magic result, before it is any thing in particular. */
export interface MagicFind {
  /** Any category when absent. */
  categories?: readonly Category[];
  /** A potion or scroll is 1d6 of them. */
  expendables?: boolean;
  /** A dungeon level, or Hit Dice. What is too fine for it is passed over while there is anything else. */
  depth?: number;
  /** In the smallest coin. What is dearer, or has no price, is never found. */
  valueCap?: number;
}

export interface MagicRules extends Party {
  coinage?: Coinage;
  owner?: Owner;
}

/** What could be found in one category, and how to draw from it. */
interface Shelf {
  category: Category;
  real: boolean;
  take(): MagicItem[];
}

/** It avoids what is already `found`. A find that nothing fits gives nothing. */
export function findMagic(finds: MagicFind[], rules: MagicRules, roller: Roller, found: MagicItem[] = []): MagicItem[] {
  const { random } = roller;
  const grades = finds.length > 0 ? wealthOf(rules)?.grades : undefined;
  const items: MagicItem[] = [];
  for (const find of finds) {
    const known = new Set([...found, ...items].map(({ name }) => name));
    const shelvesOf = (grade?: Grade) =>
      (find.categories ?? CATEGORY_NAMES).flatMap((category) => {
        return shelfOf(category, { ...find, grade, known, coinage: rules.coinage ?? COINAGES.standard }, roller) ?? [];
      });
    const graded = grades ? shelvesOf(random.pickWeighted(grades, ({ odds }) => odds)) : [];
    // A grade is drawn first, so the category gives way where the game has no such item of that grade.
    const real = graded.filter((shelf) => shelf.real);
    const shelves = real.length > 0 ? real : graded.length > 0 ? graded : shelvesOf();
    if (shelves.length === 0) continue;

    const themes = rules.owner?.treasureThemes;
    const { category, take } = random.pickWeighted(shelves, (one) => oddsOfCategory(one.category, !!grades, themes));
    const times = find.expendables && isExpendable(category) ? random.roll(6) : 1;
    for (const item of take()) {
      const quantity = item.quantity > 1 ? item.quantity : times;
      if (find.valueCap === undefined) items.push({ ...item, quantity });
      else if (item.price && item.price <= find.valueCap) {
        const { valueCap } = find;
        items.push({ ...item, valueCap, quantity: Math.min(quantity, Math.floor(valueCap / item.price)) });
      }
    }
  }
  return items;
}

type Search = MagicFind & { grade: Grade | undefined; known: Set<string>; coinage: Coinage };

function shelfOf(category: Category, search: Search, roller: Roller): Shelf | undefined {
  const { grade, valueCap, coinage } = search;
  const slot = `magic-${category}` as const;
  const isGms = slot in roller.tables;
  const affordable = (unit: number) => (one: Row | CatalogueItem) =>
    valueCap === undefined || (!!one.price && roughWorth(one) * unit <= valueCap);

  const stocked = isGms ? [] : (roller.items ?? []).filter((item) => item.category === category);
  const usable = stocked.filter((item) => (grade?.has(item) ?? true) && (valueCap === undefined || item.price));
  if (usable.length > 0) {
    const items = usable.filter(affordable(goldWorth(coinage)));
    const take = () => [realItem(roller.random.pick(preferred(items, search)), coinage, roller)];
    return items.length > 0 ? { category, real: true, take } : undefined;
  }

  const ofGrade = (row: Row) => {
    const [above, most] = grade?.worth ?? [];
    const suits = roughWorth(row) > (above ?? 0) && roughWorth(row) <= (most ?? Infinity);
    return isGms || (suits && (grade?.consumable ?? isExpendable(category)) === isExpendable(category));
  };
  const rows = flattened(roller.table(slot))
    .filter(ofGrade)
    .filter(affordable(priceUnit(coinage)));
  function take(): MagicItem[] {
    // Under no cap, a GM's table is drawn from as it stands, with its overlaps and its blank rows.
    const table = isGms && valueCap === undefined ? roller.table(slot) : preferred(rows, search);
    return drawMagic(table, category, roller, coinage, search.known).map((drawn) => {
      const discount = isGms ? undefined : grade?.discount;
      const item = discount && drawn.price ? { ...drawn, price: Math.round(drawn.price * discount) } : drawn;
      const twin = stocked.find(({ name, forms }) => !forms && name.toLowerCase() === item.name.toLowerCase());
      return twin ? { ...item, uuid: twin.uuid } : roller.items && !isGms ? { ...item, standIn: true } : item;
    });
  }
  return rows.length > 0 ? { category, real: isGms, take } : undefined;
}

const flattened = rememberedFor(flatten);

function preferred<Thing extends Row | CatalogueItem>(things: Thing[], { grade, depth, known }: Search): Thing[] {
  const narrowed = (list: Thing[], test: (thing: Thing) => boolean) => (list.some(test) ? list.filter(test) : list);
  const most = grade || depth === undefined ? Infinity : worthAtDepth(depth);
  const shallow = narrowed(things, (thing) => roughWorth(thing) <= most);
  return narrowed(shallow, ({ name = "" }) => !known.has(name));
}

function realItem(item: CatalogueItem, coinage: Coinage, { random }: Roller): MagicItem {
  const { category, uuid, rarity, level, price, weight, forms } = item;
  const form = forms?.length ? random.pick(forms) : undefined;
  const { name } = form ?? item;
  return {
    name,
    quantity: 1,
    category,
    looks: looksOfReal({ name, category }, random),
    uuid,
    ...(form && { formUuid: form.uuid }),
    ...(rarity && { rarity }),
    ...(level !== undefined && { level }),
    ...(price && { price: Math.round(price * goldWorth(coinage)) }),
    ...(weight !== undefined && { weight }),
  };
}

/** One draw from a table of magic items, passing over the names that are `known` already. */
export function drawMagic(
  table: Row[],
  category: string,
  { random }: Roller,
  coinage: Coinage,
  known = new Set<string>(),
): MagicItem[] {
  return draw(table, random, ({ name = "" }) => !known.has(name)).map((row) => ({
    name: nameOf(row, random).name,
    quantity: Math.max(1, (row.quantity && rollFormula(row.quantity, random)) || 1),
    category,
    ...(row.looks && { looks: spell(row.looks, random) }),
    ...(row.effect && { effect: spell(row.effect, random) }),
    ...(row.weight !== undefined && { weight: row.weight }),
    ...(row.price && { price: Math.round(roughWorth(row) * priceUnit(coinage)) }),
    ...(row.uuid && { uuid: row.uuid }),
  }));
}
