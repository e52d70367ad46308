/** The same for "Sword +1", "+1 sword" and "Sword, +1", but not for "Sword -1". */
export function nameKey(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .replace(/[−–]/g, "-")
      .match(/[+-]?\d+|\p{L}+/gu) ?? [];
  return words
    .filter((word) => !["of", "the", "a"].includes(word))
    .sort()
    .join(" ");
}
