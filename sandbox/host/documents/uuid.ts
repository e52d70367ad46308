import type { DocumentName } from "../../common/protocol.js";
import type { BaseDocument } from "./document.js";
import { collections, packs } from "./registry.js";

interface Lookup {
  relative?: BaseDocument;
  strict?: boolean;
}

function absolute(uuid: string, relative?: BaseDocument): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.split(".").length === 2 ? relative.uuid.replace(/\.\w+$/, uuid) : `${relative.uuid}${uuid}`;
}

function parse(uuid: string, relative?: BaseDocument) {
  const steps = absolute(uuid, relative).split(".");
  const inPack = steps[0] === "Compendium";
  const pack = inPack ? packs.get(steps.splice(0, 3).slice(1).join(".")) : undefined;
  if (pack && steps.length % 2 === 1) steps.unshift(pack.documentName);
  const [type, id = "", ...embedded] = steps;
  return { pack, type, id, embedded, world: inPack ? undefined : collections.get(type as DocumentName) };
}

function descend(document: BaseDocument | null | undefined, [type, id, ...rest]: string[]): BaseDocument | null {
  if (!document || !type) return document ?? null;
  return descend(document.getEmbeddedDocument(type as DocumentName, id ?? ""), rest);
}

export async function fromUuid(
  uuid: string | null | undefined,
  { relative }: Lookup = {},
): Promise<BaseDocument | null> {
  if (!uuid) return null;
  const { pack, world, type, id, embedded } = parse(uuid, relative);
  if (pack && type === "Folder") return pack.folders.get(id) ?? null;
  return descend(pack ? await pack.getDocument(id) : world?.get(id), embedded);
}

/** For a compendium document this gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined, { relative, strict = true }: Lookup = {}) {
  if (!uuid) return null;
  const { pack, world, type, id, embedded } = parse(uuid, relative);
  if (!pack) return descend(world?.get(id), embedded);
  if (embedded.length === 0) return (type === "Folder" ? pack.folders : pack.index).get(id) ?? null;
  if (strict) throw new Error(`"${uuid}" is embedded in a compendium document and cannot be retrieved synchronously.`);
  return null;
}
