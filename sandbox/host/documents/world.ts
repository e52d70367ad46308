import { applyChanges, type Data, deepClone } from "../../common/objects.js";
import { type DocumentName, sourcesIn, WORLD_DOCUMENTS } from "../../common/protocol.js";
import { canvas } from "../core/canvas.js";
import { isContrary, isV14, session } from "../core/session.js";
import { ActiveEffect, Actor, Item } from "./actor.js";
import { toPlain } from "./changes.js";
import { ChatMessage } from "./chat-message.js";
import { Collection } from "./collection.js";
import { activeCombat, Combat, Combatant } from "./combat.js";
import { CompendiumCollection } from "./compendium.js";
import { BaseDocument, syncCollection } from "./document.js";
import { Folder } from "./folder.js";
import { JournalEntry, JournalEntryPage } from "./journal.js";
import { Macro } from "./macro.js";
import { classOf, collections, documentClasses, packs } from "./registry.js";
import { RollTable, TableResult } from "./roll-table.js";
import { Level, NoteDocument, RegionDocument, Scene, WallDocument } from "./scene.js";
import { TokenDocument } from "./token.js";
import { User, Users } from "./user.js";

class Setting extends BaseDocument {
  static override documentName = "Setting" as const;
}

class WorldCollection extends Collection<BaseDocument> {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  /** The pack's folder is kept and the source is not recorded: callers must see to both. */
  fromCompendium(document: BaseDocument | Data, { keepId = false, clearFolder = false } = {}): Data {
    const { _id, sort, ownership, ...data } =
      document instanceof BaseDocument ? document.toObject() : deepClone(document);
    if (isContrary("importsRecordSource") && document instanceof BaseDocument)
      applyChanges(data, { folder: null, _stats: { compendiumSource: document.uuid } });
    return { ...data, ...(keepId && { _id }), ...(clearFolder && { folder: null }) };
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.getUuid(id)} does not exist.`);
    const data = applyChanges(this.fromCompendium(document, options), { _stats: { compendiumSource: document.uuid } });
    return classOf(this.documentName).create(applyChanges(data, toPlain(changes)), options);
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find(({ _source }) => _source.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}

class CombatEncounters extends WorldCollection {
  get active() {
    return activeCombat() ?? undefined;
  }
  get viewed() {
    return activeCombat();
  }
}

export function registerDocumentClasses(): void {
  const classes = [
    ActiveEffect,
    Actor,
    ChatMessage,
    Combat,
    Combatant,
    Folder,
    Item,
    JournalEntry,
    JournalEntryPage,
    Macro,
    NoteDocument,
    RegionDocument,
    RollTable,
    Scene,
    Setting,
    TableResult,
    TokenDocument,
    User,
    WallDocument,
  ];
  for (const documentClass of [...classes, ...(isV14() ? [Level] : [])])
    documentClasses.set(documentClass.documentName, documentClass);
}

export function loadWorld(): void {
  for (const type of WORLD_DOCUMENTS) {
    const Kind = type === "Scene" ? Scenes : type === "Combat" ? CombatEncounters : WorldCollection;
    const collection = (type === "User" ? new Users() : new Kind(type)) as Collection<BaseDocument>;
    collections.set(type, collection);
    syncCollection(collection, type, sourcesIn(session.data, type), null);
  }
  for (const pack of session.packs.map((listed) => new CompendiumCollection(listed))) {
    packs.set(pack.collection, pack);
  }
}
