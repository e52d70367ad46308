// Tokens, notes and regions have no time of last change, so edits are told by comparing fingerprints. A document
// has the same one as the data that it was created from, unless a game system or a module changed it on the way.
import { hashText } from "../../../dice/random.js";
import { numberAt, textAt, valueAt, withValue } from "../../../systems/data.js";
import { currentSystem } from "../monsters/current-system.js";

const fields = (data: unknown, ...paths: string[]) => paths.map((path) => valueAt(data, path));
const listAt = (data: unknown, path: string) => [valueAt(data, path) ?? []].flat();

/** The parts of each kind of document in which a GM's edits show. */
const WATCHED = {
  Folder: (folder) => fields(folder, "name"),
  Actor: (actor) => fields(actor, "name", "img", "system", "items", "effects", "prototypeToken"),
  RollTable: (table) => [
    ...fields(table, "name", "formula"),
    gistOf(textAt(table, "description")),
    listAt(table, "results")
      .map((row) => leavesOf([fields(row, "name", "range", "documentUuid"), gistOf(textAt(row, "description"))]).join())
      .sort(),
  ],
  JournalEntry: (journal) => fields(journal, "name"),
  JournalEntryPage: (page) => [textAt(page, "name"), gistOf(textAt(page, "text.content"))],
  Note: (note) => fields(note, "x", "y", "text", "texture.src", "pageId"),
  Token: (token) => [
    ...fields(token, "name", "x", "y", "width", "hidden", "disposition", "texture.src"),
    // Foundry 14 copies a token's name to its actor.
    withoutLateHitPoints(withValue(valueAt(token, "delta"), "name", null)),
  ],
  Region: (region) => [
    ...fields(region, "name", "behaviors"),
    listAt(region, "shapes").map((shape) => fields(shape, "type", "points", "hole")),
  ],
} satisfies Record<string, (source: object) => unknown[]>;

export function fingerprint(type: keyof typeof WATCHED, source: object): number {
  return hashText(leavesOf(WATCHED[type](source)).sort().join());
}

/** What the server, a draw or another module changes without the GM's hand. */
const IGNORED = new Set(["_id", "_stats", "flags", "drawn"]);

/** Key order, and whether an empty field is null or absent, can differ after a reload. */
export function leavesOf(value: unknown, path = ""): string[] {
  if (value == null) return [];
  if (typeof value !== "object") return [`${path}=${value}`];
  return Object.entries(value).flatMap(([key, inner]) => (IGNORED.has(key) ? [] : leavesOf(inner, `${path}.${key}`)));
}

/** The tags and words of some HTML, without the white space, quotes and entities that the server writes afresh. */
function gistOf(html: string): string {
  return html.replace(/&#?\w+;|[\s<>&"'`=/]/g, "");
}

/** Where the game system rolls a new token's hit points, only a wound is a change. */
function withoutLateHitPoints(delta: unknown): unknown {
  const { hitPoints, rollsLate } = currentSystem().tokens ?? {};
  if (!rollsLate) return delta;
  const path = `system.${hitPoints}`;
  const [value, max] = ["value", "max"].map((field) => numberAt(delta, `${path}.${field}`));
  return value === max ? withValue(delta, path, null) : delta;
}
