// How threads and rumours speak of the rooms at their ends.
import type { Random } from "../dice/random.js";
import { dealFitting, wordsWith } from "./fittings.js";
import type { Clue, Handout } from "./plan.js";
import type { Telling } from "./setting.js";
import { fixturesOf, roomCalled, type Site } from "./site.js";
import { PASSING_WORDS } from "./vocabulary.js";
import { calledBy } from "./ways.js";
import { itOf, type Marks, marksOf, phrase, sentence, suits, wantedBy, withThe } from "./wording.js";

/** The rooms that each `needs` asks for. The GM's reserved rooms are left alone. */
export function siteFinder(sites: Site[]): (needs?: string) => Site[] {
  const open = sites.filter(({ room }) => room.role !== "own");
  const found = new Map<string, Site[]>();
  return (needs = "") => {
    const suited = found.get(needs) ?? open.filter(({ words }) => suits(needs, words));
    found.set(needs, suited);
    return suited;
  };
}

/** The feature that a trap or hiding place is at, or else the first that the row could mean. */
function featureOf({ room, words }: Site, needs?: string) {
  const told = `${room.trap?.trigger} ${room.trap?.clue} ${room.hiding?.name}`;
  const suited = fixturesOf(room).filter((feature) => suits(needs, wordsWith(feature, words)));
  const feature = suited.find((each) => told.includes(itOf(each))) ?? suited[0];
  return feature && itOf(feature);
}

export function farMarks(site: Site, needs?: string): Marks {
  const { room, marks, words } = site;
  return {
    to: roomCalled(room),
    "to name": withThe(room.name),
    "to it": featureOf(site, needs),
    "to monsters": marks.monsters,
    "to faction": words.has("held") ? marks.faction : undefined,
    "to leader": words.has("held") ? marks.leader : undefined,
    "to rival": words.has("held") ? marks.rival : undefined,
    trap: room.trap?.name,
    hiding: room.hiding?.name,
  };
}

export function nearMarks(site: Site, needs?: string): Marks {
  const { room, marks } = site;
  return { ...marks, from: roomCalled(room), "from name": withThe(room.name), it: featureOf(site, needs) };
}

const isCarried = ({ words }: Site) => words.has("folk") || words.has("cunning");

/** Where in a room a small thing is: "under the table", or "carried by one of the goblins". */
export function placeIn(telling: Telling, site: Site, random: Random): string {
  const { room, marks } = site;
  if (isCarried(site)) {
    const bearer = marks.monsters ? `one of the ${marks.monsters}` : `the ${calledBy(room.monsters[0]?.name ?? "", 1)}`;
    return `carried by ${room.leader?.name ?? bearer}`;
  }
  const spot = dealFitting(telling, telling.book.pile("spots"), site, "place", {
    bulk: "small",
    features: fixturesOf(room),
  });
  return spot ? phrase(spot.row.text, spot.marks, random) : "on the floor";
}

interface End {
  kind: string;
  text: string;
  needs?: string;
  handout?: Handout;
}

export function clueAt(site: Site, { kind, text, needs, handout }: End, marks: Marks, random: Random): Clue {
  const passing =
    wantedBy(needs).some((word) => PASSING_WORDS.includes(word)) ||
    marksOf(text).some((mark) => mark === "person" || (mark === "place" && isCarried(site)));
  return {
    kind,
    text: sentence(text, marks, random),
    handout: handout && { name: sentence(handout.name, marks, random), text: sentence(handout.text, marks, random) },
    lasting: !passing || undefined,
  };
}

export function personFor({ book, dealer, name }: Telling, row: object, key: string): string | undefined {
  return marksOf(row).includes("person") ? name(key, dealer.any(book.pile("people"), key) ?? "") : undefined;
}
