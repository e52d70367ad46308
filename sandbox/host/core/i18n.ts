import { applyChanges, type Data, expandObject, getProperty } from "../../common/objects.js";
import { layoutOf } from "../../samples/systems.js";
import { fetchText } from "./activity.js";
import { isV14, session } from "./session.js";
import { violation } from "./violation.js";

const LOOKS_LIKE_KEY = /^[A-Z]{3,}[A-Za-z]*(\.[\w-]+)+$/;

let translations: Data | undefined;

export async function loadTranslations(): Promise<void> {
  const { id, languages = [] } = session.manifest;
  const files = languages
    .filter(({ lang }) => lang === "en")
    .map(async ({ path }) => (await fetchText(`/modules/${id}/${path}`)) ?? violation(`${path} is missing`));
  translations = (await Promise.all(files)).reduce(
    (all, text) => applyChanges(all, expandObject(JSON.parse(text))),
    expandObject(layoutOf(session.system).translations ?? {}),
  );
}

function lookUp(key: string): string {
  const text = getProperty(translations, key);
  if (typeof text === "string") return text;
  if (!LOOKS_LIKE_KEY.test(key)) return key;
  return violation(translations ? `there is no translation for "${key}"` : `"${key}" was localized before i18nInit`);
}

export const i18n = {
  lang: "en",
  has: (key: string): boolean =>
    typeof getProperty(translations ?? violation(`"${key}" was looked for before i18nInit`), key) === "string",
  localize(key: string, data?: Data): string {
    if (data && !isV14()) violation("v13's localize takes no data: use format");
    return data ? i18n.format(key, data) : lookUp(key);
  },
  format(key: string, data: Data = {}): string {
    return lookUp(key).replace(/{([^}]+)}/g, (_, name) =>
      data[name] === undefined ? violation(`"${key}" needs a value for {${name}}`) : String(data[name]),
    );
  },
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}) =>
    new Intl.ListFormat("en", { style, type }),
  get pluralRules() {
    return new Intl.PluralRules("en");
  },
};
