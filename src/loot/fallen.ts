import * as v from "valibot";

export const foeSchema = v.object({
  /** Its actor's UUID, which every unlinked token has to itself. */
  uuid: v.string(),
  token: v.string(),
  name: v.string(),
  /** Null when it could not be read: such a foe is listed, and rolls nothing. */
  hd: v.nullable(v.number()),
  code: v.string(),
  xp: v.optional(v.number()),
  cv: v.optional(v.number()),
  carried: v.array(v.object({ name: v.string(), quantity: v.number(), coin: v.optional(v.string()) })),
  /** Its treasure was rolled before it fell: a stocked room's hoard, or a wanderer's pockets. */
  provided: v.boolean(),
});

export type Foe = v.InferOutput<typeof foeSchema>;

export interface FallenGroup {
  code: string;
  hd: number;
  xp?: number;
  count: number;
}

/** The foes that roll for treasure, counted by kind. Names play no part, since tokens are often numbered. */
export function groupsOf(foes: readonly Foe[]): FallenGroup[] {
  const groups = new Map<string, FallenGroup>();
  for (const { code, hd, xp, provided } of foes) {
    if (hd === null || provided) continue;
    const kind = `${code} ${hd} ${xp}`;
    groups.set(kind, { code, hd, xp, count: (groups.get(kind)?.count ?? 0) + 1 });
  }
  return [...groups.values()];
}

/** The share dice that newly fallen foes add. Each kind's HD run on, so two ½-HD kobolds make one die, not two. */
export function sharesOwed(earlier: readonly Foe[], fresh: readonly Foe[]): (FallenGroup & { dice: number })[] {
  const before = groupsOf(earlier);
  return groupsOf([...earlier, ...fresh])
    .map((group, kind) => {
      const counted = before[kind]?.count ?? 0;
      const dice = Math.ceil(group.count * group.hd) - Math.ceil(counted * group.hd);
      return { ...group, count: group.count - counted, dice };
    })
    .filter(({ dice }) => dice > 0);
}

/** Sums things of one name: three goblins' daggers are three daggers. */
export function countByName(things: readonly { name: string; quantity?: number }[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { name, quantity = 1 } of things) counts.set(name, (counts.get(name) ?? 0) + quantity);
  return [...counts];
}
