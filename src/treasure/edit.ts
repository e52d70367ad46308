// A hoard is plain data, so every edit returns a new one.
import { type Chance, startRolling } from "../dice/roller.js";
import { InputError } from "../input.js";
import type { Hoard, Lot } from "./hoard.js";
import { itemise, unpricedThings } from "./itemise.js";
import { isUnpriced, KINDS } from "./letters.js";
import { lotOf, mergeLots, valueOfLots } from "./lots.js";

export function withLots(hoard: Hoard, lots: Lot[]): Hoard {
  const filled = lots.filter((lot) => lot.items.length > 0);
  return { ...hoard, lots: filled, value: valueOfLots(filled) };
}

/** The lot of the same kind gives way to this one, whose value is worked out from its items. */
export function replaceLot(hoard: Hoard, { kind, items }: Pick<Lot, "kind" | "items">): Hoard {
  const index = hoard.lots.findIndex((lot) => lot.kind === kind);
  return withLots(hoard, hoard.lots.toSpliced(index < 0 ? Infinity : index, 1, lotOf(kind, items)));
}

/** Other things of the same kind and value. */
export function rerollLot(hoard: Hoard, kind: string, chance?: Chance): Hoard {
  const lot = hoard.lots.find((other) => other.kind === kind);
  const known = KINDS.find((other) => other === kind);
  if (!lot || !known)
    throw new InputError("kind", `takes a kind that the hoard holds and tables fill, but got ${kind}`);
  const roller = startRolling(chance);
  const { coinage, owner } = hoard;
  if (lot.value && !isUnpriced(known)) {
    return replaceLot(hoard, itemise({ kind: known, value: lot.value }, coinage, roller, owner));
  }
  // Captives and the like are replaced one for one, and keep whatever prices the GM has given them.
  const quantities = lot.items.map(({ quantity }) => quantity);
  const drawn = unpricedThings(known, quantities, coinage, roller, owner);
  const items = lot.items.map((old, line) => {
    const [other = old] = drawn[line] ?? [];
    return { ...other, quantity: old.quantity, unitValue: old.unitValue };
  });
  return replaceLot(hoard, { kind, items });
}

/** One hoard with the first one's seed. All must be in one coinage. */
export function mergeHoards(hoards: readonly Hoard[]): Hoard {
  const [first, ...others] = hoards;
  if (!first) throw new InputError("hoards", "takes at least one hoard");
  const sameCoins = ({ coinage }: Hoard) => Object.keys(coinage).every((coin) => coinage[coin] === first.coinage[coin]);
  if (!others.every(sameCoins)) throw new InputError("coinage", "takes the same coins in every hoard that is merged");

  return withLots(
    { ...first, magic: hoards.flatMap((hoard) => hoard.magic), rolls: hoards.flatMap((hoard) => hoard.rolls) },
    mergeLots(hoards.flatMap((hoard) => hoard.lots)),
  );
}

export function emptyHoard({ seed, coinage }: Pick<Hoard, "seed" | "coinage">): Hoard {
  return { seed, coinage, value: 0, lots: [], magic: [], rolls: [] };
}
