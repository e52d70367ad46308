import { notify, requireGM } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { confirm } from "../window.js";
import { documentOf, isEdited } from "../../world/key/made.js";
import { keyName } from "../../world/key/room-view.js";
import { inTurn, type KeyAddress, reread, saveStocking, type Stocking } from "../../records/key/record.js";
import { removeMade } from "../../commands/key/remove.js";

export async function askToUndo(stocking: Stocking): Promise<void> {
  const question = t(`Key.UndoQuestion.${stocking.steps.at(-1)?.action}`, { name: keyName(stocking) });
  if (await confirm(t("Key.Buttons.Undo"), question)) await undoLast(stocking);
}

/** Takes back the last apply or restock. If a write fails, the record stays, and undoing again does the rest. */
function undoLast(address: KeyAddress): Promise<void> {
  requireGM();
  return inTurn(async () => {
    const stocking = reread(address);
    const step = stocking.steps.at(-1);
    if (!step || !(await removeMade(stocking, step.made))) return;
    const replaced = new Map(step.replaced.map((room) => [room.id, room]));
    const rooms = stocking.rooms.map((room) => replaced.get(room.id) ?? room);
    const steps = stocking.steps.slice(0, -1);
    // What stays only because something needs it passes to the step before, to be removed with that.
    const needed = step.made.filter((made) => !made.before && documentOf(stocking, made) && !isEdited(stocking, made));
    const earlier = steps.at(-1);
    if (earlier) earlier.made = [...earlier.made.filter(({ id }) => !needed.some((one) => one.id === id)), ...needed];
    await saveStocking({ ...stocking, rooms, steps });
    notify("info", t(`Key.Undone.${step.action}`, { name: keyName(stocking) }));
  });
}
