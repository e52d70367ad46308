import { groupBy } from "../group.js";
import { sumOf } from "../sum.js";
import type { HoardItem, Lot } from "./hoard.js";

/** A lot of these items, with like things stacked. It is unpriced while none of them has a price. */
export function lotOf(kind: string, items: readonly HoardItem[]): Lot {
  const stacks: HoardItem[] = [];
  for (const item of items) {
    const stack = stacks.find((other) => alike(item, other));
    if (stack) stack.quantity += item.quantity;
    else stacks.push({ ...item });
  }
  return {
    kind,
    value: stacks.every(({ unitValue }) => unitValue === null) ? null : valueOfItems(stacks),
    items: stacks,
  };
}

/** One lot of each kind. */
export function mergeLots(lots: readonly Lot[]): Lot[] {
  const merged = ([kind, ofKind]: [string, Lot[]]) =>
    (ofKind.length === 1 && ofKind[0]) ||
    lotOf(
      kind,
      ofKind.flatMap(({ items }) => items),
    );
  return [...groupBy(lots, ({ kind }) => kind)].map(merged).filter(({ items }) => items.length > 0);
}

function alike(a: HoardItem, b: HoardItem): boolean {
  return a.name === b.name && a.unitValue === b.unitValue && a.coin === b.coin && a.uuid === b.uuid;
}

export function valueOfItems(items: readonly HoardItem[]): number {
  return sumOf(items, ({ quantity, unitValue }) => quantity * (unitValue ?? 0));
}

export function valueOfLots(lots: readonly Lot[]): number {
  return sumOf(lots, (lot) => lot.value ?? 0);
}
