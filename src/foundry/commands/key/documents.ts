// Batched writes to a key's documents. Each is checked, because another module's hook can cancel one without an error.
import { written } from "../../common/documents.js";
import { MODULE_ID } from "../../common/identity.js";
import { type Stamp, stampRecord } from "../../records/key/stamp.js";
import { fingerprint } from "../../world/key/fingerprint.js";
import {
  documentsIn,
  presentFingerprint,
  type Homes,
  isEdited,
  KEY_DOCUMENTS,
  type KeyDocument,
  type KeyDocumentName,
} from "../../world/key/stamps.js";

export const KEEP_IDS = { keepId: true };

type Flags = ReturnType<typeof stampRecord.flags>;

/** Several records' flags as one `flags`. */
export function allFlags(...flags: (Flags | undefined)[]): Flags {
  return { [MODULE_ID]: Object.fromEntries(flags.flatMap((one) => Object.entries(one?.[MODULE_ID] ?? {}))) };
}

/** Creation data with our stamp among its flags. */
export function stamped<Data extends { _id: string; flags?: object }>(
  type: KeyDocumentName,
  data: Data,
  stamp: Omit<Stamp, "id" | "fingerprint">,
): Data {
  const ours = stampRecord.flags({ ...stamp, id: data._id, fingerprint: fingerprint(type, data) });
  return { ...data, flags: foundry.utils.mergeObject(Object(data.flags ?? {}), ours, { inplace: false }) };
}

/** Checks that what was sent has arrived. What a game system changed on the way is no edit of the GM's. */
export async function confirmWritten(homes: Homes, type: KeyDocumentName, sent: { _id: string }[]): Promise<void> {
  const arrived = sent.map(({ _id }) => written(documentsIn(homes, type).get(_id)));
  const corrections = arrived.filter(isEdited).map((document) => {
    const stamp = { ...written(stampRecord.read(document)), fingerprint: presentFingerprint(document) };
    return { _id: stamp.id, flags: stampRecord.flags(stamp) };
  });
  await updateFlags(homes, type, corrections);
}

export async function updateFlags(homes: Homes, type: KeyDocumentName, updates: { _id: string; flags: Flags }[]) {
  if (updates.length === 0) return;
  if (type === "JournalEntryPage") await homes.journal?.updateEmbeddedDocuments(type, updates);
  else if (type === "Note" || type === "Token" || type === "Region") {
    await homes.scene?.updateEmbeddedDocuments(type, updates);
  } else await getDocumentClass(type).updateDocuments(updates);
  for (const { _id, flags } of updates) {
    const stored = (key: string) => foundry.utils.getProperty(documentsIn(homes, type).get(_id) ?? {}, key);
    written(
      Object.entries(flags[MODULE_ID]).every(([key, { json }]) => stored(`flags.${MODULE_ID}.${key}.json`) === json),
    );
  }
}

/** The journal goes last, so that an Undo that fails part-way still has its key and can be pressed again. */
export async function deleteAll(homes: Homes, documents: KeyDocument[]): Promise<void> {
  const journalGoes = documents.some(({ documentName }) => documentName === "JournalEntry");
  for (const type of KEY_DOCUMENTS) {
    const ids = documents.flatMap(({ documentName, id }) => (documentName === type && id) || []);
    if (ids.length === 0 || (type === "JournalEntryPage" && journalGoes)) continue;
    if (type === "JournalEntryPage") await homes.journal?.deleteEmbeddedDocuments(type, ids);
    else if (type === "Note" || type === "Token" || type === "Region") {
      await homes.scene?.deleteEmbeddedDocuments(type, ids);
    } else await getDocumentClass(type).deleteDocuments(ids);
    written(ids.every((id) => !documentsIn(homes, type).get(id)));
  }
}
