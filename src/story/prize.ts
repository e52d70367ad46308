// The main treasure changes places with the level's richest hoard. So it is the richest, and the level no richer.
import { isLiving } from "../stocking/furnishings.js";
import { withLots } from "../treasure/edit.js";
import type { Hoard, Lot } from "../treasure/hoard.js";
import { valueOfLots } from "../treasure/lots.js";
import type { StoriedRoom } from "./plan.js";

type Held = Pick<StoriedRoom, "treasure" | "proxy" | "container">;

/** What a room is given, for as long as the dice give it `rolled`. */
export interface Exchange {
  id: string;
  rolled: string;
  given: Held;
}

const goodsOf = ({ lots }: Hoard) => lots.filter((lot) => !isLiving(lot));

export function exchangesAmong(rooms: StoriedRoom[]): Exchange[] {
  const vault = rooms.find(({ role }) => role === "treasure");
  const goodsWorth = ({ treasure }: StoriedRoom) => (treasure ? valueOfLots(goodsOf(treasure)) : 0);
  const richest = vault && rooms.reduce((best, room) => (goodsWorth(room) > goodsWorth(best) ? room : best), vault);
  if (!vault?.treasure || !richest?.treasure || richest === vault) return [];

  // Captives and livestock stay with their keepers.
  const { lots, magic } = richest.treasure;
  const isWorn = ({ among = "" }) => isLiving({ kind: among });
  const prize = remade(
    richest.treasure,
    goodsOf(richest.treasure),
    magic.filter((item) => !isWorn(item)),
  );
  const { treasure: lesser } = vault;
  const rest = remade(lesser, [...lesser.lots, ...lots.filter(isLiving)], [...lesser.magic, ...magic.filter(isWorn)]);
  const exchange = (room: StoriedRoom, given: Held) => ({ id: room.id, rolled: JSON.stringify(room.treasure), given });
  return [
    exchange(vault, {
      treasure: prize,
      proxy: richest.proxy ?? richest.monsters[0]?.name,
      container: richest.container,
    }),
    exchange(richest, { treasure: rest, proxy: richest.proxy && vault.proxy, container: vault.container }),
  ];
}

function remade(hoard: Hoard, lots: Lot[], magic: Hoard["magic"]): Hoard {
  return withLots({ ...hoard, magic }, lots);
}

/** A room that has been rolled again, or given a hoard by the GM, keeps what it has. */
export function makeExchanges(rooms: StoriedRoom[], exchanges: Exchange[]): void {
  for (const { id, rolled, given } of exchanges) {
    const room = rooms.find((each) => each.id === id);
    if (room && JSON.stringify(room.treasure) === rolled) Object.assign(room, given);
  }
}
