// Which monsters make up each faction, and which fill the gaps. It goes by names and creature types alone.
import type { Random } from "../dice/random.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { findMonster } from "../monsters/by-name.js";
import { leadsAlone, withAllFacts } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { ownList } from "../stocking/choose-monsters.js";
import { isKindly, kinOf } from "../stocking/companies.js";
import { nativeFolk } from "../stocking/inhabitants.js";
import { Roster } from "./roster.js";
import type { Telling } from "./setting.js";
import type { Ways } from "./vocabulary.js";
import { calledBy, waysOf } from "./ways.js";

/** What one room asks the dice for. */
export interface Muster {
  among: string[];
  leader?: string;
}

export interface Band {
  /** The leader's kind first. */
  kinds: Monster[];
  /** The kind that most of them are. */
  core: Monster;
  /** Those that fill its rooms: not its beasts, nor a lord of whom there is only one. */
  troops: Monster[];
  /** The leader's room. */
  court: Muster;
  /** Its other rooms take these in turn, so that one fight is not like the last. */
  musters: Muster[];
}

const FACTION_ODDS: Record<Ways, number> = { folk: 8, dead: 2, cunning: 2, made: 1, wild: 1.5, creeping: 0 };
const LONER_ODDS: Record<Ways, number> = { folk: 0.5, dead: 1, cunning: 0.5, made: 1, wild: 6, creeping: 2 };
const SAME_WAYS_ODDS = 0.1;

const MOST_FOLLOWERS = 2;

/** Folk of this many Hit Dice keep lesser folk as servants. */
const MASTERS_HD = 3;

const namesOf = (kinds: Monster[]) => kinds.map(({ name }) => name);

/** One monster in two books: a Cult Fanatic and a Cultist Fanatic. */
function isTwin(one: Monster, other: Monster): boolean {
  const nounOf = ({ name }: Monster) => calledBy(name).split(" ").at(-1);
  return (
    one.hd === other.hd &&
    one.nature === "folk" &&
    nounOf(one) === nounOf(other) &&
    one.name.slice(0, 4) === other.name.slice(0, 4)
  );
}

export class Casting {
  readonly #telling;
  readonly #monsters;
  readonly #roster;

  constructor(telling: Pick<Telling, "book" | "rules" | "tables">, monsters: Monster[] | undefined) {
    this.#telling = telling;
    this.#monsters = monsters;
    this.#roster = new Roster(telling, monsters);
  }

  /** The level's controlling folk, where the GM has named one. */
  natives(): Monster | undefined {
    return nativeFolk(this.#telling.rules, this.#monsters);
  }

  /** Nothing, where every kind that could make a faction is kin to one of those `taken`. */
  core(taken: Monster[], random: Random, wanted?: Ways): Monster | undefined {
    const known = taken.map(waysOf);
    const oddsOf = (ways: Ways) => FACTION_ODDS[ways] * (ways !== "folk" && known.includes(ways) ? SAME_WAYS_ODDS : 1);
    const draw = (odds: (ways: Ways) => number) => this.#roster.draw(taken, odds, random, this.#roster.sociability);
    return (wanted && !known.includes(wanted) && draw((ways) => Number(ways === wanted))) || draw(oddsOf);
  }

  /** Its own company comes first, and strangers only where it has none. */
  bandRound(core: Monster, taken: Monster[], random: Random): Band {
    const { followers, companionsOf, fillsRoom } = this.#roster;
    const ways = waysOf(core);
    const isFree = ({ name }: Monster) => name !== core.name && taken.every((other) => other.name !== name);
    const commands = ways === "cunning" || leadsAlone(core.name);
    const { fellows, beasts } = companionsOf(core);
    // A wisp and an ogre may both serve a hag, but have nothing to do with each other.
    const company = random.shuffle(
      fellows.filter((each) => isFree(each) && (commands || waysOf(each) === ways || kinOf(each) === kinOf(core))),
    );
    const own = company
      .filter(
        (each, i) => followers.includes(each) && ![core, ...company.slice(0, i)].some((other) => isTwin(each, other)),
      )
      .slice(0, MOST_FOLLOWERS);
    const chief = company.find((each) => !followers.includes(each) && waysOf(each) === ways);

    const kin = new Set([core, ...taken].map(kinOf));
    const stranger = (isWanted: (monster: Monster) => boolean) => {
      const able = followers.filter(
        (each) => isWanted(each) && each.hd <= core.hd && !kin.has(kinOf(each)) && !isKindly(each),
      );
      return able.length > 0 ? [random.pick(able)] : [];
    };
    const recruit = (wanted: Ways) =>
      stranger((each) => waysOf(each) === wanted && !leadsAlone(each.name) && (!commands || fillsRoom(each)));
    const isMaster = commands || (ways === "folk" && core.hd >= MASTERS_HD);
    const isServed = commands ? own.some(fillsRoom) : own.length > 0;
    const like = !isServed && (ways === "dead" || ways === "made") ? recruit(ways) : [];
    const servants = !isServed && like.length === 0 && isMaster ? recruit("folk") : [];
    const people = [core, ...(chief ? [chief] : []), ...own, ...like, ...servants];
    const pets = random.shuffle(beasts.filter((each) => isFree(each) && followers.includes(each))).slice(0, 1);
    const lacksPets = ways === "folk" && pets.length === 0 && people.length < 3;
    const kept = lacksPets ? stranger(({ nature, name }) => nature === "beast" && !/swarm/i.test(name)) : pets;

    const isLikeCore = (monster: Monster) => Number(waysOf(monster) === ways);
    people.sort(
      (a, b) =>
        isLikeCore(b) - isLikeCore(a) ||
        Number(!!b.wildCard) - Number(!!a.wildCard) ||
        b.hd - a.hd ||
        (b.xp ?? 0) - (a.xp ?? 0),
    );
    return this.#bandOf([...new Set([...people, ...kept])], core, chief);
  }

  chosen(names: string[], field: string): Band | undefined {
    const { rules, tables } = this.#telling;
    const known = [...ownList({ ...rules, monsters: this.#monsters }, tables), ...(this.#monsters ?? []), ...BESTIARY];
    const kinds = names
      .filter((name) => name.trim())
      .map((name) => {
        const monster = known.find((each) => each.name === name) ?? findMonster(name, known);
        if (!monster) throw new InputError(field, `takes the names of known monsters, but got "${name.slice(0, 40)}"`);
        return monster;
      });
    const [first, ...others] = [...new Set(kinds)].map(withAllFacts);
    return first && this.#bandOf([first, ...others], first);
  }

  /** The first is of the `wanted` ways, if no faction is. */
  loners(bands: Band[], count: number, random: Random, wanted?: Ways): Monster[] {
    const members = bands.flatMap(({ kinds }) => kinds);
    const loners: Monster[] = [];
    const draw = (odds: (ways: Ways) => number) => this.#roster.draw([...members, ...loners], odds, random);
    for (let i = 0; i < count; i++) {
      const isLacking = i === 0 && wanted && !members.map(waysOf).includes(wanted);
      const next = (isLacking && draw((ways) => Number(ways === wanted))) || draw((ways) => LONER_ODDS[ways]);
      if (next) loners.push(next);
    }
    return loners;
  }

  #bandOf(kinds: Monster[], core: Monster, chief?: Monster): Band {
    const { budget, fillsRoom } = this.#roster;
    const canFill = (kind: Monster) => !budget || fillsRoom(kind);
    const [first = core, ...others] = kinds;
    const isKept = (kind: Monster) => waysOf(kind) !== waysOf(first) && !["folk", "dead"].includes(waysOf(kind));
    const people = others.filter((kind) => !isKept(kind));
    const lieutenant = people.find(canFill);
    const isLord =
      first === chief ||
      leadsAlone(first.name) ||
      (waysOf(first) === "cunning" && people.every((kind) => waysOf(kind) !== "cunning")) ||
      (!!budget && people.every(({ hd }) => first.hd >= 2 * Math.max(1, hd)));
    const troops = isLord && lieutenant ? people : [first, ...people];

    const [officer = first, ...ranks] = troops;
    const beasts = others.filter(isKept);
    const alone = (kind: Monster): Muster => ({ among: [kind.name] });
    const led = (kind: Monster): Muster => ({ leader: officer.name, among: [kind.name] });
    const pairs = (each: Monster[]) => each.filter(({ hd }) => budget || hd <= officer.hd).map(led);
    const [main = officer, ...lesser] = troops
      .filter(canFill)
      .toSorted((a, b) => Number(b === core) - Number(a === core));
    const musters = [
      ...lesser.slice(0, 1).map(alone),
      ...pairs(beasts),
      alone(main),
      ...pairs(ranks),
      ...lesser.slice(1).map(alone),
      ...beasts.filter(canFill).map(alone),
    ];
    const court = { leader: first.name, among: namesOf(people.length > 0 ? people : [first]) };
    return { kinds, core: main, troops, court, musters };
  }
}
