import { isExecutor, onTakingCharge } from "../commands/executor.js";
import { send } from "../commands/send.js";
import { guarded } from "../common/errors.js";
import { MODULE_ID } from "../common/identity.js";

const hasFlag = (document: object, key: string) => !!foundry.utils.getProperty(document, `flags.${MODULE_ID}.${key}`);

/** The first release kept keys in a flag of their scene or, with none, in a setting. */
function upgradeOldKeys(): unknown {
  const { json = "[]" } = game.settings.get(MODULE_ID, "keys");
  const due = json !== "[]" || game.scenes.some((scene) => hasFlag(scene, "keys"));
  return due && isExecutor() && send("upgradeKeys", {});
}

export function lookAfterKeys(): void {
  onTakingCharge(upgradeOldKeys);
  Hooks.on("createScene", guarded(upgradeOldKeys));
  Hooks.on(
    "deleteJournalEntry",
    guarded((journal: JournalEntry.Implementation) => {
      if (isExecutor() && hasFlag(journal, "stamp")) return send("removePins", { journalId: journal.id ?? "" });
    }),
  );
}
