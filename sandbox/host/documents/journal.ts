import type { Collection } from "./collection.js";
import { BaseDocument } from "./document.js";

export class JournalEntryPage extends BaseDocument {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content?: string };
  declare title: { show: boolean; level: number };
}

export class JournalEntry extends BaseDocument {
  static override documentName = "JournalEntry" as const;
  declare pages: Collection<JournalEntryPage>;
}
