export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function sum(numbers: readonly number[]): number {
  return sumOf(numbers, (number) => number);
}
