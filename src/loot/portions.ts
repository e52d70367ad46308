import { hashText } from "../dice/random.js";
import { withLots } from "../treasure/edit.js";
import type { Hoard, HoardItem, MagicItem } from "../treasure/hoard.js";
import { lotOf } from "../treasure/lots.js";

export type Thing = HoardItem | MagicItem;

/** How many of each thing, by its key. */
export type Counts = Record<string, number>;

/** Everything in a hoard, in the order that it is listed. */
export function thingsIn(hoard: Hoard): Thing[] {
  return [...hoard.lots.flatMap((lot) => lot.items), ...hoard.magic];
}

export const isGoods = (thing: Thing): thing is HoardItem => "unitValue" in thing;

export const isCoin = (thing: Thing) => isGoods(thing) && thing.coin !== undefined;

/** Like things share a key in whichever lot they lie, and it stays the same while other things come and go. */
function keyOf(thing: Thing): string {
  const traits = isGoods(thing) ? [thing.unitValue, thing.coin] : [thing.looks, thing.effect];
  const text = JSON.stringify([thing.name, thing.uuid, ...traits]);
  return [0, 1].map((lane) => (hashText(text, lane) >>> 0).toString(36)).join("-");
}

/** A line for each different thing: the coins first, from the most valuable down. */
export function linesIn(hoard: Hoard): { key: string; thing: Thing }[] {
  const lines = new Map<string, Thing>();
  for (const thing of thingsIn(hoard)) {
    const key = keyOf(thing);
    lines.set(key, { ...thing, quantity: thing.quantity + (lines.get(key)?.quantity ?? 0) });
  }
  const coinWorth = (thing: Thing) => (isGoods(thing) && thing.coin ? (thing.unitValue ?? 0) : 0);
  return [...lines].map(([key, thing]) => ({ key, thing })).sort((a, b) => coinWorth(b.thing) - coinWorth(a.thing));
}

export function countsIn(hoards: readonly Hoard[], by: (thing: Thing) => string = keyOf): Counts {
  const counts = new Map<string, number>();
  for (const thing of hoards.flatMap(thingsIn)) counts.set(by(thing), (counts.get(by(thing)) ?? 0) + thing.quantity);
  return Object.fromEntries(counts);
}

/** Takes so many of each thing (never more than there are), and says what that leaves. */
export function takeFrom(
  hoard: Hoard,
  counts: Counts,
  by: (thing: Thing) => string = keyOf,
): { taken: Hoard; left: Hoard } {
  const wanted = new Map(Object.entries(counts));
  const taken = new Map<Thing, number>();
  for (const thing of thingsIn(hoard)) {
    const key = by(thing);
    const count = Math.min(thing.quantity, Math.max(0, wanted.get(key) ?? 0));
    wanted.set(key, (wanted.get(key) ?? 0) - count);
    taken.set(thing, count);
  }
  const countOf = (thing: Thing) => taken.get(thing) ?? 0;
  return {
    taken: { ...recount(hoard, countOf), rolls: [], owner: undefined },
    left: recount(hoard, (thing) => thing.quantity - countOf(thing)),
  };
}

export function holdsAll(hoard: Hoard, counts: Counts): boolean {
  const held = new Map(Object.entries(countsIn([hoard])));
  return Object.entries(counts).every(([key, count]) => count <= (held.get(key) ?? 0));
}

/** A thing whose price or notes were edited after it was given is still known by its name. */
export function without(hoard: Hoard, portions: readonly Hoard[]): Hoard {
  const { taken, left } = takeFrom(hoard, countsIn(portions));
  const byName = ({ name }: Thing) => name;
  const matched = new Map(Object.entries(countsIn([taken], byName)));
  const edited = Object.entries(countsIn(portions, byName)).map(([name, count]) => [
    name,
    count - (matched.get(name) ?? 0),
  ]);
  return takeFrom(left, Object.fromEntries(edited), byName).left;
}

/** Each head gets the same number of each coin. Nobody makes change, so the odd coins stay with the goods. */
export function splitCoins(hoard: Hoard, heads: number): { each: Hoard; left: Hoard } {
  const coins = linesIn(hoard).filter(({ thing }) => isCoin(thing));
  const shares = (times: number) =>
    Object.fromEntries(coins.map(({ key, thing }) => [key, Math.floor(thing.quantity / heads) * times]));
  return { each: takeFrom(hoard, shares(1)).taken, left: takeFrom(hoard, shares(heads)).left };
}

function recount(hoard: Hoard, countOf: (thing: Thing) => number): Hoard {
  const counted = <T extends Thing>(things: T[]) =>
    things.map((thing) => ({ ...thing, quantity: countOf(thing) })).filter(({ quantity }) => quantity > 0);
  const lots = hoard.lots.map(({ kind, items }) => lotOf(kind, counted(items)));
  return withLots({ ...hoard, magic: counted(hoard.magic) }, lots);
}
