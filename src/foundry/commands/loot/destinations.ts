import type { EncounterStash, Find } from "../../../loot/stash.js";
import { holdsNothing } from "../../../treasure/describe.js";
import { mergeHoards } from "../../../treasure/edit.js";
import { messageOf, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { bodyOf } from "../../world/loot/foes.js";
import { requireHolder } from "../../world/loot/holders.js";
import { pileFor, withLootableCoins } from "./item-piles.js";
import { requireFinished, type Share } from "./transfer.js";

/** Finds a body or a pile for each find. One that has none stays on the card, and the note says why. */
export async function findHomes(stash: EncounterStash, finds: Find[], where: "body" | "pile") {
  const homes = new Map<Actor.Implementation, Find[]>();
  let note: string | undefined;
  let pile: Promise<Actor.Implementation> | undefined;
  for (const { id, hoard } of finds.filter(({ hoard }) => !holdsNothing(hoard))) {
    try {
      requireFinished(stash);
      // Pockets are rolled for all the foes together. A stocked monster's body would go with a restock.
      const own = stash.foes.filter((foe) => foe.id === id);
      const body = (own.length > 0 ? own : stash.foes.filter(({ provided }) => !provided))
        .map(bodyOf)
        .findLast(Boolean);
      if (!body?.actor) throw new UserError(t("Loot.Errors.NoBody"));
      const actor = requireHolder(where === "body" ? body.actor : await (pile ??= pileFor(stash.id, body)));
      homes.set(actor, [...(homes.get(actor) ?? []), { id, hoard }]);
    } catch (error) {
      note = t("Loot.Card.Kept", { reason: messageOf(error) });
    }
  }
  const shares = [...homes].map(([actor, found]): Share => {
    const things = { ...mergeHoards(found.map(({ hoard }) => hoard)), rolls: [], owner: undefined };
    return {
      actor,
      finds: found.map(({ id }) => id),
      hoard: where === "body" ? things : withLootableCoins(things, actor),
    };
  });
  return { shares, note };
}
