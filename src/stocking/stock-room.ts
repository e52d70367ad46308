import { rollFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import type { Roller } from "../dice/roller.js";
import { LIMITS } from "../input.js";
import { difficultyOf } from "./budget.js";
import { allFit, mostThatFit } from "./floor.js";
import { Furnishings, type WordStore } from "./furnishings.js";
import type { Inhabitants, Occupants } from "./inhabitants.js";
import type { Contents, LevelRules, MonsterGroup, RoomRequest, StockedRoom } from "./plan.js";
import { rollContents, ROOM_TABLES } from "./room-tables.js";
import { rollRoomTreasure, type RoomTreasure } from "./room-treasure.js";

/** What every room of the level being stocked draws on. */
export interface LevelInHand {
  rules: LevelRules;
  roller: Roller;
  inhabitants: Inhabitants;
  words: WordStore;
}

type Holdings = RoomTreasure & Occupants & Pick<StockedRoom, "contents" | "lair" | "dice">;

/** An entrance keeps the poorest of this many hoards, so that no fortune lies in the first room; a vault, the best. */
const HOARDS_COMPARED = 3;

export function stockRoom(request: RoomRequest & { number: number }, level: LevelInHand) {
  const { rules } = level;
  const roller = level.roller.branch(request.reroll ? `${request.id}#${request.reroll}` : request.id);
  const holdings = request.reserved ? placedByHand(request, roller) : rollHoldings(request, level, roller);
  const { contents, treasure, cache, monsters } = holdings;
  const [group] = monsters;

  const words = new Furnishings(request, roller.branch("words"), level.words);
  const rolledName = words.name();
  const rolled = contents !== "reserved";
  // A trap that the GM picked is there, whatever the GM has put beside it.
  const holds = (start: string) => rolled && [contents, request.contents].some((each) => each?.startsWith(start));
  const room: StockedRoom = {
    id: request.id,
    number: request.number,
    name: request.name?.trim() || rolledName,
    ...holdings,
    difficulty: difficultyOf(monsters, rules)?.name,
    activity: rolled && group ? words.activity(group) : undefined,
    container: rolled && (treasure || cache) ? words.container(treasure) : undefined,
    trap: holds("trap") ? words.trap(rules) : null,
    hiding: holds("hid") ? words.hiding(treasure, rules) : null,
    special: holds("special") ? words.special(rules) : undefined,
    dressing: rolled && !group && !holds("special") ? words.dressing() : undefined,
    note: request.note?.trim() || undefined,
    moved: [],
    seed: roller.seed,
  };
  return { room, drawn: words.drawn };
}

function placedByHand(request: RoomRequest, roller: Roller): Holdings {
  return { contents: "reserved", ...guardiansOf(request, roller.random), treasure: request.hoard ?? null, dice: [] };
}

/** A number that the GM gave stands. One that they left to the dice stops at what the floor holds. */
function guardiansOf({ guardian, guardians = [], capacity }: RoomRequest, random: Random): Occupants {
  const monsters: MonsterGroup[] = [];
  for (const { count, ...monster } of guardian ? [guardian, ...guardians] : guardians) {
    const most = Math.min(LIMITS.monsters, mostThatFit(monster, capacity, monsters));
    const rolled = typeof count === "number" ? count : Math.min(most, rollFormula(count, random) ?? 1);
    monsters.push({ ...monster, count: Math.max(1, rolled) });
  }
  return { monsters, instead: allFit(monsters, capacity) ? undefined : "cramped" };
}

function rollHoldings(request: RoomRequest, { rules, inhabitants }: LevelInHand, roller: Roller): Holdings {
  const { hoard, contents: picked, difficulty } = request;
  if (picked === "empty") return { contents: picked, monsters: [], treasure: null, dice: [] };
  const rolled = rollContents(ROOM_TABLES[rules.table], roller.random);
  // To ask how hard a room's fight is, is to ask for one.
  const fight = rolled.contents.endsWith("treasure") ? "monster-treasure" : "monster";
  const wanted = picked ?? (difficulty ? fight : rolled.contents);
  const rich = !!hoard || wanted.endsWith("treasure");
  const lair = request.lair || (rules.lairs && rich);
  const guards = guardiansOf(request, roller.random);
  const drawn = guards.monsters.length === 0 && wanted.startsWith("monster");
  const occupants = drawn ? inhabitants.forRoom({ ...request, lair }, roller.random) : guards;
  const inhabited = occupants.monsters.length > 0;

  const owners = { monsters: occupants.monsters, mustStay: !!(picked ?? request.keepsTreasure) };
  const rollTreasure = (label: string) => rollRoomTreasure(owners, rules, inhabitants, roller.branch(label));
  const found = hoard || !rich ? { treasure: hoard ?? null } : chooseHoard(request, rollTreasure);
  return {
    contents: contentsOf(wanted, inhabited, !!(found.treasure ?? found.cache)),
    ...occupants,
    lair: (inhabited && lair) || undefined,
    ...found,
    dice: picked || wanted !== rolled.contents ? [] : rolled.dice,
  };
}

function chooseHoard({ entrance, richest }: RoomRequest, roll: (label: string) => RoomTreasure): RoomTreasure {
  const results = Array.from({ length: entrance || richest ? HOARDS_COMPARED : 1 }, (_, i) => roll(`treasure ${i}`));
  const merit = ({ treasure }: RoomTreasure) => (richest ? 1 : -1) * (treasure?.value ?? 0);
  return results.reduce((a, b) => (merit(b) > merit(a) ? b : a));
}

/** What the room holds in the end: the GM may have added to it, and its floor may hold no monster. */
function contentsOf(wanted: Contents, inhabited: boolean, rich: boolean): Contents {
  if (inhabited) return rich ? "monster-treasure" : "monster";
  if (rich) return wanted.startsWith("trap") ? "trapped-treasure" : "hidden-treasure";
  return wanted === "monster" ? "empty" : wanted;
}
