import type { Reading } from "./contrary.js";
import type { Data } from "./objects.js";

export type Version = 13 | 14;

/** The field that holds each kind of document, in the world or in its parent. */
export const FIELDS = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Level: "levels",
  Macro: "macros",
  Note: "notes",
  Region: "regions",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
  Wall: "walls",
} as const;

export type DocumentName = keyof typeof FIELDS;

export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "RollTable",
  "Macro",
  "ChatMessage",
] as const;

export function childrenOf(type: DocumentName, version: Version): DocumentName[] {
  const children: Partial<Record<DocumentName, DocumentName[]>> = {
    Actor: ["Item", "ActiveEffect"],
    Combat: ["Combatant"],
    Item: ["ActiveEffect"],
    JournalEntry: ["JournalEntryPage"],
    RollTable: ["TableResult"],
    Scene: ["Wall", "Note", "Region", "Token", ...(version >= 14 ? (["Level"] as const) : [])],
  };
  return children[type] ?? [];
}

export interface Source extends Data {
  _id: string | null;
}

export const sourcesIn = (holder: Data, type: DocumentName): Source[] => (holder[FIELDS[type]] ??= []) as Source[];

/** One batched write: whole documents to create, changes to make, or bare ids to delete. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: DocumentName;
  parent: string | null;
  data: Source[];
  options: Data;
}

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: DocumentName;
  packageName: string;
  packageType: "module" | "system" | "world";
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version?: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  packs?: (Pick<PackMetadata, "name" | "label" | "type" | "system" | "ownership"> & { path: string })[];
}

export interface Welcome {
  kind: "welcome";
  version: Version;
  system: string;
  contrary: Reading[];
  clientSettings: Record<string, string>;
  userId: string;
  online: string[];
  data: Data;
  manifest: Manifest;
  packs: { metadata: PackMetadata; index: Source[]; folders: Source[] }[];
}

export type Request =
  | { kind: "write"; operation: Operation }
  | { kind: "emit"; channel: string; payload: unknown }
  | { kind: "read"; pack: string; ids?: string[]; fields?: string[] };

export type ServerEvent =
  | Welcome
  | { kind: "written"; operation: Operation; userId: string; ticket?: number }
  | { kind: "answer"; ticket: number; result?: unknown; error?: string }
  | { kind: "emitted"; channel: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean };
