import { remembered } from "../../remembered.js";

const PLURAL_KEYS = { zero: "Zero", one: "One", two: "Two", few: "Few", many: "Many", other: "Other" };
const pluralRules = remembered((language) => new Intl.PluralRules(language));

/** The text under `HOARDWRIGHT.<key>`. It is not ready during `init`, and it does not escape `data`. */
export function t(key: string, data?: Record<string, string | number>): string {
  const texts = Object.entries(data ?? {}).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`HOARDWRIGHT.${key}`, Object.fromEntries(texts));
}

export function hasText(key: string): boolean {
  return game.i18n.has(`HOARDWRIGHT.${key}`);
}

/** Picks `<key>.One`, `.Other`, or the `.Few` and `.Many` of other languages, and fills in `{count}`. */
export function tCount(key: string, count: number, data?: Record<string, string | number>): string {
  const form = `${key}.${PLURAL_KEYS[pluralRules(game.i18n.lang).select(count)]}`;
  return t(hasText(form) ? form : `${key}.Other`, {
    count: count.toLocaleString(game.i18n.lang),
    ...data,
  });
}

/** "a, b and c" */
export function listInWords(items: string[]): string {
  return game.i18n.getListFormatter().format(items);
}
