// Turns what a caller passes to create or update into validated, sanitised JSON.
import { cleanFields, cleanSource } from "../../common/clean.js";
import {
  applyChanges,
  type Data,
  deepClone,
  expandObject,
  getProperty,
  isData,
  randomID,
  sameJson,
  setProperty,
} from "../../common/objects.js";
import { childrenOf, type DocumentName, FIELDS, type Source, sourcesIn } from "../../common/protocol.js";
import { storedHTML } from "../core/sanitise.js";
import { isV14, session } from "../core/session.js";
import { strictly, violation } from "../core/violation.js";

export class ForcedDeletion {
  readonly prefix = "-=";
  readonly value = null;
}

export class ForcedReplacement {
  readonly prefix = "==";
  constructor(readonly value: unknown) {}
}

const HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** v14's operators travel as v13's key prefixes. */
function withPrefixes(value: unknown): unknown {
  if (value instanceof Set || Array.isArray(value)) return [...value].map(withPrefixes);
  if (!isData(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => {
      if (isV14() && /^(-=|==)/.test(key)) violation(`"${key}" is deprecated in v14: use _del or _replace`);
      const isOperator = inner instanceof ForcedDeletion || inner instanceof ForcedReplacement;
      return isOperator ? [inner.prefix + key, withPrefixes(expandObject(inner.value))] : [key, withPrefixes(inner)];
    }),
  );
}

export function toPlain(data: object): Data {
  const keys = Object.keys(data);
  const mixed = keys.find((key) => keys.some((other) => other.startsWith(`${key}.`)));
  if (mixed) violation(`"${mixed}" is given both whole and by dotted keys, and one overwrites the other`);
  return JSON.parse(JSON.stringify(withPrefixes(expandObject(data))));
}

export function sanitise(type: DocumentName, source: Source): Source {
  for (const path of HTML_FIELDS[type] ?? []) {
    const html = getProperty(source, path);
    if (html && typeof html === "string") setProperty(source, path, storedHTML(html));
  }
  for (const child of childrenOf(type, session.version).filter((name) => FIELDS[name] in source)) {
    for (const entry of sourcesIn(source, child)) sanitise(child, entry);
  }
  return source;
}

export const newSource = (type: DocumentName, data: Data): Source => strictly(() => cleanSource(type, data, session));

/** The cleaned values of what `changes` touches; with `diff`, only those that differ from `old`. */
function touched(changes: Data, old: unknown, cleaned: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const name = key.replace(/^(-=|==)/, "");
    const [before, after] = [isData(old) ? old[name] : undefined, cleaned[name]];
    if (diff && sameJson(before, after)) continue;
    if (key.startsWith("-=")) result[after === undefined ? key : `==${name}`] = after ?? null;
    else result[key] = key === name && isData(change) && isData(after) ? touched(change, before, after, diff) : after;
  }
  return result;
}

export function cleanChanges(type: DocumentName, source: Source, changes: Data, diff = true): Data {
  const children = childrenOf(type, session.version);
  const own = (data: Data) =>
    Object.fromEntries(Object.entries(data).filter(([key]) => !children.some((child) => FIELDS[child] === key)));
  const cleaned = strictly(() => cleanFields(type, applyChanges(deepClone(own(source)), own(changes)), session));
  const result = touched(own(changes), source, cleaned, diff);
  // Children given in a parent's update are merged by id or added, never removed.
  for (const child of children.filter((name) => FIELDS[name] in changes)) {
    result[FIELDS[child]] = sourcesIn(changes, child).map((entry) => {
      const old = sourcesIn(source, child).find(({ _id }) => _id === entry._id);
      return newSource(child, applyChanges(deepClone(old ?? { _id: randomID() }), entry));
    });
  }
  return result;
}
