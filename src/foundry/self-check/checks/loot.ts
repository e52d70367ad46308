import type { Gift, Stash } from "../../../loot/stash.js";
import { emptyHoard } from "../../../treasure/edit.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { bringSheetTo } from "../../commands/loot/sheets.js";
import { gmOnly, written } from "../../common/documents.js";
import { loadCatalogue } from "../../world/loot/catalogue.js";
import { gainsOf } from "../../world/loot/plan-gift.js";
import { amountHeld, placeOf } from "../../world/loot/receipts.js";
import { currentSystem } from "../../world/monsters/current-system.js";
import type { SelfChecks } from "../check.js";
import type { Scratch } from "../scratch.js";

async function makeCharacter({ name }: Scratch) {
  const { characterTypes, inventory } = currentSystem();
  const type = game.documentTypes.Actor.find((known) => characterTypes.includes(known));
  if (!inventory || !type) return undefined;
  return written(await Actor.implementation.create({ name, type, ownership: gmOnly() }));
}

/** Gives, looks at the sheet, and takes back. The stash is kept out of the ledger, which is the GM's. */
async function comesAndGoes(scratch: Scratch, things: Partial<Hoard>): Promise<boolean | undefined> {
  const actor = await scratch.shared(makeCharacter);
  if (!actor) return undefined;
  const { name } = scratch;
  const hoard = { ...emptyHoard({ seed: name, coinage: currentSystem().coinage }), ...things };
  const id = foundry.utils.randomID();
  const gains = await gainsOf(actor.toObject(), { id, hoard });
  const gift: Gift = { id, handOut: id, actor: actor.uuid, name, hoard, gains };
  const stash: Stash = { ...hoard, id, title: name, finds: [], gifts: [gift], foes: [], rooms: [] };
  const before = gains.map((gain) => amountHeld(actor, gain));

  await bringSheetTo({ ...stash, unfinished: { state: "giving", gifts: [id] } }, actor, gift, true);
  const came = gains.every((gain, at) => placeOf(actor, gain) && amountHeld(actor, gain) - gain.amount === before[at]);
  await bringSheetTo({ ...stash, unfinished: { state: "undoing", gifts: [id], wasGiven: true } }, actor, gift, false);
  return gains.length > 0 && came && gains.every((gain, at) => amountHeld(actor, gain) === before[at]);
}

export const LOOT_CHECKS: SelfChecks = {
  Coins(scratch) {
    const { coinage } = currentSystem();
    const [coin = ""] = Object.entries(coinage).find(([, worth]) => worth === 1) ?? [];
    const items = [{ name: coin, coin, quantity: 100, unitValue: 1, weight: 0.02 }];
    return comesAndGoes(scratch, { value: 100, lots: [{ kind: "coins", value: 100, items }] });
  },

  async Magic(scratch) {
    const [real] = await loadCatalogue();
    return comesAndGoes(scratch, { magic: [{ name: real?.name ?? scratch.name, uuid: real?.uuid, quantity: 1 }] });
  },
};
