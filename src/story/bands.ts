// Which monsters make up each faction, and which fill the gaps. It goes by names and creature types alone.
import { meanOfFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { findMonster } from "../monsters/by-name.js";
import { leadsAlone, withAllFacts } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { stemsOf } from "../monsters/words.js";
import { costOf, difficultiesOf } from "../stocking/budget.js";
import { castFor, ratedOf } from "../stocking/cast.js";
import { dwellersOf, ownList } from "../stocking/choose-monsters.js";
import { companionsAmong, isKindly, kinOf } from "../stocking/companies.js";
import { mostTogether } from "../stocking/fight-builder.js";
import { nativeFolk } from "../stocking/inhabitants.js";
import { MOST_KINDS } from "./plan.js";
import type { Telling } from "./setting.js";
import type { Ways } from "./vocabulary.js";
import { waysOf } from "./ways.js";

export interface Band {
  /** The leader's kind first. */
  kinds: Monster[];
  /** The kind that most of them are. */
  core: Monster;
  /** Those that fill its rooms: not its beasts, nor a lord of whom there is only one. */
  troops: Monster[];
  beasts: Monster[];
}

const FACTION_ODDS: Record<Ways, number> = { folk: 8, dead: 4, cunning: 2, made: 1, wild: 1.5, creeping: 0 };
const LONER_ODDS: Record<Ways, number> = { folk: 0.5, dead: 1, cunning: 0.5, made: 1, wild: 6, creeping: 2 };
const [LIKED_ODDS, SAME_WAYS_ODDS] = [4, 0.25];

/** A faction is likelier of a kind that has companions, and seldom of one that is met alone or means no harm. */
const SOCIAL_ODDS = { accompanied: 2, plain: 1, solitary: 0.1 };

/** Ways of which the level has fewer kinds than this are drawn less often, or the same tribe would be everywhere. */
const FEW_KINDS = 3;

/** Under a budget, a kind that must fill rooms by itself should do so with this many or fewer. */
const USUAL_CROWD = 6;

const MOUNT = /horse|steed|pony/i;

export class Casting {
  readonly #telling;
  readonly #monsters;
  readonly #heads;
  readonly #followers;
  readonly #companionsOf;
  readonly #budget;
  readonly #liked = new Set<Monster>();

  constructor(telling: Pick<Telling, "book" | "rules" | "tables">, monsters: Monster[] | undefined) {
    const { book, rules, tables } = telling;
    const source = { ...rules, monsters };
    const cast = [...new Map(castFor(rules, monsters, tables).map((each) => [each.name, each])).values()];
    const budget =
      ratedOf(rules, monsters, tables).length > 0 && difficultiesOf(rules).find(({ name }) => name === "low");
    const crowdCost = (each: Monster) => (costOf(each, rules) ?? 0) * Math.min(USUAL_CROWD, mostTogether(each));
    const strong = budget ? cast.filter((each) => crowdCost(each) >= budget.least) : cast;
    const lesser = ({ hd }: Monster) => hd <= rules.level && hd >= rules.level / 2;
    const closed = budget || rules.rank || ownList(source, tables).length > 0;
    this.#telling = telling;
    this.#monsters = monsters;
    this.#budget = budget ? budget.most : undefined;
    this.#heads = strong.length > 0 ? strong : cast;
    this.#followers = [...new Set(closed ? cast : [...cast, ...dwellersOf(source).filter(lesser)])];
    this.#companionsOf = companionsAmong(this.#followers.filter(({ name }) => !MOUNT.test(name)));

    const likes = book.likes.map(stemsOf);
    for (const monster of this.#heads) {
      const stems = stemsOf(`${monster.name} ${monster.type ?? ""} ${monster.nature}`);
      if (likes.some((like) => like.every((stem) => stems.includes(stem)))) this.#liked.add(monster);
    }
  }

  /** The level's controlling folk, where the GM has named one. */
  natives(random: Random): Band | undefined {
    const native = nativeFolk(this.#telling.rules, this.#monsters);
    return native && this.#bandRound(native, [], random);
  }

  /** Nothing, where every kind that could make a faction is kin to one of `others`. */
  band(others: Band[], random: Random, wanted?: Ways): Band | undefined {
    const taken = others.flatMap(({ kinds }) => kinds);
    const known = others.map(({ core }) => waysOf(core));
    const oddsOf = (ways: Ways) => FACTION_ODDS[ways] * (ways !== "folk" && known.includes(ways) ? SAME_WAYS_ODDS : 1);
    const lacking = wanted && !known.includes(wanted);
    const draw = (odds: (ways: Ways) => number) => this.#draw(taken, odds, random, this.#sociability);
    const core = (lacking && draw((ways) => Number(ways === wanted))) || draw(oddsOf);
    return core && this.#bandRound(core, taken, random);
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

  loners(bands: Band[], count: number, random: Random): Monster[] {
    const loners: Monster[] = [];
    for (let i = 0; i < count; i++) {
      const next = this.#draw([...bands.flatMap(({ kinds }) => kinds), ...loners], (ways) => LONER_ODDS[ways], random);
      if (next) loners.push(next);
    }
    return loners;
  }

  #sociability = (monster: Monster): number => {
    if (monster.hd < 0.5 || isKindly(monster) || MOUNT.test(monster.name)) return SOCIAL_ODDS.solitary;
    if (this.#companionsOf(monster).fellows.some(({ name }) => name !== monster.name)) return SOCIAL_ODDS.accompanied;
    if (waysOf(monster) === "cunning") return SOCIAL_ODDS.plain;
    const met = this.#budget
      ? this.#budget / (costOf(monster, this.#telling.rules) ?? this.#budget)
      : (meanOfFormula(monster.number ?? "") ?? 2);
    return met < (monster.nature === "monster" ? USUAL_CROWD : 2) ? SOCIAL_ODDS.solitary : SOCIAL_ODDS.plain;
  };

  /** A compendium with sixty beasts and six folk should not give ten times as many packs as tribes. */
  #draw(taken: Monster[], oddsOf: (ways: Ways) => number, random: Random, merit?: (monster: Monster) => number) {
    const kin = new Set(taken.map(kinOf));
    const free = this.#heads.flatMap((monster) => {
      const ways = waysOf(monster);
      return oddsOf(ways) > 0 && !kin.has(kinOf(monster)) ? { monster, ways } : [];
    });
    const counts = new Map<Ways, number>();
    for (const { ways } of free) counts.set(ways, (counts.get(ways) ?? 0) + 1);
    const weigh = ({ monster, ways }: (typeof free)[number]) =>
      (oddsOf(ways) * (this.#liked.has(monster) ? LIKED_ODDS : 1) * (merit?.(monster) ?? 1)) /
      Math.max(FEW_KINDS, counts.get(ways) ?? 0) ** 0.75;
    return free.length > 0 ? random.pickWeighted(free, weigh).monster : undefined;
  }

  #bandRound(core: Monster, taken: Monster[], random: Random): Band {
    const isFree = ({ name }: Monster) => name !== core.name && taken.every((other) => other.name !== name);
    const isLikeCore = (monster: Monster) => waysOf(monster) === waysOf(core);
    const rules = waysOf(core) === "cunning" || leadsAlone(core.name);
    const { fellows, beasts } = this.#companionsOf(core);
    // A wisp and an ogre may both serve a hag, but have nothing to do with each other.
    const company = fellows.filter(
      (each) => isFree(each) && (rules || isLikeCore(each) || kinOf(each) === kinOf(core)),
    );
    const followers = company.length > 0 || !rules ? company : this.#servantsOf(core, taken, random);
    const kinds = [core, ...random.shuffle(followers).slice(0, MOST_KINDS - 3)].sort(
      (a, b) =>
        Number(isLikeCore(b)) - Number(isLikeCore(a)) ||
        Number(!!b.wildCard) - Number(!!a.wildCard) ||
        b.hd - a.hd ||
        (b.xp ?? 0) - (a.xp ?? 0),
    );
    return this.#bandOf([...new Set([...kinds, ...random.shuffle(beasts.filter(isFree)).slice(0, 1)])], core);
  }

  /** A dragon with no following of its own takes some lesser folk into service. */
  #servantsOf(lord: Monster, taken: Monster[], random: Random): Monster[] {
    const kin = new Set([lord, ...taken].map(kinOf));
    const able = (this.#budget ? this.#heads : this.#followers).filter(
      (each) => waysOf(each) === "folk" && each.hd <= lord.hd && !kin.has(kinOf(each)) && !leadsAlone(each.name),
    );
    return able.length > 0 ? [random.pick(able)] : [];
  }

  #bandOf(kinds: Monster[], core: Monster): Band {
    const [first = core, ...others] = kinds;
    const isKept = (kind: Monster) => waysOf(kind) !== waysOf(first) && !["folk", "dead"].includes(waysOf(kind));
    const people = others.filter((kind) => !isKept(kind));
    // Under a budget, the others must be strong enough to make a fight without their lord.
    const lieutenant = people.find((kind) => !this.#budget || this.#heads.some(({ name }) => name === kind.name));
    const isLord =
      leadsAlone(first.name) ||
      (waysOf(first) === "cunning" && people.every((kind) => waysOf(kind) !== "cunning")) ||
      (!!this.#budget && people.every(({ hd }) => first.hd >= 2 * Math.max(1, hd)));
    const troops = isLord && lieutenant ? people : [first, ...people];
    return { kinds, core: troops.includes(core) ? core : (lieutenant ?? first), troops, beasts: others.filter(isKept) };
  }
}
