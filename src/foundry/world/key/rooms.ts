import { hoardIn } from "../../../stocking/animal-treasure.js";
import { sceneKeys } from "../../records/key/record.js";
import { titleOf } from "./room-view.js";

/** The room in which stocking placed a token. */
export function stockedRoomOf(token: TokenDocument) {
  const scene = token.parent;
  for (const stocking of (scene && sceneKeys.read(scene)) ?? []) {
    const room = stocking.rooms.find(({ tokens }) => tokens.some(({ id }) => id === token.id));
    if (!room) continue;
    return {
      roomId: room.id,
      levelId: stocking.levelId,
      title: titleOf(room, stocking),
      // Play on a duplicated scene leaves the original's treasure where it is.
      stashId: stocking.sceneId === scene?.id ? room.stashId : `${room.stashId}${scene?.id}`,
      hoard: hoardIn(room),
      cache: room.cache,
      tokenIds: room.tokens.map(({ id }) => id),
    };
  }
  return null;
}
