// Each change to a purse or an item carries a receipt in the same write, so a sheet says how far a hand-out got.
import { type Gain, type Gift, type Stash, unfinishedGifts } from "../../../loot/stash.js";
import { sumOf } from "../../../sum.js";
import { amountAt, numberAt, textAt, valueAt } from "../../../systems/data.js";
import { derivedId } from "../../common/documents.js";
import { receipts, RETURNED } from "../../records/loot/receipts.js";
import { findActor } from "./holders.js";

type Holder = Actor.Implementation;

/** On the sheet; not yet there, or taken back; or once there and since moved, sold or used. */
type Whereabouts = "held" | "absent" | "gone";

const gainKey = (gift: Gift, line: number) => `${gift.id} ${line}`;

export const placeOf = (actor: Holder, { itemId }: Gain) => (itemId ? actor.items.get(itemId) : actor);

export const successorId = (standInId: string, copy: number) => derivedId(`${standInId} ${copy}`);

/** The real items that took a stand-in's place when it was identified. */
export function successorsOf(actor: Holder, { itemId = "", made }: Gain): Item.Implementation[] {
  const found = [];
  for (let item; made && (item = actor.items.get(successorId(itemId, found.length)));) found.push(item);
  return found;
}

export function amountHeld(actor: Holder, gain: Gain): number {
  const place = placeOf(actor, gain);
  if (place) return amountAt(place.toObject(), gain.path);
  return sumOf(successorsOf(actor, gain), (item) => numberAt(item.toObject(), gain.path) ?? 1);
}

/** Where each of a gift's gains is. */
export function whereabouts({ unfinished }: Stash, actor: Holder, gift: Gift): Whereabouts[] {
  const moving = unfinished?.gifts.includes(gift.id) ? unfinished : undefined;
  const wasGiven = !moving || !!moving.wasGiven;
  return gift.gains.map((gain, line) => {
    const place = placeOf(actor, gain);
    const marks = (place && receipts.read(place)) ?? [];
    if (marks.includes(RETURNED + gift.id)) return "absent";
    if (marks.includes(gift.id) || (place ? wasGiven : successorsOf(actor, gain).length > 0)) return "held";
    // An undo removes only the items that the gift made.
    if (wasGiven && !gain.made) return "gone";
    return !moving || moving.arrived?.includes(gainKey(gift, line)) ? "gone" : "absent";
  });
}

/**
 * For a hand-out or an undo that has stopped: the gains that must not be given again. A moved item is found by its
 * receipt. After a crash, one new sign of a gift also vouches for its new items, which are made first and together.
 */
export async function gainsArrived(stash: Stash, { crashed }: { crashed: boolean }): Promise<string[]> {
  const { state, arrived: known = [] } = stash.unfinished ?? {};
  const giving = state === "giving";
  const arrived = new Set(known);
  for (const gift of unfinishedGifts(stash)) {
    const actor = await findActor(gift.actor ?? "");
    if (!actor) continue;
    const moved = namesWithReceipt(gift);
    const seen = whereabouts(stash, actor, gift).flatMap((where, line) => {
      const gain = gift.gains[line];
      const isMoved = gain && !placeOf(actor, gain) && moved.has(gain.name);
      return isMoved || (giving && where === "held") ? gainKey(gift, line) : [];
    });
    const vouched = giving && crashed && seen.some((key) => !known.includes(key));
    for (const key of seen) arrived.add(key);
    for (const [line, { made }] of gift.gains.entries()) if (made && vouched) arrived.add(gainKey(gift, line));
  }
  return [...arrived];
}

/** Source data, so that no token's actor is built. */
function namesWithReceipt({ id }: Gift): Set<string> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const items = [
    ...game.actors.contents.flatMap((actor) => Object.values(valueAt(actor, "_source.items") ?? {})),
    ...tokens.flatMap((token) => Object.values(valueAt(token, "_source.delta.items") ?? {})),
    ...game.items.map((item) => valueAt(item, "_source")),
  ];
  const strays = items.filter((item) => receipts.peek({ flags: Object(valueAt(item, "flags")) })?.includes(id));
  return new Set(strays.map((item) => textAt(item, "name")));
}
