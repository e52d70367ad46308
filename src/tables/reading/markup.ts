// What Foundry and other modules put in a table's text, as the plain words that a GM would have typed.

const LONGEST = 10_000;
const LONGEST_LINE = 2_000;

const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  rsquo: "’",
  ndash: "–",
  mdash: "—",
  times: "×",
};
const BOLD_TITLE = /^((?: |<p\b[^<>]*>)*<(b|strong)>[^<]*)(?:(?<=[.:] ?)<\/\2>|<\/\2> ?(?:[.:–—]|- |(?=\p{Lu})))/u;

/** The words in a description, a line for each paragraph. With `titled`, bold words at its start are a line too. */
export function linesOfHtml(html: string, titled: boolean): string[] {
  return html
    .slice(0, LONGEST)
    .replace(/\s+/g, " ")
    .replace(BOLD_TITLE, titled ? "$1\n" : "$&")
    .replace(/<\/?(?:br|p|li|div|tr|h\d)\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (entity, code?: string, name = "") =>
      code ? String.fromCodePoint(Number(`0${code}`)) : Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity,
    )
    .split("\n");
}

export interface Link {
  uuid: string;
  label: string;
}

const DOCUMENTS = /^(?:UUID|Compendium|Item|Actor|RollTable)$/;
const LINK = /@(\w+)\[([^[\]]+)\](?:\{([^{}]*)\})?/g;
const INLINE_ROLL = /\[\[ ?(?:\/\w+ )?([^[\]#]*)(?:#[^[\]]*|\[[^[\]]*\])?\]\](?:\{[^{}]*\})?/g;

/** Better Rolltables writes `@price[4d4]` and `{3d12 [sp]}`. */
const COMMANDS: Record<string, string> = { price: ", # gp", quantity: ", ×#", weight: ", # lb" };
const CURRENCY = /\{([^{}]*\[[a-z]p\] ?)\}/gi;

/** A line without its markup or its number in a list. Its links to documents are added to `links`. */
export function plainLine(line: string, links: Link[]): string {
  return line
    .slice(0, LONGEST_LINE)
    .replace(/\u2060|\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*/gu, "")
    .replace(/\s+/g, " ")
    .replace(LINK, (_, tag: string, target: string, label = "") => {
      if (DOCUMENTS.test(tag)) links.push({ uuid: tag === "UUID" ? target : `${tag}.${target}`, label });
      return Object.hasOwn(COMMANDS, tag) ? `${COMMANDS[tag]?.split("#").join(target)}` : label;
    })
    .replace(INLINE_ROLL, (_, formula: string) => formula.trim())
    .replace(CURRENCY, (_, coins: string) => coins.replace(/\[(..)\]/g, " $1"))
    .replace(/^ *(?:\d+[.)] )?| +(?= |$)/g, "");
}
