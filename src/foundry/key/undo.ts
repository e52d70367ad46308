import { notify, requireGM } from "../errors.js";
import { t } from "../i18n.js";
import { keyName } from "./room-view.js";
import { inTurn, type KeyAddress, reread, saveStocking } from "./record.js";
import { removeMade } from "./remove.js";

/** Takes back the last apply or restock. If a write fails, the record stays, and undoing again does the rest. */
export function undoLast(address: KeyAddress): Promise<boolean> {
  requireGM();
  return inTurn(async () => {
    const stocking = reread(address);
    const step = stocking.steps.at(-1);
    if (!step || !(await removeMade(stocking, step.made))) return false;
    const replaced = new Map(step.replaced.map((room) => [room.id, room]));
    const rooms = stocking.rooms.map((room) => replaced.get(room.id) ?? room);
    await saveStocking({ ...stocking, rooms, steps: stocking.steps.slice(0, -1) });
    notify("info", t(`Key.Undone.${step.action}`, { name: keyName(stocking) }));
    return true;
  });
}
