// Threads between this level and the one above, which point only at what that level already has.
import { roomLabel } from "../rooms/room-number.js";
import { clueAt, nearMarks, personFor, placeIn, siteFinder } from "./ends.js";
import type { Story } from "./plan.js";
import type { Telling } from "./setting.js";
import type { Site } from "./site.js";
import { canSay, itOf, marksOf, sentence, withThe } from "./wording.js";

/** The rooms that a level remembers for the next, besides its leaders' own. */
const PLAIN_LANDMARKS = 2;

export function landmarksOf({ dealer }: Telling, sites: Site[]): Story["memory"]["landmarks"] {
  const plain = dealer.random("landmarks").shuffle(siteFinder(sites)("empty !special").slice(0, 20));
  return [...plain.slice(0, PLAIN_LANDMARKS), ...sites.filter(({ room }) => room.leader)].flatMap(({ room }) => {
    const { id, number, name, features } = room;
    return features[0] ? { id, number, name, feature: itOf(features[0]) } : [];
  });
}

/** One to the leader of a faction that talks, and one to a plain room. Each is added to its room's clues. */
export function layLinks(telling: Telling, sites: Site[], above: Story | undefined): Story["links"] {
  if (!above) return [];
  const { book, dealer } = telling;
  const { level, landmarks } = above.memory;
  const find = siteFinder(sites);
  const talkers = above.factions.find(({ ways, leader }) => leader.room && (ways === "folk" || ways === "cunning"));
  const seat = landmarks.find(({ id }) => id === talkers?.leader.room);

  return [seat ?? landmarks[1], landmarks[0]].flatMap((landmark, i) => {
    if (!landmark || (i === 1 && landmark === seat)) return [];
    const hand = `link ${i + 1}`;
    const faction = landmark === seat ? talkers : undefined;
    const theirs = {
      above: `${withThe(landmark.name)} (${roomLabel(landmark.number)} on level ${level})`,
      "above name": withThe(landmark.name),
      "above it": landmark.feature,
      "above faction": faction?.name,
      "above leader": faction?.leader.name,
    };
    const siteFor = ({ from }: { from?: string }) => dealer.favourite(find(from), hand);
    const row = dealer.unused(book.pile("links"), hand, (each) => {
      const site = siteFor(each);
      const known = site && { ...nearMarks(site, each.from), ...theirs, place: "", person: "" };
      return !!known && canSay(each, known) && marksOf(each).includes("above leader") === !!faction;
    });
    const site = row && siteFor(row);
    if (!row || !site) return [];

    const random = dealer.random(hand);
    const person = personFor(telling, row, `person-above-${i + 1}`);
    const marks = { ...nearMarks(site, row.from), ...theirs, place: placeIn(telling, site, random), person };
    site.room.clues.push(clueAt(site, { ...row, text: row.here, needs: row.from }, marks, random));
    return { kind: row.kind, from: site.id, level, to: landmark.id, text: sentence(row.text, marks, random) };
  });
}
