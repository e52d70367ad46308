import type { LevelId } from "../../compat.js";
import { requireGM } from "../../common/errors.js";
import { inTurn, type KeyAddress, readStocking, reread, saveStocking, stockingsOn } from "../../records/key/record.js";

/** Does nothing where the scene has no such room of its own, as on a duplicated scene. */
export async function markCleared(scene: Scene | null, roomId: string, cleared: boolean, level?: LevelId) {
  const keys = [readStocking(scene, level), ...stockingsOn(scene)];
  const stocking = keys.find((key) => key?.rooms.some(({ id }) => id === roomId));
  if (stocking) await markRoom(stocking, roomId, cleared);
}

export function markRoom(address: KeyAddress, roomId: string, cleared: boolean): Promise<void> {
  requireGM();
  return inTurn(async () => {
    const stocking = reread(address);
    const room = stocking.rooms.find(({ id }) => id === roomId);
    if (!room || room.cleared === cleared) return;
    room.cleared = cleared;
    await saveStocking(stocking);
  });
}
