import { hoardIn } from "../../../stocking/animal-treasure.js";
import { resolveCache } from "../treasure/cache.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { requireKey, requireRoom } from "../../world/key/keys.js";
import { labelOf, titleOf } from "../../world/key/room-names.js";
import { openHandOut } from "../loot/hand-out.js";

/** Hands out a room's hoard, or opens its cache. */
export async function openRoomTreasure(keyId: string, pageId: string): Promise<void> {
  const key = requireKey(keyId);
  const room = requireRoom(key, pageId);
  const hoard = hoardIn(room);
  // Players see a cache's title, so it leaves out the room's name.
  const found = t("Key.Cache.Found", { room: labelOf(room, key) });
  if (room.cache) await resolveCache({ id: room.stashId, ...room.cache, title: found });
  else if (hoard) await openHandOut({ id: room.stashId, title: titleOf(room, key), hoard });
  else throw new UserError(t("Key.NoTreasure"));
}
