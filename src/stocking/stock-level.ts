import { type Chance, startRolling } from "../dice/roller.js";
import { check, checkDistinctIds, oneOf } from "../input.js";
import { asPlainJson } from "../plain.js";
import { prepareHoard } from "../treasure/roll-hoard.js";
import { moveToOneRoom, spreadOverRooms } from "./animal-treasure.js";
import { difficultiesOf } from "./budget.js";
import { withHitDice } from "./cast.js";
import { WordStore } from "./furnishings.js";
import { Inhabitants } from "./inhabitants.js";
import {
  type LevelPlan,
  type LevelRequest,
  levelRequestSchema,
  type LevelRules,
  type RoomRequest,
  type StockedRoom,
} from "./plan.js";
import { type LevelInHand, stockRoom } from "./stock-room.js";

const ANY_HOARD = {
  monsters: [{ code: "ZZZZZZ", treasureType: "A", hd: 1, count: 1 }],
  level: 1,
  rank: "novice",
  diceCount: 1,
  points: 0,
};

const CHANGES = ["reserved", "reroll", "contents", "guardian", "guardians", "hoard", "lair", "difficulty"] as const;
const UNCHANGED = Object.fromEntries(CHANGES.map((change) => [change, undefined]));

/**
 * The whole level is rolled as if the GM had changed nothing, and then the changed rooms are rolled again. So what
 * couples rooms, such as avoiding repeated dressing, never lets a change to one room disturb another.
 */
export function stockLevel(request: LevelRequest, chance: Chance = {}): LevelPlan {
  const { rooms: given, monsters, ...rules } = check(levelRequestSchema, request);
  checkDifficulties(given, rules);
  checkDistinctIds(given, "rooms");
  // Bad treasure settings are refused whether or not a room happens to roll a hoard.
  prepareHoard({ ...rules.treasure, ...ANY_HOARD, method: rules.method }, "treasure");
  const roller = startRolling(chance);
  const level: LevelInHand = {
    rules,
    roller,
    inhabitants: new Inhabitants(rules, monsters && withHitDice(monsters, rules), roller.tables),
    words: new WordStore(),
  };
  const requests = given.map((room, i) => ({ ...room, number: room.number ?? i + 1 }));

  const firstRolls = requests.map((request) => {
    const { room, drawn } = stockRoom({ ...request, ...UNCHANGED }, level);
    level.words.claim(drawn, request.id);
    return room;
  });
  const rooms = requests.map((room, i) => {
    if (room.locked) return keep(room.locked, room);
    return (!isChanged(room) && firstRolls[i]) || stockRoom(room, level).room;
  });

  const locks = new Map(requests.map(({ id, locked }) => [id, locked]));
  const accepts = ({ id, treasure, contents }: StockedRoom, from: string | null) =>
    !!treasure && contents !== "reserved" && (locks.get(id)?.moved.some((line) => line.from === from) ?? true);
  const firstHosts = firstRolls.filter(({ treasure }) => treasure).map(({ id }) => id);
  if (rules.animalTreasure === "spread") spreadOverRooms(rooms, accepts);
  else moveToOneRoom(rooms, firstHosts, accepts);
  const plan = { seed: roller.seed, rules, rooms: asPlainJson(rooms) };
  const notices = level.inhabitants.notices();
  return notices.length > 0 ? { ...plan, notices } : plan;
}

function isChanged(room: RoomRequest): boolean {
  return CHANGES.some((change) => room[change]);
}

function checkDifficulties(rooms: RoomRequest[], rules: LevelRules): void {
  const names = difficultiesOf(rules).map(({ name }) => name);
  for (const [i, room] of rooms.entries()) {
    if (room.difficulty && names.length > 0)
      room.difficulty = check(oneOf(names), room.difficulty, `rooms.${i}.difficulty`);
  }
}

function keep(locked: StockedRoom, { id, number, name, note }: RoomRequest & { number: number }): StockedRoom {
  return {
    ...locked,
    id,
    number,
    name: name?.trim() || locked.name,
    note: (note ?? locked.note)?.trim() || undefined,
    sent: locked.sent && { hoard: locked.sent.hoard, to: null },
    moved: [],
  };
}
