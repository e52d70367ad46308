import { withLots } from "../treasure/edit.js";
import type { Hoard, HoardItem, MagicItem } from "../treasure/hoard.js";
import { lotOf } from "../treasure/lots.js";

export type Thing = HoardItem | MagicItem;

/** Everything in a hoard, in the order that it is listed. */
export function thingsIn(hoard: Hoard): Thing[] {
  return [...hoard.lots.flatMap((lot) => lot.items), ...hoard.magic];
}

export function isCoin(thing: Thing): boolean {
  return "coin" in thing && thing.coin !== undefined;
}

/** Takes so many of each thing (never more than there are), and says what that leaves. */
export function take(hoard: Hoard, howMany: (thing: Thing, line: number) => number): { taken: Hoard; left: Hoard } {
  const counts = new Map(thingsIn(hoard).map((thing, line) => [thing, Math.min(thing.quantity, howMany(thing, line))]));
  const countOf = (thing: Thing) => counts.get(thing) ?? 0;
  return {
    taken: { ...recount(hoard, countOf), rolls: [] },
    left: recount(hoard, (thing) => thing.quantity - countOf(thing)),
  };
}

/** Each head gets the same number of each coin. Nobody makes change, so the odd coins stay with the goods. */
export function splitCoins(hoard: Hoard, heads: number): { each: Hoard; left: Hoard } {
  const pooled = poolCoins(hoard);
  const share = (thing: Thing) => (isCoin(thing) ? Math.floor(thing.quantity / heads) : 0);
  return { each: take(pooled, share).taken, left: take(pooled, (thing) => share(thing) * heads).left };
}

/** The same coin may lie in several lots; split apart, each would leave a remainder of its own. */
function poolCoins(hoard: Hoard): Hoard {
  const coins = hoard.lots.flatMap((lot) => lot.items).filter(isCoin);
  return recount(hoard, (thing) => {
    if (!("coin" in thing) || !isCoin(thing)) return thing.quantity;
    const alike = coins.filter(({ coin, unitValue }) => coin === thing.coin && unitValue === thing.unitValue);
    return alike[0] === thing ? alike.reduce((total, { quantity }) => total + quantity, 0) : 0;
  });
}

function recount(hoard: Hoard, countOf: (thing: Thing) => number): Hoard {
  const counted = <T extends Thing>(things: T[]) =>
    things.map((thing) => ({ ...thing, quantity: countOf(thing) })).filter(({ quantity }) => quantity > 0);
  const lots = hoard.lots.map(({ kind, items }) => lotOf(kind, counted(items)));
  return withLots({ ...hoard, magic: counted(hoard.magic) }, lots);
}
