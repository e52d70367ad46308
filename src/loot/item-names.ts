/** Our old-school words, as today's compendia spell them. */
const TODAYS_WORDS: [RegExp, string][] = [
  [/\barmour\b/, "armor"],
  [/\bplate mail\b/, "plate armor"],
  [/\bchainmail\b/, "chain mail"],
  [/\blongsword\b/, "sword"],
];

/** The same for "Sword +1", "+1 sword" and "Longsword, +1", but not for "Sword -1". */
export function itemNameKey(name: string): string {
  const plain = name.toLowerCase().replace(/['’]/g, "").replace(/[−–]/g, "-");
  const words = TODAYS_WORDS.reduce((text, [ours, theirs]) => text.replace(ours, theirs), plain).match(
    /[+-]?\d+|\p{L}+/gu,
  );
  return (words ?? [])
    .filter((word) => !["of", "the", "a"].includes(word))
    .sort()
    .join(" ");
}
