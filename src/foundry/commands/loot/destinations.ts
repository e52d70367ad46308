import type { Foe } from "../../../loot/fallen.js";
import type { EncounterStash } from "../../../loot/stash.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { messageOf, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { holdsNothing } from "../../world/treasure/hoard-view.js";
import { bodyOf } from "../../world/loot/foes.js";
import { type Portion, requireHolder } from "../../world/loot/gifts.js";
import { pileFor, withLootableCoins } from "./item-piles.js";
import { requireFinished } from "./transfer.js";

/** What one roll turned up, and on whom. */
export interface Find {
  foes: Foe[];
  hoard: Hoard;
}

/** Finds a body or a pile for each find. One that has none is kept on the card, with the reason. */
export async function findHomes(stash: EncounterStash, finds: Find[], where: "body" | "pile") {
  const portions: Portion[] = [];
  const kept: Hoard[] = [];
  let { note } = stash.encounter;
  for (const { foes, hoard } of finds) {
    // Dice that found nothing still belong on the card.
    kept.push({ ...hoard, value: 0, lots: [], magic: [] });
    if (holdsNothing(hoard)) continue;
    const things = { ...hoard, rolls: [] };
    try {
      requireFinished(stash);
      const body = foes.map(bodyOf).findLast(Boolean);
      if (!body?.actor) throw new UserError(t("Loot.Errors.NoBody"));
      const actor = requireHolder(where === "body" ? body.actor : await pileFor(stash.id, body));
      portions.push({ actor, hoard: where === "body" ? things : withLootableCoins(things, actor) });
    } catch (error) {
      kept.push(things);
      note = t("Loot.Card.Kept", { reason: messageOf(error) });
    }
  }
  return { portions, kept, note };
}
