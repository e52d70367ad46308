/** The text under `HOARDWRIGHT.<key>`. It is not ready during `init`, and it does not escape `data`. */
export function t(key: string, data?: Record<string, string | number>): string {
  const texts = Object.entries(data ?? {}).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`HOARDWRIGHT.${key}`, Object.fromEntries(texts));
}

/** Picks `<key>.One` or `<key>.Other`, and fills in `{count}`. */
export function tCount(key: string, count: number, data?: Record<string, string | number>): string {
  return t(`${key}.${count === 1 ? "One" : "Other"}`, { count: count.toLocaleString(game.i18n.lang), ...data });
}

/** "a, b and c" */
export function listInWords(items: string[]): string {
  return game.i18n.getListFormatter().format(items);
}
