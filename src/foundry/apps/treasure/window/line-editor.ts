// The editor of one line of a hoard: a lot, which has a row for each thing in it, or a magic item.
import { parseMoney } from "../../../../money/parse.js";
import { replaceLot } from "../../../../treasure/edit.js";
import type { Hoard, HoardItem, MagicItem } from "../../../../treasure/hoard.js";
import { t } from "../../../common/i18n.js";
import { number } from "../../../records/options.js";
import { money } from "../../../world/treasure/amounts.js";
import { type Problems, readField } from "../../forms/fields.js";

type Cells = Record<string, string>;

const QUANTITY = number(1, 0, 1_000_000_000);
const WEIGHT = number(0, 0, 1_000_000, 0.01);

/** Lines are numbered through the lots and on through the magic. */
export function lineAt({ lots, magic }: Hoard, line: number) {
  return { lot: lots[line], item: magic[line - lots.length], place: line - lots.length };
}

/** Where a line is once another has been edited, which may have taken that one out. */
export function lineAfterEdit(before: Hoard, after: Hoard, line: number): number {
  const { lot, item } = lineAt(before, line);
  if (item) return after.lots.length + after.magic.indexOf(item);
  return after.lots.findIndex(({ kind }) => kind === lot?.kind);
}

export function editorRowsOf(hoard: Hoard, line: number): Cells[] {
  const { lot, item } = lineAt(hoard, line);
  if (!item) return lot?.items.map((thing) => cellsOf(thing, hoard)) ?? [];
  const { quantity, name, looks = "", effect = "" } = item;
  return [{ quantity: String(quantity), name, looks, effect }];
}

export const blankRow = (): Cells => ({ quantity: "1", name: "", price: "", weight: "0" });

function cellsOf({ name, plural = name, quantity, unitValue, weight }: HoardItem, { coinage }: Hoard): Cells {
  return {
    quantity: String(quantity),
    name: quantity === 1 ? name : plural,
    price: unitValue === null ? "" : money(unitValue, coinage),
    weight: String(Number(weight.toFixed(2))),
  };
}

/** A row with no name, or a quantity of 0, is taken out. */
export function withRows(hoard: Hoard, line: number, rows: Cells[], problems: Problems): Hoard {
  const { lot, item, place } = lineAt(hoard, line);
  const kept = rows.flatMap((cells, row) => {
    const name = cells.name?.trim();
    const quantity = name ? readField(`edit.${row}.quantity`, QUANTITY, cells.quantity, problems) : 0;
    return name && quantity > 0 ? { cells, row, name, quantity } : [];
  });
  if (!lot) {
    const edited = kept.map(({ cells, name, quantity }): MagicItem => {
      const [looks, effect] = [cells.looks, cells.effect].map((text) => text?.trim() || undefined);
      // Renamed, it is no longer that Item, nor worth what that one was.
      const { category, weight, among } = item ?? {};
      return { ...(name === item?.name ? item : { category, weight, among }), name, quantity, looks, effect };
    });
    return { ...hoard, magic: hoard.magic.toSpliced(place, 1, ...edited) };
  }

  const items = kept.map(({ cells, row, name, quantity }): HoardItem => {
    const price = cells.price?.trim();
    const unitValue = price ? parseMoney(price, hoard.coinage) : null;
    if (price && unitValue === null) {
      problems.set(`edit.${row}.price`, t("Treasure.Errors.Price", { example: money(1250, hoard.coinage) }));
    }
    const old = lot.items[row];
    const shown = old && cellsOf(old, hoard);
    const typedWeight = () => readField(`edit.${row}.weight`, WEIGHT, cells.weight?.trim() || 0, problems);
    const weight = old && shown?.weight === cells.weight ? old.weight : typedWeight();
    // Renamed, it is no longer that Item; renamed or repriced, it is no longer that coin.
    const same = old && shown?.name === name && (!old.coin || old.unitValue === unitValue);
    return { ...(same ? old : { name }), quantity, unitValue, weight };
  });
  return replaceLot(hoard, { kind: lot.kind, items });
}
