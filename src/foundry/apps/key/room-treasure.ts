import { capitalised } from "../../../capitalised.js";
import { hoardIn } from "../../../stocking/animal-treasure.js";
import { emptyHoard } from "../../../treasure/edit.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { requireKey, requireRoom } from "../../world/key/keys.js";
import { labelOf, titleOf } from "../../world/key/room-names.js";
import { houseCoinage } from "../../world/treasure/house-rules.js";
import { openHandOut } from "../loot/hand-out.js";
import { resolveCache } from "../treasure/cache.js";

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

/** Hands out a story's key, map or letter. There is one of it, however often its room is restocked. */
export async function openClue(keyId: string, pageId: string, index: number): Promise<void> {
  const { seed, clues } = requireRoom(requireKey(keyId), pageId);
  const handout = clues?.[index]?.handout;
  if (!handout) throw new UserError(t("Key.NoHandout"));
  const thing = { ...handout, quantity: 1, unitValue: null, weight: 0 };
  const lots = [{ kind: "curiosities", value: null, items: [thing] }];
  const hoard = { ...emptyHoard({ seed, coinage: houseCoinage() }), lots };
  await openHandOut({ id: `${pageId} ${handout.name}`, title: capitalised(handout.name), hoard });
}
