import * as v from "valibot";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { keyRecord } from "../../records/key/key.js";
import { stampRecord } from "../../records/key/stamp.js";
import { fingerprint } from "../../world/key/fingerprint.js";
import { journalWithKey, keyAt, keyName, roomsOf, sceneOf } from "../../world/key/keys.js";
import { isEdited, stampOn } from "../../world/key/stamps.js";
import { defineCommand } from "../command.js";
import { updateFlags } from "./documents.js";
import { createPins } from "./map-marks.js";

/** Gives a key to a copied or imported scene. Its journal may have been imported too, under a new id. */
export const attachKey = defineCommand({
  from: "gm",
  input: v.object({ keyId: v.string(), sceneId: v.string(), levelId: v.nullable(v.string()) }),
  async run({ keyId, sceneId, levelId }) {
    const [scene, journal] = [sceneOf({ sceneId }), journalWithKey(keyId)];
    const key = journal && keyRecord.read(journal);
    if (!scene) throw new UserError(t("Key.SceneGone"));
    if (!journal || !key) throw new UserError(t("Key.Gone"));
    const present = keyAt(scene, levelId);
    if (present && present.id !== keyId) throw new UserError(t("Key.Attach.Taken", { name: keyName(present) }));

    const pins = scene.notes.filter((pin) => stampOn(pin)?.owner === keyId && pin.entryId !== journal.id);
    const repointed = pins.map(({ id }) => ({ _id: id, entryId: journal.id }));
    if (repointed.length > 0) written((await scene.updateEmbeddedDocuments("Note", repointed))?.[0]);
    if (key.journalId !== journal.id) await mendLinks(journal, key.journalId);
    await journal.update({ flags: keyRecord.flags({ ...key, journalId: journal.id, sceneId, levelId }) });
    const attached = written(keyAt(scene, levelId));
    // They went with the journal that this one is a copy of.
    if (!scene.notes.some((pin) => stampOn(pin)?.owner === keyId)) await createPins(attached, scene, roomsOf(attached));
    return { news: [t("Key.Attach.Done", { name: keyName(key), scene: scene.name })] };
  },
});

async function mendLinks(journal: JournalEntry.Stored, formerId: string): Promise<void> {
  const updates = journal.pages.contents.flatMap((page) => {
    const content = page.text.content?.replaceAll(`JournalEntry.${formerId}.`, `JournalEntry.${journal.id}.`);
    if (content === page.text.content) return [];
    const change = { _id: page.id, text: { content } };
    const stamp = stampOn(page);
    if (!stamp || isEdited(page)) return change;
    const mended = fingerprint("JournalEntryPage", { name: page.name, ...change });
    return { ...change, flags: stampRecord.flags({ ...stamp, fingerprint: mended }) };
  });
  if (updates.length > 0) written((await journal.updateEmbeddedDocuments("JournalEntryPage", updates))?.[0]);
  const flags = stampRecord.flags({ ...written(stampRecord.read(journal)), id: journal.id });
  await updateFlags({}, "JournalEntry", [{ _id: journal.id, flags }]);
}
