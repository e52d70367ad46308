// The buttons that the GMs' card and the window both have.
import type { Offer } from "../../../loot/offer.js";
import { leftIn, revisionOf, type Stash } from "../../../loot/stash.js";
import { send } from "../../commands/send.js";
import { notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";

export const asSeen = (stash: Stash, offer?: Offer) => ({ id: stash.id, offer, revision: revisionOf(leftIn(stash)) });

export const SHARED_ACTIONS: Record<string, (stash: Stash, value: string, offer?: Offer) => Promise<unknown>> = {
  reroll: (stash, _, offer) => send("rerollLoot", asSeen(stash, offer)),
  undo: ({ id }, handOut) => send("undoLoot", { id, handOut }),
  finish: ({ id }) => send("finishLoot", { id }),
  show: ({ id }, _, offer) => send("showLoot", { id, offer }),
  async journal({ id, title }, _, offer) {
    await send("saveLoot", { id, offer });
    notify("info", t("Loot.Saved", { title }));
  },
};
