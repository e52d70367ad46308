import type { Roller } from "../dice/roller.js";
import { Furnishings, type WordStore } from "./furnishings.js";
import type { Inhabitants } from "./inhabitants.js";
import { dangerOf } from "./level-rank.js";
import type { Contents, LevelRules, RoomRequest, StockedRoom } from "./plan.js";
import { rollContents, ROOM_TABLES } from "./room-tables.js";
import { rollRoomTreasure, type RoomTreasure } from "./room-treasure.js";

export interface Level {
  rules: LevelRules;
  roller: Roller;
  inhabitants: Inhabitants;
  words: WordStore;
}

type Holdings = RoomTreasure & Pick<StockedRoom, "contents" | "monsters" | "lair" | "dice">;

/** An entrance keeps the poorest of this many hoards, so that no fortune lies in the first room. */
const ENTRANCE_HOARDS = 3;

export function stockRoom(request: RoomRequest & { number: number }, level: Level) {
  const roller = level.roller.branch(request.reroll ? `${request.id}#${request.reroll}` : request.id);
  const holdings = request.reserved ? placedByHand(request) : rollHoldings(request, level, roller);
  const { contents, treasure, cache } = holdings;
  const [group] = holdings.monsters;

  const words = new Furnishings(request, roller.branch("words"), level.words);
  const rolledName = words.name();
  const rolled = contents !== "reserved";
  const room: StockedRoom = {
    id: request.id,
    number: request.number,
    name: request.name?.trim() || rolledName,
    ...holdings,
    activity: rolled && group ? words.activity(group) : undefined,
    container: rolled && (treasure || cache) ? words.container(treasure) : undefined,
    trap: contents.startsWith("trap") ? words.trap(trapLevel(level.rules)) : null,
    hiding: contents === "hiding" || contents === "hidden-treasure" ? words.hiding(treasure) : null,
    dressing: rolled && !group ? words.dressing() : undefined,
    note: request.note?.trim() || undefined,
    moved: [],
    seed: roller.seed,
  };
  return { room, drawn: words.drawn };
}

/** Savage Worlds damage must beat Toughness to count, so its traps do a die more. */
function trapLevel(rules: LevelRules): number {
  return dangerOf(rules) + (rules.rank ? 2 : 0);
}

function placedByHand({ guardian, hoard }: RoomRequest): Holdings {
  return { contents: "reserved", monsters: guardian ? [guardian] : [], treasure: hoard ?? null, dice: [] };
}

function rollHoldings(request: RoomRequest, { rules, inhabitants }: Level, roller: Roller): Holdings {
  const { guardian, hoard, capacity } = request;
  const rolled = rollContents(ROOM_TABLES[rules.table], roller.random);
  const wanted = request.contents ?? rolled.contents;
  const rich = !!hoard || wanted.endsWith("treasure");
  const lair = request.lair || (rules.lairs && rich);
  const inhabited = wanted.startsWith("monster");
  const group = guardian ?? (inhabited ? inhabitants.forRoom({ lair, capacity }, roller.random) : undefined);

  const rollTreasure = (label: string) => rollRoomTreasure(group, rules, inhabitants, roller.branch(label));
  const found = hoard || !rich ? { treasure: hoard ?? null } : poorest(request.entrance, rollTreasure);
  return {
    contents: contentsOf(wanted, !!group, !!(found.treasure ?? found.cache)),
    monsters: group ? [group] : [],
    lair: (group && lair) || undefined,
    ...found,
    dice: request.contents ? [] : rolled.dice,
  };
}

function poorest(entrance: boolean | undefined, roll: (label: string) => RoomTreasure): RoomTreasure {
  const results = Array.from({ length: entrance ? ENTRANCE_HOARDS : 1 }, (_, i) => roll(`treasure ${i}`));
  return results.reduce((a, b) => ((b.treasure?.value ?? 0) < (a.treasure?.value ?? 0) ? b : a));
}

/** What the room holds in the end: the GM may have added to it, and its floor may hold no monster. */
function contentsOf(wanted: Contents, inhabited: boolean, rich: boolean): Contents {
  if (inhabited) return rich ? "monster-treasure" : "monster";
  if (rich) return wanted.startsWith("trap") ? "trapped-treasure" : "hidden-treasure";
  return wanted === "monster" ? "empty" : wanted;
}
