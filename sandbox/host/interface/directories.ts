import type { Data } from "../../common/objects.js";
import type { DocumentName } from "../../common/protocol.js";
import type { MenuItem } from "../applications/context-menu.js";
import { button, h, icon } from "../applications/dom.js";
import { draggable } from "../applications/drag-drop.js";
import { isContrary } from "../core/session.js";
import type { CompendiumCollection } from "../documents/compendium.js";
import type { BaseDocument } from "../documents/document.js";
import { collectionOf, currentUser, packs } from "../documents/registry.js";
import { Scene } from "../documents/scene.js";
import { fromUuid } from "../documents/uuid.js";
import { type Content, View } from "./view.js";

interface Entry {
  id: unknown;
  name: string;
  uuid: string;
  folder: unknown;
}

const entryOf = ({ id, name, uuid, _source }: BaseDocument): Entry => ({ id, name, uuid, folder: _source.folder });

async function open(uuid: string): Promise<void> {
  const document = await fromUuid(uuid);
  await (document instanceof Scene ? document.view() : document?.sheet?.render({ force: true }));
}

function deletion(uuid: string): MenuItem[] {
  const run = async () => (await fromUuid(uuid))?.delete();
  return currentUser().isGM && !uuid.startsWith("Compendium")
    ? [{ label: "Delete", icon: "fa-solid fa-trash", run }]
    : [];
}

class DocumentDirectory extends View {
  readonly #menu;

  constructor(
    readonly documentName: DocumentName,
    options: Data,
  ) {
    super(options);
    this.#menu = this.menuFrom(`get${documentName}ContextOptions`);
    this.redrawOn(documentName, "Folder");
  }

  get collection(): unknown {
    return collectionOf(this.documentName);
  }

  entries(): Entry[] {
    return collectionOf(this.documentName)
      .filter(({ visible }) => visible)
      .map(entryOf);
  }
  folders(): Entry[] {
    return collectionOf("Folder")
      .filter(({ _source }) => _source.type === this.documentName)
      .map(entryOf);
  }

  draw(): Content {
    const isBare =
      isContrary("directoriesHaveOnlyFooters") && ["JournalEntry", "RollTable"].includes(this.documentName);
    return [
      h("header.directory-header", {}, !isBare && h("div.header-actions.action-buttons")),
      h("ol.directory-list", {}, ...this.#rowsIn(null)),
      h("footer.directory-footer"),
    ];
  }

  #rowsIn(folderId: unknown): HTMLElement[] {
    const folders = this.folders();
    const isHere = ({ folder }: Entry) => (folders.some(({ id }) => id === folder) ? folder : null) === folderId;
    const here = (list: Entry[]) =>
      list.filter(isHere).sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const folderRows = here(folders).flatMap(({ id, name, uuid }) => {
      const rows = this.#rowsIn(id);
      if (rows.length === 0 && !currentUser().isGM) return [];
      const header = h(
        "header.folder-header",
        draggable({ type: "Folder", uuid }),
        icon("fa-solid fa-folder-open"),
        name,
      );
      return [
        h(
          "li.directory-item.folder",
          { "data-folder-id": id, "data-uuid": uuid },
          header,
          h("ol.subdirectory", {}, ...rows),
        ),
      ];
    });
    const entryRows = here(this.entries()).map(({ id, name, uuid }) => {
      const attributes = {
        "data-entry-id": id,
        ...draggable({ type: this.documentName, uuid }),
        contextmenu: this.#menu(...deletion(uuid)),
      };
      return h(
        "li.directory-item.entry.document",
        attributes,
        button(name, () => open(uuid), { class: "plain entry-name" }),
      );
    });
    return [...folderRows, ...entryRows];
  }
}

// Render hooks are named after these classes.
export class ActorDirectory extends DocumentDirectory {}
export class ItemDirectory extends DocumentDirectory {}
export class JournalDirectory extends DocumentDirectory {}
export class MacroDirectory extends DocumentDirectory {}
export class RollTableDirectory extends DocumentDirectory {}
export class SceneDirectory extends DocumentDirectory {}

class Compendium extends DocumentDirectory {
  constructor(readonly pack: CompendiumCollection) {
    super(pack.documentName, {
      id: `compendium-${pack.collection.replace(".", "_")}`,
      window: { frame: true, positioned: true, title: pack.title },
      position: { width: 340, height: 600, left: 80 },
    });
  }

  override get collection(): unknown {
    return this.pack;
  }
  override entries(): Entry[] {
    return this.pack.index.map(({ _id, name, uuid, folder }) => ({
      id: _id,
      name: String(name),
      uuid: String(uuid),
      folder,
    }));
  }
  override folders(): Entry[] {
    return this.pack.folders.map(entryOf);
  }
}

export class CompendiumDirectory extends View {
  draw(): Content {
    const rows = packs
      .filter(({ visible }) => visible)
      .map((pack) => {
        const attributes = {
          "data-pack": pack.collection,
          ...draggable({ type: "Compendium", collection: pack.collection }),
        };
        return h(
          "li.directory-item",
          attributes,
          button(pack.title, () => new Compendium(pack).render({ force: true }), { class: "plain" }),
        );
      });
    return [h("ol.directory-list", {}, ...rows)];
  }
}
