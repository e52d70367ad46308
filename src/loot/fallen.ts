import * as v from "valibot";
import { type Owner, ownerFields } from "../treasure/owner.js";
import { hasPace } from "../treasure/pace/index.js";

export const foeSchema = v.object({
  /** Names this fall. A foe that is taken off the card and falls again has another. */
  id: v.string(),
  /** Its actor's UUID, which every unlinked token has to itself. */
  uuid: v.string(),
  token: v.string(),
  ...ownerFields,
  name: v.string(),
  /** Null when it could not be read: such a foe is listed, and rolls nothing. */
  hd: v.nullable(v.number()),
  code: v.string(),
  treasureType: v.optional(v.string()),
  rating: v.optional(v.number()),
  xp: v.optional(v.number()),
  cv: v.optional(v.number()),
  carried: v.array(v.object({ name: v.string(), quantity: v.number(), coin: v.optional(v.string()) })),
  /** Its treasure was rolled before it fell: a stocked room's hoard, or a wanderer's pockets. */
  provided: v.boolean(),
});

export type Foe = v.InferOutput<typeof foeSchema>;

export interface FallenGroup extends Owner {
  code: string;
  hd: number;
  xp?: number;
  treasureType?: string;
  rating?: number;
  count: number;
}

/** Names play no part, since tokens are often numbered. */
export const kindOf = ({ code, hd, xp, treasureType }: Foe) => [code, hd, xp, treasureType].join();

/** The foes that roll for treasure, counted by kind. */
export function groupsOf(foes: readonly Foe[]): FallenGroup[] {
  const groups = new Map<string, FallenGroup>();
  for (const foe of foes) {
    const { name, nature, treasureThemes, treasureType, code, hd, xp, rating, provided } = foe;
    if (hd === null || provided) continue;
    const count = (groups.get(kindOf(foe))?.count ?? 0) + 1;
    groups.set(kindOf(foe), { name, nature, treasureThemes, treasureType, code, hd, xp, rating, count });
  }
  return [...groups.values()];
}

/** The share dice that one more foe adds. Each kind's HD run on, so two ½-HD kobolds make one die, not two. */
export function sharesOwed(earlier: readonly Foe[], foe: Foe): number {
  if (foe.hd === null || foe.provided) return 0;
  const kind = kindOf(foe);
  const alike = earlier.filter((other) => !other.provided && kindOf(other) === kind).length;
  return Math.ceil((alike + 1) * foe.hd) - Math.ceil(alike * foe.hd);
}

/** At a game's pace, amounts and magic go by each foe's XP rather than by its Hit Dice and its lair. */
export const keepsPace = ({ pace, system }: { pace: string; system: string }) => pace === "game" && hasPace(system);

/** The groups as lists that one hoard can take: no more than `most` monsters, in all, to each. */
export function inParts(foes: readonly Foe[], most: number): FallenGroup[][] {
  const rolling = foes.filter(({ hd, provided }) => hd !== null && !provided);
  return Array.from({ length: Math.ceil(rolling.length / most) }, (_, part) =>
    groupsOf(rolling.slice(part * most, (part + 1) * most)),
  );
}

export function strongest(foes: readonly Foe[]): Foe | undefined {
  return foes.reduce<Foe | undefined>((best, foe) => (best && (best.hd ?? 0) >= (foe.hd ?? 0) ? best : foe), undefined);
}

/** Sums things of one name: three goblins' daggers are three daggers. */
export function countByName(things: readonly { name: string; quantity?: number }[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { name, quantity = 1 } of things) counts.set(name, (counts.get(name) ?? 0) + quantity);
  return [...counts];
}
