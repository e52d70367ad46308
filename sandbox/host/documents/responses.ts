// Every tab's half of a write: bring the documents up to date, then run the post hooks.
import { applyOperation } from "../../common/apply.js";
import { type Operation, sourcesIn } from "../../common/protocol.js";
import { Hooks } from "../core/hooks.js";
import { isContrary, session } from "../core/session.js";
import type { Actor } from "./actor.js";
import { type BaseDocument, syncCollection } from "./document.js";
import { collectionOf, uncountedEffects } from "./registry.js";
import { fromUuidSync } from "./uuid.js";

/** The sandbox's own views redraw on this. */
export const writeWatchers = new Set<(operation: Operation, documents: BaseDocument[]) => void>();

const lineOf = (document: BaseDocument | null | undefined): BaseDocument[] =>
  document ? [...lineOf(document.parent), document] : [];

export function receiveWrite(operation: Operation, userId: string): BaseDocument[] {
  const { action, type, data } = operation;
  const parent = fromUuidSync(operation.parent) as BaseDocument | null;
  const find = () =>
    data.map(({ _id }) => (parent ? parent.getEmbeddedDocument(type, _id ?? "") : collectionOf(type).get(_id)));
  const before = find();

  applyOperation(session.data, operation);
  if (!parent) syncCollection(collectionOf(type), type, sourcesIn(session.data, type), null);
  for (const ancestor of lineOf(parent)) ancestor.refresh();
  const documents = action === "delete" ? before : find();
  if (action === "update") for (const document of documents) document?.refresh();

  for (const root of new Set(documents.map((document) => lineOf(document)[0]))) {
    if (root?.documentName === "Actor") for (const token of (root as Actor).getDependentTokens()) token.refresh();
  }

  for (const document of documents) {
    if (action === "create" && isContrary("statusesLag")) uncountedEffects.add(document);
    if (action === "delete" && type === "Combat" && isContrary("endedCombatsAreEmpty"))
      document?.refresh({ ...document._source, combatants: [] });
  }

  const options = { ...operation.options, action, parent };
  documents.forEach((document, at) => {
    if (document)
      Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data[at]] : []), options, userId);
  });
  uncountedEffects.clear();
  const written = documents.filter((document) => document !== undefined);
  for (const watcher of writeWatchers) watcher(operation, written);
  // Foundry does not promise results in the order asked for.
  return isContrary("resultsInOrder") ? written : written.toReversed();
}
