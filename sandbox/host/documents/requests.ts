// The writing tab's half of a write: validate, check permission, run the pre hooks, send.
import { type Data, deepClone, getProperty, isData, randomID } from "../../common/objects.js";
import { childrenOf, type DocumentName, type Operation, type Source, sourcesIn } from "../../common/protocol.js";
import { notifications } from "../applications/notifications.js";
import { canvas } from "../core/canvas.js";
import { ask } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { isContrary, isV14, session } from "../core/session.js";
import { violation } from "../core/violation.js";
import { cleanChanges, sanitise, toPlain } from "./changes.js";
import type { BaseDocument } from "./document.js";
import { mayModify } from "./permissions.js";
import { classOf, collectionOf, currentUser } from "./registry.js";
import { checkNewDocument } from "./rules.js";

export interface WriteOptions extends Data {
  parent?: BaseDocument | null;
  pack?: string | null;
}

function begin(type: DocumentName, list: unknown, { parent = null, pack, ...options }: WriteOptions) {
  if (!Array.isArray(list)) violation(`a batch of ${type} documents must be an array`);
  if (pack ?? parent?.pack) violation("compendia are locked");
  const outdated = ["temporary", isV14() ? "rollMode" : "messageMode", "recursive"].find((key) => key in options);
  if (outdated) violation(`the write option "${outdated}" is unsafe, or not of v${session.version}`);
  return { parent, options };
}

function demand(action: Operation["action"], document: BaseDocument): void {
  if (!mayModify(currentUser(), action, document))
    violation(`${currentUser().name} lacks permission to ${action} this ${document.documentName}`);
}

function existing(type: DocumentName, parent: BaseDocument | null, id: unknown): BaseDocument {
  const document = parent ? parent.getEmbeddedDocument(type, String(id)) : collectionOf(type).get(id);
  if (!document) throw new Error(`${type} id [${id}] does not exist in the collection.`);
  return document;
}

async function send(
  action: Operation["action"],
  type: DocumentName,
  parent: BaseDocument | null,
  data: Source[],
  options: Data,
): Promise<BaseDocument[]> {
  if (data.length === 0) return [];
  try {
    return await ask({ kind: "write", operation: { action, type, parent: parent?.uuid ?? null, data, options } });
  } catch (error) {
    // The user sees the server's refusal even if the caller catches it.
    notifications.error((error as Error).message, { console: false });
    throw error;
  }
}

export async function createDocuments(
  type: DocumentName,
  list: object[],
  given: WriteOptions,
): Promise<BaseDocument[]> {
  const { parent, options } = begin(type, list, given);
  if (canvas.loading && parent === canvas.scene) throw new Error(`A ${type} cannot be drawn before its scene.`);
  const drafts = list.map((entry) => {
    const data = toPlain(entry);
    if (!options.keepId) delete data._id;
    if (type === "ChatMessage" || type === "Macro") data.author ??= session.userId;
    if (type === "ChatMessage") data.timestamp ??= Date.now();
    const document = new (classOf(type))(data, { parent });
    demand("create", document);
    checkNewDocument(document);
    return { document, data };
  });
  for (const { document } of drafts) await document._preCreate(options);
  const sources = drafts.flatMap(({ document, data }) => {
    const source = document._source;
    if (!Hooks.call(`preCreate${type}`, document, data, options, session.userId)) return [];
    source._id ??= randomID();
    if (!parent && isData(source.ownership)) source.ownership[session.userId] ??= 3;
    if (options.keepEmbeddedIds === false) {
      for (const child of childrenOf(type, session.version).flatMap((name) => sourcesIn(source, name)))
        child._id = randomID();
    }
    return [sanitise(type, source)];
  });
  return send("create", type, parent, sources, options);
}

export async function updateDocuments(type: DocumentName, list: Data[], given: WriteOptions): Promise<BaseDocument[]> {
  const { parent, options } = begin(type, list, given);
  const updates = list.flatMap((entry) => {
    const document = existing(type, parent, entry._id ?? violation("every update in a batch needs an _id"));
    const wanted = toPlain(entry);
    demand("update", document);
    document._preUpdate(wanted);
    const shown = isContrary("preUpdateChangesAreLost") ? deepClone(wanted) : wanted;
    if (!Hooks.call(`preUpdate${type}`, document, shown, options, session.userId)) return [];
    const { _id, _stats, ...changes } = cleanChanges(type, document._source, wanted, options.diff !== false);
    const compendiumSource = getProperty(_stats, "compendiumSource");
    if (Object.keys(changes).length === 0 && compendiumSource === undefined) return [];
    return [
      sanitise(type, {
        ...changes,
        _id: document.id,
        ...("_stats" in document._source && { _stats: { compendiumSource } }),
      }),
    ];
  });
  return send("update", type, parent, updates, options);
}

export async function deleteDocuments(type: DocumentName, ids: string[], given: WriteOptions): Promise<BaseDocument[]> {
  const { parent, options } = begin(type, ids, given);
  const doomed = [...new Set(ids)].map((id) => existing(type, parent, id));
  for (const document of doomed) demand("delete", document);
  const allowed = doomed.filter((document) => Hooks.call(`preDelete${type}`, document, options, session.userId));
  return send(
    "delete",
    type,
    parent,
    allowed.map(({ id }) => ({ _id: id })),
    options,
  );
}
