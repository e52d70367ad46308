import { applyChanges, type Data, deepClone, getProperty, isData } from "../../common/objects.js";
import { childrenOf, type DocumentName, FIELDS, type Source, sourcesIn } from "../../common/protocol.js";
import { CONST } from "../core/config.js";
import { isContrary, isV14, session } from "../core/session.js";
import { violation } from "../core/violation.js";
import { cleanChanges, ForcedDeletion, newSource, toPlain } from "./changes.js";
import { Collection } from "./collection.js";
import { mayModify } from "./permissions.js";
import { classOf, collectionOf, currentUser, modules, packs, type Sheet, sheetMakers } from "./registry.js";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./requests.js";
import type { User } from "./user.js";
import { fromUuid } from "./uuid.js";

export interface Context {
  parent?: BaseDocument | null;
  pack?: string | null;
  /** The data is already clean and belongs to the store: wrap it, do not copy it. */
  stored?: boolean;
}

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Makes the collection mirror the sources, keeping the instances that it already has. */
export function syncCollection(
  collection: Collection<BaseDocument>,
  type: DocumentName,
  sources: Source[],
  parent: BaseDocument | null,
): void {
  const ids = new Set(sources.map(({ _id }) => _id));
  for (const id of [...collection.keys()]) if (!ids.has(id)) collection.delete(id);
  for (const source of sources) {
    const known = collection.get(source._id);
    if (!known)
      collection.set(source._id ?? "", new (classOf(type))(source, { parent, pack: parent?.pack, stored: true }));
    else if (known._source !== source) known.refresh(source);
  }
}

export class BaseDocument {
  static documentName: DocumentName;
  declare name: string;
  declare flags: Data;
  declare sort: number;
  _source: Source;
  readonly parent: BaseDocument | null;
  readonly pack: string | null;
  readonly #children = new Map<DocumentName, Collection<BaseDocument>>();
  #sheet: Sheet | undefined;

  constructor(data: object, { parent = null, pack = null, stored }: Context = {}) {
    this.parent = parent;
    this.pack = pack;
    this._source = stored ? (data as Source) : newSource(this.documentName, toPlain(data));
    this.refresh();
  }

  static get implementation() {
    return this;
  }
  static createDocuments(list: object[] = [], options: WriteOptions = {}) {
    return createDocuments(this.documentName, list, options);
  }
  static updateDocuments(list: Data[] = [], options: WriteOptions = {}) {
    return updateDocuments(this.documentName, list, options);
  }
  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}) {
    return deleteDocuments(this.documentName, ids, options);
  }

  static async create(data: object, options?: WriteOptions) {
    return Array.isArray(data) ? this.createDocuments(data, options) : (await this.createDocuments([data], options))[0];
  }

  static async fromDropData({ uuid }: { uuid?: string }): Promise<BaseDocument> {
    const document = await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof BaseDocument).documentName;
  }
  get id(): string | null {
    return this._source._id;
  }
  get compendium() {
    return packs.get(this.pack ?? "");
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }
  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return collectionOf<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get sheet(): Sheet | null {
    return (this.#sheet ??= sheetMakers.get(this.documentName)?.(this as never)) ?? null;
  }

  get uuid(): string {
    const start = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${start}${this.documentName}.${this.id}`;
  }

  get folder(): BaseDocument | null {
    return (this.compendium?.folders ?? collectionOf("Folder")).get(this._source.folder) ?? null;
  }

  /** Copies the source into the document's own fields, except those that a getter prepares. */
  refresh(source = this._source): void {
    this._source = source;
    const fields: Data = { ...source };
    for (const type of childrenOf(this.documentName, session.version)) {
      const collection = this.#children.get(type) ?? new Collection();
      this.#children.set(type, collection);
      syncCollection(collection, type, sourcesIn(source, type), this);
      fields[FIELDS[type]] = collection;
    }
    for (const [key, value] of Object.entries(fields)) {
      const isSet = Array.isArray(value) && (key === "statuses" || key === "levels");
      if (!(key in Object.getPrototypeOf(this)))
        Object.assign(this, { [key]: isSet ? new Set(value) : deepClone(value) });
    }
  }

  /** A document's own steps before a write, which come ahead of the hooks. */
  async _preCreate(_options: Data): Promise<void> {}
  _preUpdate(_changes: Data): void {}

  toObject(): Source {
    return deepClone(this._source);
  }
  toJSON(): Source {
    return this.toObject();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** What "Export Data" writes, but for the note of where it came from. */
  toCompendium(_pack?: unknown, { clearFlags = isContrary("copiesLoseFlags") } = {}): Data {
    const { _id, sort, ownership, ...data } = this.toObject();
    return { ...data, ...(clearFlags && { flags: {} }) };
  }

  /** With `save`, this is the sidebar's "Duplicate". */
  clone(changes: Data = {}, { save = false } = {}) {
    const data = { ...this.toObject(), _id: null, ...(isContrary("copiesLoseFlags") && { flags: {} }) };
    const [Class, copy] = [classOf(this.documentName), applyChanges(data, toPlain(changes))];
    return save ? Class.create(copy, { parent: this.parent }) : new Class(copy, { parent: this.parent });
  }

  updateSource(changes: Data): void {
    this.refresh(applyChanges(this._source, cleanChanges(this.documentName, this._source, toPlain(changes))) as Source);
  }

  getUserLevel(user: User): number {
    if (this.compendium) return this.compendium.getUserLevel(user);
    const { ownership } = this._source;
    const level = isData(ownership)
      ? Number(ownership[user.id ?? ""] ?? ownership.default ?? LEVELS.NONE)
      : LEVELS.INHERIT;
    const inherits = level === LEVELS.INHERIT || (this.parent && this.documentName === "Item");
    return inherits ? (this.parent?.getUserLevel(user) ?? LEVELS.NONE) : level;
  }

  testUserPermission(user: User, level: keyof typeof LEVELS | number): boolean {
    return user.isGM || this.getUserLevel(user) >= (typeof level === "number" ? level : LEVELS[level]);
  }

  canUserModify(user: User, action: "create" | "update" | "delete"): boolean {
    return mayModify(user, action, this);
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<BaseDocument | undefined> {
    return (
      await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], {
        ...options,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(options: WriteOptions = {}): Promise<BaseDocument | undefined> {
    return (
      await deleteDocuments(this.documentName, [this.id ?? ""], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkScope(scope)], key);
  }
  async setFlag(scope: string, key: string, value: unknown) {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    const path = `flags.${checkScope(scope)}.${key}`;
    return this.update(isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  getEmbeddedCollection(type: DocumentName): Collection<BaseDocument> {
    return (
      this.#children.get(type) ??
      violation(`a ${this.documentName} has no embedded ${type} documents in v${session.version}`)
    );
  }

  getEmbeddedDocument(type: DocumentName, id: string): BaseDocument | undefined {
    return this.#children.get(type)?.get(id);
  }

  async createEmbeddedDocuments(type: DocumentName, list: object[], options?: WriteOptions) {
    return createDocuments(type, list, this.#asParent(type, options));
  }
  async updateEmbeddedDocuments(type: DocumentName, list: Data[], options?: WriteOptions) {
    return updateDocuments(type, list, this.#asParent(type, options));
  }
  async deleteEmbeddedDocuments(type: DocumentName, ids: string[], options?: WriteOptions) {
    return deleteDocuments(type, ids, this.#asParent(type, options));
  }

  #asParent(type: DocumentName, options?: WriteOptions): WriteOptions {
    this.getEmbeddedCollection(type);
    return { ...options, parent: this };
  }
}

function checkScope(scope: string): string {
  const known = ["core", "world", session.system].includes(scope) || modules.get(scope)?.active;
  return known ? scope : violation(`Flag scope "${scope}" is not valid or not currently active`);
}
