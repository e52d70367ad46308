import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanSource } from "../common/clean.js";
import { type Data, getProperty, randomID, setProperty } from "../common/objects.js";
import type { DocumentName, Manifest, PackMetadata, Source, Version } from "../common/protocol.js";

export interface Pack {
  metadata: PackMetadata;
  documents: Source[];
  folders: Source[];
}

export interface PackData extends Partial<PackMetadata> {
  id: string;
  type: DocumentName;
  documents: Data[];
  folders?: Data[];
}

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

export function indexOf({ documents }: Pack, fields: string[]): Source[] {
  return documents.map((source) => {
    const entry: Source = { _id: source._id };
    for (const field of [...INDEXED, ...fields]) {
      const value = getProperty(source, field);
      if (value !== undefined) setProperty(entry, field, value);
    }
    return entry;
  });
}

/** The module's own compendia are the same in every world, and slow to validate. */
const validated = { 13: new WeakMap<Data, Source>(), 14: new WeakMap<Data, Source>() };

export function makePack({ documents, folders = [], ...given }: PackData, version: Version, system: string): Pack {
  const [packageName = "", name = ""] = given.id.split(".");
  const packageType = packageName === "world" ? "world" : packageName === system ? "system" : "module";
  const ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  const clean = (type: DocumentName) => (data: Data) => {
    const source = validated[version].get(data) ?? cleanSource(type, { _id: randomID(), ...data }, { version });
    if (packageType === "module") validated[version].set(data, source);
    return source;
  };
  return {
    metadata: {
      name,
      label: name,
      packageName,
      packageType,
      ownership,
      ...(["Actor", "Item"].includes(given.type) && { system }),
      ...given,
    },
    documents: documents.map(clean(given.type)),
    folders: folders.map(clean("Folder")),
  };
}

/** Sorts the entries that the pack compiler reads and writes into documents and folders. */
export function packFromSources(entries: Data[]): Pick<PackData, "documents" | "folders"> {
  const isFolder = ({ _key }: Data) => String(_key).startsWith("!folders!");
  const withoutKeys = (list: Data[]) =>
    JSON.parse(JSON.stringify(list, (key, value) => (key === "_key" ? undefined : value)));
  return {
    documents: withoutKeys(entries.filter((entry) => !isFolder(entry))),
    folders: withoutKeys(entries.filter(isFolder)),
  };
}

async function readCompiled(path: string): Promise<Data[]> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const entries: Data[] = [];
  // Opening a LevelDB locks and rewrites it, so read a copy.
  const scratch = await mkdtemp(join(tmpdir(), "hoardwright-pack-"));
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry: Data) {
        entries.push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return entries;
}

export function readModulePacks(folder: string, manifest: Manifest): Promise<PackData[]> {
  return Promise.all(
    (manifest.packs ?? []).map(async ({ path, ...pack }) => ({
      ...pack,
      id: `${manifest.id}.${pack.name}`,
      ...packFromSources(await readCompiled(join(folder, path))),
    })),
  );
}
