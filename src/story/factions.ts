// Gives each band on its ground a name, a leader, a want, an offer and a view of the others.
import { capitalised } from "../capitalised.js";
import type { Point } from "../rooms/area.js";
import { distance } from "../rooms/geometry.js";
import { directionOf } from "../rooms/ways-out.js";
import { sumOf } from "../sum.js";
import type { Band } from "./bands.js";
import { pileOf } from "./dealer.js";
import type { FloorPlan, Place } from "./floor-plan.js";
import type { Faction } from "./plan.js";
import type { Setting, Telling } from "./setting.js";
import type { Territory } from "./territories.js";
import type { RowOf } from "./theme.js";
import { calledBy, isSpeaking, waysOf } from "./ways.js";
import { canSay, type Marks, phrase, sentence, suits } from "./wording.js";

export interface Holding extends Band, Territory {
  id: string;
  /** Changes when the GM rolls it again. */
  hand: string;
}

/** A faction's rival is the next in the list. */
export function factionMarks(factions: Pick<Faction, "name" | "leader">[], index: number): Marks {
  const [own, rival] = [factions[index], factions.length > 1 ? factions[(index + 1) % factions.length] : undefined];
  return { faction: own?.name, leader: own?.leader.name, rival: rival?.name, "rival leader": rival?.leader.name };
}

export function describeFactions(
  telling: Telling,
  holdings: Holding[],
  fate: Setting["fate"],
): { factions: Faction[]; history: string[] } {
  const { book, dealer, name, plan } = telling;
  const drafts = holdings.map((holding) => {
    const { id, hand, kinds, core } = holding;
    const random = dealer.random(hand);
    const ways = waysOf(kinds[0] ?? core);
    // Ooze that the GM has made a faction is spoken of as beasts are.
    const words = new Set<string>([ways === "creeping" ? "wild" : ways]);
    if (isSpeaking(kinds[0] ?? core)) words.add("speaking");
    const others = holdings.length > 1 ? { rival: "", "rival leader": "" } : {};
    const known = { ...telling.marks, faction: "", leader: "", ...others };
    const fits = (each: RowOf<"factions">) => words.has(each.ways) && suits(each.needs, words) && canSay(each, known);
    const pile = book.pile("factions");
    // Those whom the history speaks of are no strangers from the common rows.
    const row =
      dealer.unused(pileOf(fate.factions ?? []), hand, fits) ??
      dealer.unused(pileOf(ways === fate.ways ? pile.own : []), hand, fits) ??
      dealer.any(pile, hand, fits);
    const chief = dealer.any(
      book.pile("leaders"),
      `${hand} leader`,
      (each) => suits(each.needs, words) && canSay(each, known),
    );
    const called = (key: string, pattern = key) => name(key, phrase(pattern, telling.marks, random));
    const leader = { name: called(`${id}-leader`, chief?.name), about: chief?.about ?? "" };
    return {
      holding,
      row,
      ways,
      words,
      random,
      leader,
      name: called(id, dealer.any(pileOf(row?.names ?? []), `${hand} name`)),
    };
  });

  const quarters = holdings.map((holding) => quarterOf(holding, plan));
  const told = drafts.map(({ holding, row, ways, words, random, leader, name }, index) => {
    const marks = { ...telling.marks, ...factionMarks(drafts, index) };
    const views = drafts.flatMap((other) => {
      const hand = `${holding.hand} of ${other.holding.id}`;
      const fits = ({ needs, of }: { needs?: string; of?: string }) => suits(needs, words) && suits(of, other.words);
      const view = other.holding === holding ? undefined : dealer.any(book.pile("views"), hand, fits);
      const theirs = { ...marks, rival: other.name, "rival leader": other.leader.name };
      return view ? { faction: other.holding.id, text: sentence(view.text, theirs, dealer.random(hand)) } : [];
    });
    const faction: Faction = {
      id: holding.id,
      name,
      ways,
      monsters: holding.kinds.map((kind) => kind.name),
      troops: holding.troops.map((kind) => kind.name),
      leader: { name: leader.name, about: sentence(leader.about, marks, random) },
      wants: phrase(row?.wants ?? "", marks, random),
      offers: phrase(row?.offers ?? "", marks, random),
      views,
      territory: holding.areas,
    };
    const quarter = quarters[index] ?? "";
    const part = quarters.indexOf(quarter) < index ? `another part of ${quarter}` : quarter;
    const ground = holdings.length > 1 ? part : "the level";
    // Beasts give themselves no name.
    const people = (words.has("wild") ? "the locals' name for the " : "") + peopleOf(holding);
    const came = sentence(row?.came ?? "", marks, random);
    return { faction, history: `${capitalised(name)} (${people}) hold ${ground}. ${came}` };
  });
  return { factions: told.map(({ faction }) => faction), history: told.map(({ history }) => history) };
}

/** The same history, once a faction has lost its last room. */
export function withoutFaction(history: string, { name }: Faction): string {
  const start = history.indexOf(`${capitalised(name)} (`);
  return start < 0 ? history : history.slice(0, start) + history.slice(start).replace(/\) (hold|held) /, ") held ");
}

/** "goblins", or "ogres under one white dragon". */
function peopleOf({ core, kinds: [first = core], troops }: Band): string {
  const isApart = !troops.includes(first) && calledBy(first.name) !== calledBy(core.name);
  return calledBy(core.name) + (isApart ? ` under one ${calledBy(first.name, 1)}` : "");
}

/** Nearer the map's middle than this share of the rooms' mean distance from it, a territory has no compass point. */
const MIDDLE = 0.35;

function quarterOf({ areas }: Territory, { places, areas: mapped }: FloorPlan): string {
  const own = new Set(areas);
  const held = places.filter(({ id }) => own.has(id));
  if (!mapped)
    return held[0] === places[0] ? "the nearer rooms" : held.at(-1) === places.at(-1) ? "the far end" : "the middle";
  const middle = middleOf(places);
  const spread = sumOf(places, ({ center = middle }) => distance(center, middle)) / places.length;
  return distance(middleOf(held), middle) < MIDDLE * spread
    ? "the middle"
    : `the ${directionOf(middle, middleOf(held))}`;
}

function middleOf(places: Place[]): Point {
  const mean = (axis: keyof Point) => sumOf(places, ({ center }) => center?.[axis] ?? 0) / places.length;
  return { x: mean("x"), y: mean("y") };
}
