// A stocked room, with the words that are true of it and the marks that speak of it.
import { roomLabel } from "../rooms/room-number.js";
import { sumOf } from "../sum.js";
import type { Place } from "./floor-plan.js";
import type { Faction, StoriedRoom } from "./plan.js";
import type { Ways } from "./vocabulary.js";
import { calledBy, isSpeaking, waysOf } from "./ways.js";
import type { Marks } from "./wording.js";

export interface Site {
  id: string;
  place: Place;
  room: StoriedRoom;
  hand: string;
  words: Set<string>;
  marks: Marks;
}

export const roomCalled = ({ number }: { number: number }) => `room ${roomLabel(number)}`;

/** A faction's beasts are in it, but are not `held`: what is written of its own kind is not true of them. */
export function holdingWords(room: StoriedRoom, faction: Faction | undefined): string[] {
  const { monsters, trap, hiding, treasure, cache, special, leader } = room;
  const ways = monsters[0] && waysOf(monsters[0]);
  const spokesman = monsters.find(({ name }) => name === leader?.monster) ?? monsters[0];
  // A keeper's beasts and golems are no company.
  const isCompany = (other: Ways) => other === ways || ways === "wild" || (other !== "wild" && other !== "made");
  const words = {
    empty: !ways,
    held: ways && ways === faction?.ways,
    loner: ways && !faction,
    group: sumOf(monsters, (group) => (isCompany(waysOf(group)) ? group.count : 0)) > 1,
    beasts: ways !== "wild" && monsters.some((group) => waysOf(group) === "wild"),
    speaking: spokesman && isSpeaking(spokesman),
    lair: leader,
    trap,
    hidden: hiding,
    hoard: treasure ?? cache,
    special,
  };
  return Object.entries(words)
    .flatMap(([word, holds]) => (holds ? word : []))
    .concat(ways ?? []);
}

/** What will still be there when its tenants are gone. */
export const fixturesOf = ({ features }: StoriedRoom) => features.filter(({ sign }) => !sign);

/** Its most numerous kind, as a bare plural: "goblins". A lone monster has none, since rows are written for several. */
export function monstersCalled({ monsters }: StoriedRoom): string | undefined {
  const [first] = monsters;
  const most =
    first && monsters.filter((group) => waysOf(group) === waysOf(first)).sort((a, b) => b.count - a.count)[0];
  return most && most.count > 1 ? calledBy(most.name) : undefined;
}
