// The GMs' card, in the chat log and on its page of the ledger.
import type { Stash } from "../../../loot/stash.js";
import { send } from "../../commands/send.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { stockedRoomAt } from "../../world/key/stocked-room.js";
import { isDefeated } from "../../world/loot/defeat.js";
import { bodyOf } from "../../world/loot/foes.js";
import { ledgerPage } from "../../world/loot/ledger.js";
import type { DrawMarker } from "../button.js";
import { chooseOne } from "../dialogs.js";
import { openRoomTreasure } from "../key/room-treasure.js";
import { resolveCache } from "../treasure/cache.js";
import { asSeen, SHARED_ACTIONS } from "./actions.js";
import { cardView } from "./card-view.js";
import { openHandOut, openStash } from "./hand-out.js";
import { drawCard } from "./live-card.js";

const ACTIONS: typeof SHARED_ACTIONS = {
  ...SHARED_ACTIONS,
  give: (stash, to) => send("giveLoot", { ...asSeen(stash), to }),
  split: (stash, among) => send("splitLoot", { ...asSeen(stash), among: among.split(" ") }),
  discard: (stash) => send("discardLoot", asSeen(stash)),
  sack: ({ id }) => send("sackLair", { id }),
  close: ({ id }) => send("closeEncounter", { id }),
  open: ({ id }) => openStash(id),
  withdraw,
  room: openRoom,
};

export const LOOT_MARKERS: Record<string, DrawMarker> = {
  // A format-1 card has a marker for each of its buttons. Whichever is drawn first replaces them all.
  loot(marker, argument) {
    const id = decodeURIComponent(argument.split(",")[1] ?? "");
    const element = marker.closest<HTMLElement>(".hoardwright-loot") ?? marker;
    element.className = "hoardwright hoardwright-loot";
    return drawCard(element, {
      id,
      template: "loot/card",
      view: cardView,
      press: ({ dataset, value }, stash) => ACTIONS[dataset.loot ?? ""]?.(stash, value),
    });
  },
};

/** The likeliest mistakes come first: foes who are on their feet again, then the last to fall. */
async function withdraw({ id, foes }: Stash): Promise<void> {
  const listed = foes.map((foe, at) => {
    const body = bodyOf(foe);
    const isUp = !!body && !isDefeated(body);
    const words = { name: body?.name ?? foe.name, place: at + 1 };
    return { foe: foe.id, isUp, label: t(isUp ? "Loot.Withdraw.Up" : "Loot.Withdraw.Down", words) };
  });
  const choices = listed.reverse().sort((a, b) => Number(b.isUp) - Number(a.isUp));
  const chosen = await chooseOne(t("Loot.Withdraw.Title"), t("Loot.Withdraw.Which"), choices, ({ label }) => label);
  if (chosen) await send("withdrawFoe", { id, foe: chosen.foe });
}

async function openRoom({ rooms }: Stash, id: string): Promise<void> {
  const room = rooms.find((other) => other.id === id);
  if (room?.treasure) {
    const { keyId, pageId } = room.treasure;
    if (stockedRoomAt(keyId, pageId)?.stashId === id) await openRoomTreasure(keyId, pageId);
    else if (ledgerPage(id)) await openStash(id);
    else throw new UserError(t("Loot.Errors.RoomChanged"));
  } else if (room?.cache) {
    // Players see a cache's title, so it keeps only the room's number.
    const title = t("Key.Cache.Found", { room: room.title.replace(/\..*/s, "") });
    await resolveCache({ id, ...room.cache, title });
  } else if (room?.hoard) await openHandOut({ ...room, hoard: room.hoard });
}
