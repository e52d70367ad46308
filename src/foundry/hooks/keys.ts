import { isExecutor, onTakingCharge } from "../commands/executor.js";
import { send } from "../commands/send.js";
import { guarded, notify } from "../common/errors.js";
import { t } from "../common/i18n.js";
import { MODULE_ID } from "../common/identity.js";

const hasFlag = (document: object, key: string) => !!foundry.utils.getProperty(document, `flags.${MODULE_ID}.${key}`);

/** The first release kept keys in a flag of their scene or, with none, in a setting. */
function upgradeOldKeys(): unknown {
  const { json = "[]" } = game.settings.get(MODULE_ID, "keys");
  const due = json !== "[]" || game.scenes.some((scene) => hasFlag(scene, "keys"));
  return due && isExecutor() && send("upgradeKeys", {});
}

/** Players see a pin that has no journal, as on a scene that was imported without its key. */
function warnOfBarePins(scene: Scene.Implementation): void {
  const isBare = scene.notes.some((pin) => hasFlag(pin, "stamp") && !game.journal.has(pin.entryId ?? ""));
  if (isBare && isExecutor()) notify("warn", t("Key.BarePins", { scene: scene.name }));
}

async function inspect(scenes: Scene.Implementation[]): Promise<void> {
  await upgradeOldKeys();
  scenes.forEach(warnOfBarePins);
}

function removePinsTo(id: string | null, journal: JournalEntry.Implementation | null): unknown {
  const leadsThere = (pin: NoteDocument) => hasFlag(pin, "stamp") && (pin.entryId === id || pin.pageId === id);
  const isDue = isExecutor() && game.scenes.some(({ notes }) => notes.some(leadsThere));
  return isDue && send("removePins", { journalId: journal?.id ?? "" });
}

export function lookAfterKeys(): void {
  onTakingCharge(() => inspect(game.scenes.contents));
  Hooks.on(
    "createScene",
    guarded((scene: Scene.Implementation) => inspect([scene])),
  );
  Hooks.on(
    "deleteJournalEntry",
    guarded((journal: JournalEntry.Implementation) => removePinsTo(journal.id, journal)),
  );
  Hooks.on(
    "deleteJournalEntryPage",
    guarded((page: JournalEntryPage.Implementation) => removePinsTo(page.id, page.parent)),
  );
}
