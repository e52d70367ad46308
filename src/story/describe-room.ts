// Puts a stocked room into words.
import type { StockedRoom } from "../stocking/plan.js";
import { factionMarks } from "./factions.js";
import { fitOut, placeSpecial } from "./fittings.js";
import { type FloorPlan, isOpen, type Place, walk } from "./floor-plan.js";
import { featureFrom, type Furnished, SHORTEST_DESCRIPTION } from "./furnish.js";
import type { Faction, StoriedRoom } from "./plan.js";
import type { Telling } from "./setting.js";
import { holdingWords, monstersCalled, type Site } from "./site.js";
import { canSay, sentence, suits, wordCount } from "./wording.js";

/** The most words that a table will listen to. */
const LONGEST_DESCRIPTION = 70;

/** The share of a faction's rooms that show a sign of it. */
const SIGN_CHANCE = 0.7;

/** A fight is heard this many areas away. */
const EARSHOT = { steps: 3, areas: 30 };

export function siteOf(
  { marks }: Telling,
  { place, room, hand }: Pick<Site, "place" | "room" | "hand">,
  furnishedWords: Iterable<string>,
  factions: Faction[],
): Site {
  const index = factions.findIndex(({ id }) => id === room.faction);
  const words = new Set([...furnishedWords, ...holdingWords(room, factions[index])]);
  const own = index < 0 ? { rival: factions[0]?.name } : factionMarks(factions, index);
  return { id: room.id, place, room, hand, words, marks: { ...marks, ...own, monsters: monstersCalled(room) } };
}

export function describeRoom(telling: Telling, site: Site, { seen, air }: Furnished): void {
  const { book, dealer } = telling;
  const { room, hand, words, marks } = site;
  const random = dealer.random(`${hand} fittings`);
  const sentences = [...seen, placeSpecial(telling, site, random)].flatMap((text) => text ?? []);
  const isBare = wordCount(sentences.join(" ")) < SHORTEST_DESCRIPTION;
  const hasRoomFor = (text: string) => wordCount([...sentences, text].join(" ")) <= LONGEST_DESCRIPTION;

  const signed = words.has("held") && random.chance(SIGN_CHANCE);
  const sign =
    signed &&
    dealer.fresh(
      book.pile("signs"),
      `${hand} sign`,
      (row) =>
        suits(row.needs, words) &&
        row.details.some((text) => canSay(text, marks)) &&
        room.features.every(({ kind }) => kind !== row.kind) &&
        hasRoomFor(row.seen),
    );
  if (sign) {
    // No sign points the way to a leader who is here. The sign itself must not change when a leader moves in.
    const tactful = { ...marks, leader: undefined };
    const told = words.has("lair") && sign.details.some((text) => canSay(text, tactful)) ? tactful : marks;
    const shown = sentence(sign.seen, marks, random);
    sentences.push(shown);
    room.features = [...room.features, { ...featureFrom(sign, dealer, `${hand} sign`, told, random), sign: shown }];
  }
  // Air that speaks of stillness and dust would be belied by those who live here.
  const isStill = words.has("empty") || !/\b(dust|quiet|still|silen|no foot|shut up)/i.test(air ?? "");
  if (air && (isBare || (sentences.length < 3 && isStill)) && hasRoomFor(air)) sentences.push(air);
  room.description = sentences.join(" ");
  fitOut(telling, site, random);
}

export function belongsTo({ monsters }: StockedRoom, kinds: string[] = []): boolean {
  return monsters.length > 0 && monsters.every(({ name }) => kinds.includes(name));
}

/** The nearest other room of the same faction from which a fight can be heard and reached. */
export function reinforcementsFor(plan: FloorPlan, { id }: Place, rooms: Map<string, StoriedRoom>): string | undefined {
  const faction = rooms.get(id)?.faction;
  if (!faction || !plan.areas) return undefined;
  const near = [...walk(plan, [id], isOpen, EARSHOT.areas)];
  const isHelp = (other?: StoriedRoom) => other?.faction === faction && !other.leader;
  return near.find(([other, { far }]) => far > 0 && far <= EARSHOT.steps && isHelp(rooms.get(other)))?.[0];
}
