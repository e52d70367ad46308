import type { DocumentName } from "../../common/protocol.js";
import { isContrary } from "../core/session.js";
import { BaseDocument } from "./document.js";
import { collectionOf } from "./registry.js";
import type { WriteOptions } from "./requests.js";

export class Folder extends BaseDocument {
  static override documentName = "Folder" as const;
  declare type: DocumentName;

  get ancestors(): Folder[] {
    return this.folder ? [this.folder as Folder, ...(this.folder as Folder).ancestors] : [];
  }
  get depth(): number {
    return this.ancestors.length + 1;
  }

  /** In a compendium these are index entries. */
  get contents(): unknown[] {
    return (
      this.compendium?.index.filter(({ folder }) => folder === this.id) ??
      collectionOf(this.type).filter(({ folder }) => folder === this)
    );
  }

  static override async deleteDocuments(ids: string[] = [], options: WriteOptions = {}) {
    const folders = collectionOf<Folder>("Folder").filter(({ id }) => ids.includes(id ?? ""));
    const contents = isContrary("foldersTakeTheirContents") ? folders.flatMap(({ contents }) => contents) : [];
    for (const document of contents as BaseDocument[]) await document.delete();
    return super.deleteDocuments(ids, options);
  }

  /** Finds nothing inside a compendium, as in Foundry. */
  getSubfolders(recursive = false): Folder[] {
    const children = collectionOf<Folder>("Folder").filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
