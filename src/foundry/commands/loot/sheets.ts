// Each change to a purse or an item carries a receipt in the same write. So after any failure the sheet itself
// says what it has been given, and giving or taking back can be repeated without doubling anything.
import * as v from "valibot";
import type { Gain, Gift } from "../../../loot/stash.js";
import { amountAt, tidy } from "../../../systems/data.js";
import { switchesFor } from "../../../systems/plan-loot.js";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { currentSystem } from "../../world/monsters/current-system.js";
import { flagRecord } from "../../records/record.js";

const receipts = flagRecord({ key: "receipts", version: 1, schema: v.array(v.string()) });
const MOST_RECEIPTS = 100;

type Holder = Actor.Implementation;

function placeOf(actor: Holder, { itemId }: Pick<Gain, "itemId">) {
  return itemId ? actor.items.get(itemId) : actor;
}

export function hasReceived(actor: Holder, gift: Gift, gain: Gain): boolean {
  return receipts.read(placeOf(actor, gain) ?? {})?.includes(gift.id) ?? false;
}

export function amountHeld(actor: Holder, gain: Gain): number {
  return amountAt(placeOf(actor, gain)?.toObject(), gain.path);
}

/** Makes the sheet hold all of the gift or none of it, in three writes at most. */
export async function bringSheetTo(actor: Holder, gift: Gift, given: boolean): Promise<void> {
  const owed = () => gift.gains.filter((gain) => hasReceived(actor, gift, gain) !== given);
  const purse = given ? switchesFor(currentSystem(), actor) : {};
  const creations = [];
  const updates = [];
  const deletions = [];

  for (const gain of owed()) {
    const { itemId: _id, path, amount, made, data } = gain;
    const place = placeOf(actor, gain);
    const others = receipts.read(place ?? {})?.filter((id) => id !== gift.id) ?? [];
    const flags = receipts.flags(given ? [...others, gift.id].slice(-MOST_RECEIPTS) : others);
    const total = tidy(amountHeld(actor, gain) + (given ? amount : -amount));
    if (!_id) Object.assign(purse, { [path]: total, flags });
    else if (!place && data)
      creations.push({ ...data, _id, flags: foundry.utils.mergeObject(Object(data.flags), flags, { inplace: false }) });
    else if (!place) throw new UserError(t("Loot.Errors.StackGone", { actor: gift.name, thing: gain.name }));
    else if (made && total === 0) deletions.push(_id);
    else updates.push({ _id, [path]: total, flags });
  }

  if (creations.length > 0) await actor.createEmbeddedDocuments("Item", creations, { keepId: true });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  if (deletions.length > 0) await actor.deleteEmbeddedDocuments("Item", deletions);
  if (!foundry.utils.isEmpty(purse)) await actor.update(purse);
  written(owed().length === 0);
}
