// Writes a gift to a sheet or takes it back. Both go by the receipts, so either can be repeated safely.
import type { Gain, Gift, Stash } from "../../../loot/stash.js";
import { withoutDust } from "../../../money/rounding.js";
import { withValue } from "../../../systems/data.js";
import { switchesFor } from "../../../systems/plan-loot.js";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { receipts, RETURNED } from "../../records/loot/receipts.js";
import { allHeads } from "../../world/loot/ledger.js";
import { gainsOf } from "../../world/loot/plan-gift.js";
import { amountHeld, placeOf, successorsOf, whereabouts } from "../../world/loot/receipts.js";
import { currentSystem } from "../../world/monsters/current-system.js";

type Holder = Actor.Implementation;

/** Makes the sheet hold all of the gift or none of it. New items come first, and the purse last. */
export async function bringSheetTo(stash: Stash, actor: Holder, gift: Gift, given: boolean): Promise<void> {
  const owed = () => {
    const places = whereabouts(stash, actor, gift);
    return gift.gains.filter((_, line) => places[line] === (given ? "absent" : "held"));
  };
  const purse = given ? switchesFor(currentSystem(), actor) : {};
  const receiptFor = receiptWriter(gift, given);
  const dataOf = dataFinder(actor, gift);
  const creations = [];
  const updates = [];
  const deletions = [];

  for (const gain of owed()) {
    const { itemId: _id, path, amount, made } = gain;
    const place = placeOf(actor, gain);
    const flags = receiptFor(place);
    const total = withoutDust(amountHeld(actor, gain) + (given ? amount : -amount));
    if (!_id) Object.assign(purse, { [path]: total, flags });
    else if (!place && given) {
      const data = await dataOf(gain);
      creations.push({ ...data, _id, flags: foundry.utils.mergeObject(Object(data.flags), flags, { inplace: false }) });
    } else if (!place) deletions.push(...successorsOf(actor, gain).flatMap(({ id }) => id ?? []));
    else if (made && total === 0) deletions.push(_id);
    else updates.push({ _id, [path]: total, flags });
  }

  if (creations.length > 0) await actor.createEmbeddedDocuments("Item", creations, { keepId: true });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  if (deletions.length > 0) await actor.deleteEmbeddedDocuments("Item", deletions);
  if (!foundry.utils.isEmpty(purse)) await actor.update(purse);
  written(owed().length === 0);
}

/** A receipt matters only while its gift is unfinished, so the others are dropped. */
function receiptWriter({ id }: Gift, given: boolean) {
  const others = allHeads().flatMap(({ unfinished }) => unfinished?.gifts.filter((other) => other !== id) ?? []);
  return (place: { flags: object } | undefined) => {
    const kept = (place && receipts.read(place))?.filter((receipt) => others.some((other) => receipt.endsWith(other)));
    return receipts.flags([...(kept ?? []), given ? id : RETURNED + id]);
  };
}

/** The ledger keeps no item's data. After a failure the gift is planned again, as for a bare sheet. */
function dataFinder(actor: Holder, gift: Gift) {
  let planned: Promise<Gain[]> | undefined;
  return async ({ itemId, name, path, amount, made, data }: Gain) => {
    if (data) return data;
    const gains = await (planned ??= gainsOf({ ...actor.toObject(), items: [] }, gift));
    // A stack that the gift was to join may have gone meanwhile.
    const again = gains.find((gain) => gain.itemId === itemId) ?? gains.find((gain) => gain.name === name);
    if (!again?.data) throw new UserError(t("Loot.Errors.CannotMake"));
    return made ? again.data : withValue(again.data, path, amount);
  };
}
