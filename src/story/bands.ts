// Which monsters make up each faction, and which fill the gaps. It goes by names and creature types alone.
import type { Random } from "../dice/random.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import type { Monster } from "../monsters/monster.js";
import { countOf, spokenName } from "../monsters/names.js";
import { stemsOf } from "../monsters/words.js";
import { costOf, difficultiesOf } from "../stocking/budget.js";
import { castFor, ratedOf } from "../stocking/cast.js";
import { completed, dwellersOf, findMonster, ownList } from "../stocking/choose-monsters.js";
import { companionsOf, kinOf } from "../stocking/companies.js";
import { nativeFolk } from "../stocking/inhabitants.js";
import { MOST_KINDS } from "./plan.js";
import type { Telling } from "./setting.js";
import type { Ways } from "./vocabulary.js";

export interface Band {
  /** The leader's kind first. */
  kinds: Monster[];
  /** The kind that most of them are. */
  core: Monster;
}

const FACTION_ODDS: Record<Ways, number> = { folk: 8, dead: 4, cunning: 2, made: 1, wild: 1.5, creeping: 0 };
const LONER_ODDS: Record<Ways, number> = { folk: 0.5, dead: 1, cunning: 0.5, made: 1, wild: 6, creeping: 2 };
const [LIKED_ODDS, SAME_WAYS_ODDS] = [4, 0.25];

/** Under a budget, a kind that must fill rooms by itself should do so with this many or fewer. */
const USUAL_CROWD = 6;

const RISEN = /zombie|skelet/i;
const MADE = /golem|statue|construct|animated|elemental|guardian|homunculus|scarecrow|stalker|flying sword/i;

export function waysOf(monster: Monster): Ways {
  const { name, type = "", nature, style } = completed(monster);
  if (nature === "undead" || RISEN.test(name)) return "dead";
  if (nature === "mindless") return MADE.test(`${name} ${type}`) ? "made" : "creeping";
  if (nature === "folk") return "folk";
  return style === "hoarder" ? "cunning" : "wild";
}

/** "white dragons", from "Dragon, White". */
export function calledBy(name: string, count = 2): string {
  return countOf(spokenName(name), count).replace(/^\d+ (× )?/, "");
}

export class Casting {
  readonly #telling;
  readonly #monsters;
  readonly #heads;
  readonly #followers;
  readonly #liked = new Set<Monster>();

  constructor(telling: Pick<Telling, "book" | "rules" | "tables">, monsters: Monster[] | undefined) {
    const { book, rules, tables } = telling;
    const source = { ...rules, monsters };
    const cast = [...new Map(castFor(rules, monsters, tables).map((each) => [each.name, each])).values()];
    const budget =
      ratedOf(rules, monsters, tables).length > 0 && difficultiesOf(rules).find(({ name }) => name === "low");
    const strong = budget ? cast.filter((each) => (costOf(each, rules) ?? 0) * USUAL_CROWD >= budget.most) : cast;
    const lesser = ({ hd }: Monster) => hd <= rules.level && hd >= rules.level / 2;
    const closed = budget || rules.rank || ownList(source, tables).length > 0;
    this.#telling = telling;
    this.#monsters = monsters;
    this.#heads = strong.length > 0 ? strong : cast;
    this.#followers = closed ? cast : [...cast, ...dwellersOf(source).filter(lesser)];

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
    const core =
      (lacking && this.#draw(taken, (ways) => Number(ways === wanted), random)) || this.#draw(taken, oddsOf, random);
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
    return kinds[0] && { kinds: [...new Set(kinds)].map(completed), core: completed(kinds[0]) };
  }

  loners(bands: Band[], count: number, random: Random): Monster[] {
    const loners: Monster[] = [];
    for (let i = 0; i < count; i++) {
      const next = this.#draw([...bands.flatMap(({ kinds }) => kinds), ...loners], (ways) => LONER_ODDS[ways], random);
      if (next) loners.push(next);
    }
    return loners;
  }

  /** A compendium with sixty beasts and six folk should not give ten times as many packs as tribes. */
  #draw(taken: Monster[], oddsOf: (ways: Ways) => number, random: Random): Monster | undefined {
    const kin = new Set(taken.map(kinOf));
    const free = this.#heads.flatMap((monster) => {
      const ways = waysOf(monster);
      return oddsOf(ways) > 0 && !kin.has(kinOf(monster)) ? { monster, ways } : [];
    });
    const counts = new Map<Ways, number>();
    for (const { ways } of free) counts.set(ways, (counts.get(ways) ?? 0) + 1);
    const weigh = ({ monster, ways }: (typeof free)[number]) =>
      (oddsOf(ways) * (this.#liked.has(monster) ? LIKED_ODDS : 1)) / (counts.get(ways) ?? 1) ** 0.75;
    return free.length > 0 ? random.pickWeighted(free, weigh).monster : undefined;
  }

  #bandRound(core: Monster, taken: Monster[], random: Random): Band {
    const names = new Set(taken.map(({ name }) => name));
    const free = new Map(this.#followers.flatMap((each) => (names.has(each.name) ? [] : [[each.name, each] as const])));
    const { fellows, beasts } = companionsOf(core, [...free.values()]);
    const company = [core, ...random.shuffle(fellows).slice(0, MOST_KINDS - 3)];
    const isLikeCore = (monster: Monster) => Number(waysOf(monster) === waysOf(core));
    company.sort((a, b) => isLikeCore(b) - isLikeCore(a) || Number(!!b.wildCard) - Number(!!a.wildCard) || b.hd - a.hd);
    return { core, kinds: [...new Set([...company, ...random.shuffle(beasts).slice(0, 1)])] };
  }
}
