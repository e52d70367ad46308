import { templatePath } from "./identity.js";
import { loadTemplate } from "./templates.js";

/** Our own opening bracket. Users' text cannot spell it, because escaping turns their `&` into `&amp;`. */
const OUR_BRACKET = "&#91;";

/** Foundry's enrichers all match a letter or bracket next to `[`; this invisible character parts them. */
const WORD_JOINER = "\u2060";

/** Renders HTML for a page, card or table. Only `link` and markers stay live in it; all other text stays text. */
export async function renderStored(template: string, data: object): Promise<string> {
  await loadTemplate(template);
  return disarm(await foundry.applications.handlebars.renderTemplate(templatePath(template), { ...data }));
}

/** Plain text as HTML that shows exactly that text. */
export function literal(text: string): string {
  return disarm(foundry.utils.escapeHTML(text));
}

export function paragraph(text: string): string {
  return `<p>${literal(text)}</p>`;
}

/** Stored text as it was typed, for where no enricher will see it. */
export function asTyped(text: string): string {
  return text.replaceAll(WORD_JOINER, "");
}

/** The words in some HTML, a line for each paragraph. */
export function linesOf(html: string): string[] {
  const broken = html.replace(/\s+/g, " ").replace(/<\/?(?:br|p|li|div|tr|h\d)\b/gi, "\n$&");
  const { textContent } = new DOMParser().parseFromString(broken, "text/html").body;
  return asTyped(textContent)
    .split("\n")
    .flatMap((line) => line.trim() || []);
}

/** A content link, for the data of `renderStored`. */
export function link(uuid: string, label: string): Handlebars.SafeString {
  return enricherTag("UUID", uuid, label);
}

export function enricherTag(tag: string, target: string, label: string): Handlebars.SafeString {
  const { escapeHTML } = foundry.utils;
  const safeLabel = escapeHTML(label).replaceAll("{", "(").replaceAll("}", ")");
  return new Handlebars.SafeString(`@${tag}${OUR_BRACKET}${escapeHTML(target)}]{${safeLabel}}`);
}

/** Our own words with an inline roll in them, for the data of `renderStored`. Never a user's text. */
export function liveText(words: string): Handlebars.SafeString {
  return new Handlebars.SafeString(foundry.utils.escapeHTML(words).replaceAll("[", OUR_BRACKET));
}

function disarm(html: string): string {
  return html.replaceAll("[", `${WORD_JOINER}[`).replaceAll(OUR_BRACKET, "[");
}

/** A draw puts the table's and the row's names into a card, where `[[1d6]]` or `@UUID[x]` would come alive. */
export const inertName = (name: string) => name.replace(/(?<=[\w[])\[/g, `${WORD_JOINER}[`);
