// The kinds of monster that a level's factions and loners can be made of, and how likely each is.
import { meanOfFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import type { Monster } from "../monsters/monster.js";
import { stemsOf } from "../monsters/words.js";
import { costOf, difficultiesOf } from "../stocking/budget.js";
import { castFor, ratedOf } from "../stocking/cast.js";
import { dwellersOf, ownList } from "../stocking/choose-monsters.js";
import { companionsAmong, isKindly, kinOf } from "../stocking/companies.js";
import { mostTogether } from "../stocking/fight-builder.js";
import type { Telling } from "./setting.js";
import type { Ways } from "./vocabulary.js";
import { waysOf } from "./ways.js";

const LIKED_ODDS = 4;

/** A faction is likelier of a kind that has companions, and seldom of one that is met alone or means no harm. */
const SOCIAL_ODDS = { accompanied: 2, plain: 1, solitary: 0.1 };

/** Ways of which the level has fewer kinds than this are drawn less often, or the same tribe would be everywhere. */
const FEW_KINDS = 3;

/** Under a budget, so many of a kind must make an easy fight if it is to fill rooms, or to be worth bringing along. */
const [USUAL_CROWD, LARGEST_CROWD] = [5, 12];

const SWARM = /swarm/i;
const MOUNT = /horse|steed|pony/i;

export class Roster {
  /** Those that suit the level, and some that are weaker. */
  readonly followers;
  /** The XP of an easy fight, where fights are built to a budget. */
  readonly budget;
  /** These include some a little too strong for the level, of which one may lead. */
  readonly companionsOf;
  readonly #rules;
  readonly #heads;
  readonly #fillers;
  readonly #liked;

  constructor({ book, rules, tables }: Pick<Telling, "book" | "rules" | "tables">, monsters: Monster[] | undefined) {
    const source = { ...rules, monsters };
    const cast = [...new Map(castFor(rules, monsters, tables).map((each) => [each.name, each])).values()];
    const isRated = ratedOf(rules, monsters, tables).length > 0;
    const easy = isRated ? difficultiesOf(rules).find(({ name }) => name === "low") : undefined;
    const crowdCost = (each: Monster) => (costOf(each, rules) ?? 0) * Math.min(USUAL_CROWD, mostTogether(each));
    const strong = cast.filter((each) => !easy || crowdCost(each) >= easy.least);
    const others = easy || rules.rank || ownList(source, tables).length > 0 ? [] : dwellersOf(source);
    const lesser = others.filter(({ hd }) => hd <= rules.level && hd >= rules.level / 2);
    // The summary calls anything stronger far above the party.
    const greater = others.filter(({ hd }) => hd > rules.level && hd < 1.5 * (rules.level + 1));
    const counts = (each: Monster) => !easy || (costOf(each, rules) ?? 0) * LARGEST_CROWD >= easy.most;
    const isWalker = ({ name }: Monster) => !MOUNT.test(name);

    this.#rules = rules;
    this.#heads = strong.length > 0 ? strong : cast;
    this.budget = easy?.most;
    this.followers = [...new Set([...cast, ...lesser])].filter(isWalker).filter(counts);
    this.companionsOf = companionsAmong([...new Set([...this.followers, ...greater.filter(isWalker)])]);
    this.#fillers = new Set((easy ? this.#heads : this.followers).map(({ name }) => name));

    const likes = book.likes.map(stemsOf);
    const isLiked = ({ name, type = "", nature }: Monster) => {
      const stems = stemsOf(`${name} ${type} ${nature}`);
      return likes.some((like) => like.every((stem) => stems.includes(stem)));
    };
    this.#liked = new Set(this.#heads.filter(isLiked));
  }

  /** Whether a room of this kind alone is a fair fight. */
  fillsRoom = ({ name }: Monster) => this.#fillers.has(name);

  sociability = (monster: Monster): number => {
    if (monster.hd < 0.5 || isKindly(monster) || MOUNT.test(monster.name) || SWARM.test(monster.name))
      return SOCIAL_ODDS.solitary;
    if (this.companionsOf(monster).fellows.some(({ name }) => name !== monster.name)) return SOCIAL_ODDS.accompanied;
    if (waysOf(monster) === "cunning") return SOCIAL_ODDS.plain;
    const met = this.budget
      ? this.budget / (costOf(monster, this.#rules) ?? this.budget)
      : (meanOfFormula(monster.number ?? "") ?? 2);
    return met < (monster.nature === "monster" ? USUAL_CROWD : 2) ? SOCIAL_ODDS.solitary : SOCIAL_ODDS.plain;
  };

  /** No kin of those `taken`. A compendium with sixty beasts and six folk should not give ten times as many packs. */
  draw(taken: Monster[], oddsOf: (ways: Ways) => number, random: Random, merit?: (monster: Monster) => number) {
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
}
