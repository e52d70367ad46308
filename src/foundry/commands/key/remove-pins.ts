import * as v from "valibot";
import { stampRecord } from "../../records/key/stamp.js";
import { defineCommand } from "../command.js";
import { deleteAll } from "./documents.js";

/** Players see a pin that has no journal. Copies of our pins, and pins on copies of the scene, go too. */
export const removePins = defineCommand({
  from: "gm",
  input: v.object({ journalId: v.string() }),
  async run({ journalId }) {
    if (game.journal.has(journalId)) return;
    for (const scene of game.scenes) {
      const pins = scene.notes.filter((pin) => pin.entryId === journalId && stampRecord.isOn(pin));
      await deleteAll({ scene }, pins);
    }
  },
});
