// Divides a map among its factions, so that each has its ground in one piece.
import { leastBy } from "../least.js";
import { type FloorPlan, isOpen, type Place, walk } from "./floor-plan.js";
import type { Faction, StoriedRoom } from "./plan.js";

export interface Territory {
  /** Where its leader is to be found. */
  seat: Place;
  areas: string[];
}

/** The fewest inhabited rooms for one faction, for two, and so on. */
const INHABITED_FOR = [2, 5, 14, 24];

/** A part of the map with fewer rooms is no place for a faction's seat. */
const SMALLEST_HOME = 4;

const POOR_SEATS = ["closet", "entrance", "secret", "locked"];

export const factionsFor = (inhabited: number) => INHABITED_FOR.filter((fewest) => inhabited >= fewest).length;

/** The first is round the lair, and each of the others starts as far as it can from those before. */
export function divideGround(plan: FloorPlan, inhabited: Place[], count: number, lair?: Place): Territory[] {
  const seats: Place[] = [];
  while (seats.length < count) {
    const reached = walk(
      plan,
      seats.map(({ id }) => id),
    );
    const meritOf = ({ id, company, depth, words }: Place) => {
      const far = reached.get(id)?.far ?? (company >= SMALLEST_HOME ? company : 0);
      return (far + depth) * (POOR_SEATS.some((word) => words.has(word)) ? 0.3 : 1);
    };
    const free = inhabited.filter((place) => !seats.includes(place));
    const seat = (seats.length === 0 && lair) || leastBy(free, (place) => -meritOf(place));
    if (!seat) break;
    seats.push(seat);
  }
  return grow(plan, seats, new Set(inhabited.map(({ id }) => id)));
}

/** Whoever has fewest inhabited rooms spreads next. A part that none can walk to goes whole to the weakest. */
function grow(plan: FloorPlan, seats: Place[], inhabited: Set<string>): Territory[] {
  const claimed = new Set(seats.map(({ id }) => id));
  const realms = seats.map((seat) => ({ seat, areas: [seat.id], searched: 0, held: 1 }));
  type Realm = (typeof realms)[number];
  const claim = (realm: Realm, id: string) => {
    claimed.add(id);
    realm.areas.push(id);
    realm.held += Number(inhabited.has(id));
  };
  const weakest = (among: Realm[]) => leastBy(among, ({ held }) => held);

  for (let realm; (realm = weakest(realms.filter(({ areas, searched }) => searched < areas.length)));) {
    const next = plan.steps.get(realm.areas[realm.searched] ?? "")?.find(({ id }) => !claimed.has(id));
    if (next) claim(realm, next.id);
    else realm.searched++;
  }
  for (const id of inhabited) {
    const realm = claimed.has(id) ? undefined : weakest(realms);
    if (realm) for (const each of walk(plan, [id]).keys()) claim(realm, each);
  }
  return realms.map(({ seat, areas }) => ({ seat, areas }));
}

/** Of all the ground that fell to a faction: its own rooms, the ways between them, and the empty rooms next door. */
export function groundInUse(plan: FloorPlan, { id, territory, leader }: Faction, rooms: StoriedRoom[]): string[] {
  const ground = new Set(territory);
  const held = rooms.filter(({ faction }) => faction === id).map((room) => room.id);
  const empty = new Set(rooms.filter(({ monsters, role }) => monsters.length === 0 && !role).map((room) => room.id));
  const used = new Set<string>();
  for (const start of leader.room ? [leader.room, ...held] : held) {
    if (used.has(start)) continue;
    const reached = walk(plan, [start], (step) => ground.has(step.id));
    for (const room of held.filter((each) => reached.has(each))) {
      for (let at: string | undefined = room; at && !used.has(at); at = reached.get(at)?.from) used.add(at);
    }
  }
  for (const step of held.flatMap((room) => plan.steps.get(room) ?? [])) {
    if (isOpen(step) && empty.has(step.id)) used.add(step.id);
  }
  return territory.filter((area) => used.has(area));
}
