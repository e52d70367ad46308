import { written } from "../common/documents.js";
import { scratchRecord } from "../records/scratch.js";

/** Deletes all that any self-check has made. The journal that says what to look for goes last. */
export async function removeScratch(): Promise<void> {
  for (const anchor of game.journal.filter(scratchRecord.isOn)) {
    const id = scratchRecord.read(anchor);
    if (!id) continue;
    const isScratch = (text?: string | null) => !!text?.includes(id);
    const made = [
      ...game.messages.filter(({ content }) => isScratch(content)),
      ...game.combats.filter(({ scene }) => isScratch(scene?.name)),
      ...[
        game.scenes.contents,
        game.tables.contents,
        game.actors.contents,
        game.journal.contents,
        game.folders.contents,
      ]
        .flat()
        .filter((document) => document !== anchor && isScratch(document.name)),
    ];
    for (const document of [...made, anchor]) written(await document.delete());
  }
}
