import manifest from "../../module.json";
import { seal } from "../../src/envelope.js";
import { idOf } from "./ids.js";
import type { Table } from "./table.js";

/** A document as the official compiler takes it. */
export interface Source {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

export interface TableSource extends Source {
  formula: string;
  results: (Source & { range: [number, number]; documentUuid?: string })[];
}

const SORT_STEP = 100_000;

/** Foundry refuses a record that claims a later release than its own, so each claims the oldest that we support. */
function identity(collection: string, key: string, parentKey?: string) {
  const _id = idOf(key);
  return {
    _id,
    _key: `!${collection}!${parentKey ? `${idOf(parentKey)}.` : ""}${_id}`,
    _stats: { coreVersion: manifest.compatibility.minimum },
  };
}

export function tableSources(tables: Table[]): Source[] {
  const folderKey = (name: string) => `folder/${name}`;
  const folders = [...new Set(tables.map(({ folder }) => folder))].map((name, index) => ({
    ...identity("folders", folderKey(name)),
    name,
    type: "RollTable",
    sorting: "m",
    sort: (index + 1) * SORT_STEP,
  }));
  const documents = tables.map(({ key, name, folder, use, formula, results }, index): TableSource => ({
    ...identity("tables", key),
    name,
    description: `<p>${use}</p>`,
    formula,
    replacement: true,
    displayRoll: true,
    folder: idOf(folderKey(folder)),
    sort: (index + 1) * SORT_STEP,
    results: results.map((result, row) => ({
      ...identity("tables.results", `${key}#${row}`, key),
      ...result,
      type: result.documentUuid ? "document" : "text",
      weight: result.range[1] - result.range[0] + 1,
    })),
  }));
  return [...folders, ...documents];
}

interface Page {
  key: string;
  name: string;
  html: string;
}

export function journalSource(key: string, name: string, pages: Page[]): Source {
  return {
    ...identity("journal", key),
    name,
    pages: pages.map((page, index) => ({
      ...identity("journal.pages", `${key}/${page.key}`, key),
      name: page.name,
      type: "text",
      text: { content: page.html, format: 1 },
      sort: (index + 1) * SORT_STEP,
    })),
  };
}

export function macroSource(key: string, name: string, img: string, command: string): Source {
  // The self-check looks for this flag in the compendium's index.
  const flags = { hoardwright: { trial: seal(key, 2) } };
  // v13 refuses a macro with no author. The id need not be a user's.
  return {
    ...identity("macros", key),
    author: idOf("author"),
    name,
    type: "script",
    scope: "global",
    img,
    command,
    flags,
  };
}
