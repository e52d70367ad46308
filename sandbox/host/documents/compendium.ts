import { applyChanges } from "../../common/objects.js";
import type { DocumentName, PackMetadata, Source, Welcome } from "../../common/protocol.js";
import { CONFIG, CONST } from "../core/config.js";
import { ask } from "../core/connection.js";
import { isContrary, isV14 } from "../core/session.js";
import { allowKeys, violation } from "../core/violation.js";
import { Collection } from "./collection.js";
import type { BaseDocument } from "./document.js";
import { classOf, currentUser } from "./registry.js";
import type { User } from "./user.js";

/** As a collection it holds only the documents loaded so far. */
export class CompendiumCollection extends Collection<BaseDocument> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Source>();
  readonly folders = new Collection<BaseDocument>();
  readonly locked = true;
  readonly #indexedFields = new Set<string>();

  constructor({ metadata, index, folders }: Welcome["packs"][number]) {
    super();
    this.metadata = metadata;
    this.#addToIndex(index);
    for (const source of folders)
      this.folders.set(source._id ?? "", new (classOf("Folder"))(source, { pack: metadata.id, stored: true }));
  }

  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): DocumentName {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }
  get indexFields(): Set<string> {
    const name = this.documentName;
    return new Set(name === "Actor" || name === "Item" ? CONFIG[name].compendiumIndexFields : []);
  }
  get visible(): boolean {
    return currentUser().isGM || this.getUserLevel(currentUser()) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUuid(id: string | null): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User): number {
    const roles: Record<string, number> = CONST.USER_ROLES;
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return Math.max(
      0,
      ...Object.entries(this.metadata.ownership ?? {}).map(([role, level]) =>
        user.role >= (roles[role] ?? 4) ? (levels[level] ?? 0) : 0,
      ),
    );
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    const all = [...this.indexFields, ...fields];
    const inner = fields.find((field) => all.some((outer) => field.startsWith(`${outer}.`)));
    if (inner) violation(`the index field ${inner} lies inside another, which can make the server throw`);
    if (all.some((field) => !this.#indexedFields.has(field))) {
      this.#addToIndex(await ask({ kind: "read", pack: this.collection, fields: all }));
      for (const field of all) this.#indexedFields.add(field);
    }
    return this.index;
  }

  async getDocument(id: string): Promise<BaseDocument | null> {
    return this.get(id) ?? (await this.getDocuments({ _id__in: [id] }))[0] ?? null;
  }

  async getDocuments(query: { _id__in?: string[] } = {}): Promise<BaseDocument[]> {
    allowKeys("The sandbox's getDocuments", query, "_id__in");
    const sources = await ask<Source[]>({ kind: "read", pack: this.collection, ids: query._id__in });
    return sources.map((source) => {
      if (this.documentName === "Macro" && !isV14() && !source.author)
        violation(`the macro "${source.name}" has no author, which v13 requires`);
      const document =
        this.get(source._id) ?? new (classOf(this.documentName))(source, { pack: this.collection, stored: true });
      this.set(source._id ?? "", document);
      return document;
    });
  }

  #addToIndex(entries: Source[]): void {
    for (const entry of entries) {
      const blank = isContrary("indexesLackUuids") ? {} : { uuid: this.getUuid(entry._id) };
      this.index.set(entry._id ?? "", applyChanges(this.index.get(entry._id) ?? blank, entry) as Source);
    }
  }
}
