import Handlebars from "handlebars";
import type { Data } from "../../common/objects.js";
import { fetchText } from "./activity.js";
import { i18n } from "./i18n.js";
import { violation } from "./violation.js";

type Options = Handlebars.HelperOptions;

const { escapeExpression, SafeString } = Handlebars;

function selectOptions(choices: Data | unknown[], { hash }: Options) {
  if ("nameAttr" in hash) violation("selectOptions has no nameAttr in v14: use valueAttr");
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const details = (typeof choice === "object" ? choice : { [labelAttr]: choice }) as Data;
    const label = String(details[labelAttr]);
    return {
      ...details,
      value: String(details[valueAttr] ?? key),
      label: localize ? i18n.localize(label) : label,
    } as Data & { value: string; label: string };
  });
  if (hash.sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (blank != null) options.unshift({ value: "", label: localize ? i18n.localize(blank) : blank });
  const markup = [...new Set(options.map(({ group }) => group))].map((group) => {
    const inner = options
      .filter((option) => option.group === group)
      .map(({ value, label, disabled, selected: marked }) => {
        const state = `${marked || chosen.includes(value) ? " selected" : ""}${disabled ? " disabled" : ""}`;
        return `<option value="${escapeExpression(value)}"${state}>${escapeExpression(label)}</option>`;
      })
      .join("");
    return group
      ? `<optgroup label="${escapeExpression(localize ? i18n.localize(String(group)) : String(group))}">${inner}</optgroup>`
      : inner;
  });
  return new SafeString(markup.join(""));
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Options) =>
    key == null
      ? violation("{{localize}} was given no key")
      : Object.keys(hash).length > 0
        ? i18n.format(String(key), hash)
        : i18n.localize(String(key)),
  selectOptions,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Options) => hash,
  numberFormat: (value: unknown, { hash: { decimals = 0, sign } }: Options) =>
    Number(value).toLocaleString("en", {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      signDisplay: sign ? "always" : "auto",
    }),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  helperMissing: (...args: unknown[]) => {
    const { name, hash } = args.at(-1) as Options & { name: string };
    return args.length > 1 || Object.keys(hash).length > 0
      ? violation(`there is no Handlebars helper "${name}"`)
      : undefined;
  },
} as unknown as Handlebars.HelperDeclareSpec);

/** A helper wins over a context field of its name, and Foundry, systems and modules all add helpers. */
export function shadowFields(): void {
  for (const name of ["range", "size", "link"])
    Handlebars.registerHelper(name, () => violation(`a helper may shadow {{${name}}}: write {{this.${name}}}`));
}

/** A loaded template is also a partial, under its path or the given id. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  if (!(id in Handlebars.partials)) {
    const text = (await fetchText(`/${path}`)) ?? violation(`there is no template at "${path}"`);
    Handlebars.registerPartial(id, Handlebars.compile(text, { preventIndent: true }));
  }
  return Handlebars.partials[id] as Handlebars.TemplateDelegate;
}

export function loadTemplates(paths: string[] | Record<string, string>) {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
