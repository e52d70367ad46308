// What the dice put in a room, told by way of the room's own features: the trap is in the vats, the gold behind them.
import { capitalised } from "../capitalised.js";
import type { Random } from "../dice/random.js";
import { armTrap, checkFor } from "../stocking/checks.js";
import { isLiving, sizeOfHoard } from "../stocking/furnishings.js";
import type { Pile } from "./dealer.js";
import type { Feature, StoriedRoom } from "./plan.js";
import type { Telling } from "./setting.js";
import type { Site } from "./site.js";
import { FEATURE_KINDS, SOLID_KINDS } from "./vocabulary.js";
import { canSay, itOf, type Marks, marksOf, phrase, sentence, suits, wantedBy } from "./wording.js";

const KINDS = new Set<string>(FEATURE_KINDS);

/** Where one of these is true of a room, the rows written for it come before any others. */
const PRESSING = ["lair", "beasts", "wild", "creeping"];

/** A room's words, as they are when a row is about one of its features. */
export function wordsWith({ kind }: Feature, words: Set<string>, extra?: string) {
  const has = (word: string) =>
    KINDS.has(word) ? word === kind : word === "solid" ? SOLID_KINDS.includes(kind) : word === extra || words.has(word);
  return { has };
}

/** The chance that a trap or hiding place is one written for that kind of feature, where there is one. */
const APT_CHANCE = 0.7;

interface Terms {
  /** The size of the treasure. */
  bulk?: string;
  /** Those that it may be about. */
  features?: Feature[];
  /** Rows written for a feature's kind come first. */
  apt?: boolean;
  /** Nothing is better than a row that the level has had. */
  once?: boolean;
}

/** A row, and the feature that it is about. */
export function dealFitting<Row extends { needs?: string }>(
  { dealer }: Pick<Telling, "dealer">,
  pile: Pile<Row>,
  { room, hand, words, marks }: Site,
  label: string,
  { bulk, features: given = room.features, apt, once }: Terms = {},
): { row: Row; marks: Marks } | undefined {
  const features = given
    .map((feature) => ({ feature, words: wordsWith(feature, words, bulk) }))
    .sort((a, b) => Number(b.words.has("solid")) - Number(a.words.has("solid")));
  const featureFor = ({ needs }: Row) => features.find((each) => suits(needs, each.words))?.feature;
  const known = { ...marks, it: "" };
  const fits = (row: Row) => !!featureFor(row) && canSay(row, known);
  const isMeant = (row: Row) => wantedBy(row.needs).some((word) => PRESSING.includes(word) && words.has(word));
  // The leader is not grumbled about, or sent for, in the leader's own room.
  const isTactful = (row: Row) => !words.has("lair") || !marksOf(row).includes("leader");
  const isApt = (row: Row) => wantedBy(row.needs).some((word) => KINDS.has(word));
  const deal = (how: "unused" | "any", isWanted: (row: Row) => boolean) =>
    dealer[how](pile, `${hand} ${label}`, (each) => isWanted(each) && fits(each));
  const row =
    (PRESSING.some((word) => words.has(word)) && deal("unused", isMeant)) ||
    (apt && deal("unused", isApt)) ||
    deal(once ? "unused" : "any", isTactful);
  const feature = row && featureFor(row);
  return row && feature && { row, marks: { ...marks, it: itOf(feature) } };
}

/** Where the GM has a table of their own for something, what it gave stands. */
export function fitOut(telling: Telling, site: Site, random: Random): void {
  const { book, rules, tables } = telling;
  const { room } = site;
  const { treasure } = room;
  // Captives and livestock are kept nearby, and need no bigger chest.
  const bulk = sizeOfHoard(treasure && { ...treasure, lots: treasure.lots.filter((lot) => !isLiving(lot)) });
  const line = (name: "containers" | "spots" | "activities" | "manners") => {
    const dealt = dealFitting(telling, book.pile(name), site, name, { bulk, once: name === "manners" });
    return dealt && { text: phrase(dealt.row.text, dealt.marks, random), sensed: dealt.row.sensed };
  };

  const apt = random.chance(APT_CHANCE);
  const trap = room.trap && !tables.traps && dealFitting(telling, book.pile("traps"), site, "trap", { apt });
  if (trap) {
    const { name, trigger, effect, clue } = trap.row;
    // The game's own damage is put in by `armTrap`, which reads its type from the trap's words.
    const say = (text: string) => phrase(text, { ...trap.marks, damage: "<damage>" }, random);
    room.trap = armTrap({ name, trigger: say(trigger), effect: say(effect), clue: say(clue) }, rules, random);
  }

  const hiding =
    room.hiding && !tables.hiding && dealFitting(telling, book.pile("hiding"), site, "hiding", { bulk, apt });
  if (hiding) {
    const say = (text: string) => phrase(text, hiding.marks, random);
    room.hiding = { name: say(hiding.row.name), clue: say(hiding.row.clue), find: checkFor("find", rules, random) };
  }

  if (room.container && !tables.containers) {
    const bait = trap && "guarded by the trap";
    const spot = room.hiding ? undefined : bait || line("spots")?.text;
    room.container = [line("containers")?.text ?? room.container, spot].filter(Boolean).join(", ");
  }

  if (room.activity) {
    const activity = tables.activities ? undefined : line("activities");
    const manner = line("manners");
    room.activity = activity?.text ?? room.activity;
    room.sensed = activity?.sensed ?? room.sensed;
    room.manner = manner && capitalised(manner.text);
  }
  if (!tables.dressing) room.dressing = undefined;
}

/** Returns the sentence that shows it. */
export function placeSpecial(telling: Telling, { room, hand, words }: Site, random: Random): string | undefined {
  const { book, dealer, marks, tables } = telling;
  const wanted = room.special && !tables.specials;
  const row = wanted && dealer.any(book.pile("specials"), `${hand} special`, ({ needs }) => suits(needs, words));
  if (!row) return undefined;
  const special: StoriedRoom["special"] = {
    name: row.name,
    clue: phrase(row.clue, marks, random),
    trigger: phrase(row.trigger, marks, random),
    effect: `${sentence(row.reward, marks, random)} ${sentence(row.risk, marks, random)}`,
  };
  Object.assign(room, { special, sensed: row.sensed ?? room.sensed });
  return sentence(row.seen, marks, random);
}
