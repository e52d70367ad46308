import { Random } from "../dice/random.js";
import { holdsNothing } from "../treasure/describe.js";
import { emptyHoard, mergeHoards } from "../treasure/edit.js";
import type { Hoard } from "../treasure/hoard.js";
import type { StockedRoom } from "./plan.js";

/** A room that can take in a hoard. `from` is null for a share of all of them. */
type Accepts = (host: StockedRoom, from: string | null) => boolean;

/**
 * Adds the hoard of monsters that keep none to one other hoard. Each looks first among `preferred`, the rooms that
 * had a hoard before the GM's changes, so that changing one room sends no other room's treasure elsewhere.
 */
export function moveToOneRoom(rooms: StockedRoom[], preferred: string[], accepts: Accepts): void {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  for (const { id, sent, seed } of rooms) {
    if (!sent) continue;
    const start = new Random(seed).between(0, preferred.length);
    let host: StockedRoom | undefined;
    for (let i = 0; i < preferred.length && !host; i++) {
      const room = byId.get(preferred[(start + i) % preferred.length] ?? "");
      if (room && accepts(room, id)) host = room;
    }
    host ??= rooms.find((room) => accepts(room, id));
    host?.moved.push({ from: id, hoard: sent.hoard });
    sent.to = host?.id ?? null;
  }
}

/** Pools those hoards, and deals the pool out among all the others. */
export function spreadOverRooms(rooms: StockedRoom[], accepts: Accepts): void {
  const hosts = rooms.filter((room) => accepts(room, null));
  const sent = rooms.flatMap((room) => room.sent ?? []);
  if (hosts.length === 0 || sent.length === 0) return;
  for (const entry of sent) entry.spread = true;
  deal(mergeHoards(sent.map(({ hoard }) => hoard)), hosts.length).forEach((hoard, i) => {
    if (!holdsNothing(hoard)) hosts[i]?.moved.push({ from: null, hoard });
  });
}

function deal(pool: Hoard, count: number): Hoard[] {
  const hands = Array.from({ length: count }, (): Hoard => ({ ...pool, ...emptyHoard(pool) }));
  let dealt = 0;
  for (const { kind, items } of pool.lots) {
    for (const item of items) {
      for (let i = 0; i < Math.min(item.quantity, count); i++) {
        const hand = hands[dealt++ % count];
        if (!hand) continue;
        const quantity = Math.ceil((item.quantity - i) / count);
        const value = quantity * (item.unitValue ?? 0);
        const lot = hand.lots.at(-1)?.kind === kind ? hand.lots.pop() : undefined;
        const held = [...(lot?.items ?? []), { ...item, quantity }];
        hand.lots.push({ kind, value: (lot?.value ?? 0) + value, items: held });
        hand.value += value;
      }
    }
  }
  for (const magic of pool.magic) hands[dealt++ % count]?.magic.push(magic);
  return hands;
}

/** All the treasure that lies in a room, as one hoard. */
export function hoardIn({ treasure, moved }: StockedRoom): Hoard | null {
  return treasure && moved.length > 0 ? mergeHoards([treasure, ...moved.map(({ hoard }) => hoard)]) : treasure;
}
