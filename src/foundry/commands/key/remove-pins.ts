import * as v from "valibot";
import { stampRecord } from "../../records/key/stamp.js";
import { defineCommand } from "../command.js";
import { deleteAll } from "./documents.js";

/**
 * Players see a pin that has no journal, and one with no page if they may see the journal.
 * Copies of our pins, and pins on copies of the scene, go too.
 */
export const removePins = defineCommand({
  from: "gm",
  input: v.object({ journalId: v.string() }),
  async run({ journalId }) {
    const journal = game.journal.get(journalId);
    const isBare = ({ pageId }: NoteDocument) => !journal || (!!pageId && !journal.pages.has(pageId));
    for (const scene of game.scenes) {
      const pins = scene.notes.filter((pin) => pin.entryId === journalId && stampRecord.isOn(pin) && isBare(pin));
      await deleteAll({ scene }, pins);
    }
  },
});
