import { rollHoard } from "../../../treasure/roll-hoard.js";
import { COMMANDS } from "../../commands/list.js";
import { documentAt } from "../../common/documents.js";
import { appears, type SelfChecks } from "../check.js";
import type { Scratch } from "../scratch.js";

function save({ name }: Scratch, to: "journal" | "table" | "chat") {
  const hoard = rollHoard(
    { method: "shares", monsters: [{ code: "KKKKKK", hd: 4, count: 2 }] },
    { seed: "self-check" },
  );
  const named = { id: foundry.utils.randomID(), title: name, hoard };
  return COMMANDS.saveHoard.run({ named, where: { to }, tallyPoints: 0 }, game.user).then(documentAt);
}

export const TREASURE_CHECKS: SelfChecks = {
  async Save(scratch) {
    const [journal, table] = [await save(scratch, "journal"), await save(scratch, "table")];
    if (!(journal instanceof JournalEntry && table instanceof RollTable)) return false;
    const { results } = await table.draw({ displayChat: false });
    return journal.pages.size === 1 && results.length === 1 && table.results.some(({ drawn }) => drawn);
  },

  async Card(scratch) {
    const card = await save(scratch, "chat");
    if (!(card instanceof ChatMessage)) return false;
    return ui.chat?.rendered ? appears(`[data-message-id="${card.id}"] [data-marker] button`) : undefined;
  },
};
