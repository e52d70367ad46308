// Builds a fight to the game's budget: a shape first, and then monsters that belong together.
import type { Random } from "../dice/random.js";
import { leadsAlone } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { remembered } from "../remembered.js";
import { sumOf } from "../sum.js";
import { costOf, costOfFight, type Difficulty, LEAST_SHARE, type PartyRules } from "./budget.js";
import { type Companions, isKindly, kinOf } from "./companies.js";
import { type Capacity, mostThatFit, squaresASide } from "./floor.js";
import type { MonsterGroup } from "./plan.js";

interface FightShape {
  odds: number;
  /** How many there are of the first kind, at least and at most. */
  count: [number, number];
  /** Who spends the rest of the budget. */
  joinedBy?: "fellows" | "beasts";
}

const LED: FightShape = { odds: 34, count: [1, 1], joinedBy: "fellows" };
const ALONE: FightShape = { odds: 17, count: [1, 1] };
const FIGHT_SHAPES: FightShape[] = [
  ALONE,
  { odds: 11, count: [2, 2] },
  { odds: 20, count: [3, Infinity] },
  LED,
  { odds: 18, count: [1, 4], joinedBy: "beasts" },
];

/** The part of the budget that those at the head of a mixed fight take. */
const HEADS_SHARE = [0.2, 0.8] as const;
const KINDLY_ODDS = 0.1;
const MOST_KINDS_IN_A_FIGHT = 3;
const TRIES = { shapes: 8, each: 4 };

/** The monsters that one fight may draw on. */
interface Pool {
  /** Those that may be met by themselves. */
  heads: Monster[];
  /** Who may join each. Without this, all the heads belong together. */
  companionsOf?: (head: Monster) => Companions;
  /** One of these heads the fight. */
  leader?: Monster;
}

export class FightBuilder {
  readonly #rules;
  readonly #pool;
  readonly #heads = new Map<string, { monster: Monster; odds: number }[]>();
  readonly #costs = new Map<Monster, number>();

  constructor(pool: Pool, rules: PartyRules) {
    this.#pool = pool;
    this.#rules = rules;
  }

  /** Nothing, where no try spends enough of the budget. */
  build(budget: Difficulty, capacity: Capacity, random: Random): MonsterGroup[] | undefined {
    const shapes = FIGHT_SHAPES.filter((shape) => this.#headsFor(shape, budget).length > 0);
    const led = shapes.includes(LED) && this.#pool.leader;
    for (let i = 0; i < TRIES.shapes && shapes.length > 0; i++) {
      const shape = led && i === 0 ? LED : random.pickWeighted(shapes, ({ odds }) => odds);
      const heads = this.#headsFor(shape, budget).filter(({ monster }) => mostThatFit(monster, capacity) > 0);
      for (let j = 0; j < TRIES.each && heads.length > 0; j++) {
        const { monster } = random.pickWeighted(heads, ({ odds }) => odds);
        const fight = this.#gather(shape, monster, budget, capacity, random);
        if (costOfFight(fight, this.#rules) >= budget.least) return fight;
      }
    }
    return undefined;
  }

  /** The one kind that comes closest to the budget, staying under it if any can. */
  nearest({ most }: Difficulty, capacity: Capacity): MonsterGroup[] | undefined {
    const { heads, leader } = this.#pool;
    const groups = (leader ? [leader] : heads)
      .filter((monster) => mostThatFit(monster, capacity) > 0)
      .map((monster) => ({ ...monster, count: Math.max(1, this.#mostOf(monster, most, capacity, [])) }));
    const miss = (group: MonsterGroup) => {
      const cost = costOfFight([group], this.#rules);
      return cost > most ? cost : most - cost;
    };
    return groups.length > 0 ? [groups.reduce((best, group) => (miss(group) < miss(best) ? group : best))] : undefined;
  }

  #gather(shape: FightShape, head: Monster, budget: Difficulty, capacity: Capacity, random: Random): MonsterGroup[] {
    const [fewest, most] = shape.count;
    const share = shape.joinedBy ? budget.most * (0.3 + 0.4 * random.fraction()) : budget.most;
    const count = Math.min(most, Math.max(1, this.#mostOf(head, share, capacity, [])));
    if (count < fewest) return [];
    const fight = [{ ...head, count }];
    const joining = shape.joinedBy ? this.#companions(head, shape).filter(this.#mayJoin(head, shape, budget)) : [];
    while (fight.length < MOST_KINDS_IN_A_FIGHT) {
      const left = budget.most - costOfFight(fight, this.#rules);
      if (fight.length > 1 && left <= budget.most - budget.least) break;
      const able = joining.filter(
        (monster) =>
          this.#cost(monster) <= left &&
          !fight.some(({ name }) => name === monster.name) &&
          this.#roomFor(monster, capacity, fight) >= 1,
      );
      if (able.length === 0) break;
      const monster = random.pickWeighted(able, (each) => (kinOf(each) === kinOf(head) ? 3 : 1));
      // Now and then some of the budget is kept back for a third kind.
      const part = fight.length === 1 && able.length > 1 && random.chance(1 / 4) ? left / 2 : left;
      fight.push({ ...monster, count: Math.max(1, this.#mostOf(monster, part, capacity, fight)) });
    }
    return shape.joinedBy && fight.length === 1 ? [] : fight;
  }

  #mostOf(monster: Monster, xp: number, capacity: Capacity, beside: MonsterGroup[]): number {
    const affordable = xp / this.#cost(monster);
    return Math.floor(Math.min(affordable, this.#roomFor(monster, capacity, beside), mostTogether(monster)));
  }

  /** Two to a character is as many as a GM cares to run, and the party needs half the floor. */
  #roomFor(monster: Monster, capacity: Capacity, beside: MonsterGroup[]): number {
    const crowd = 2 * this.#rules.partySize + 1 - sumOf(beside, ({ count }) => count);
    const taken = sumOf(beside, (group) => group.count * squaresASide(group) ** 2);
    const elbowRoom = (mostThatFit({ size: 1 }, capacity) / 2 - taken) / squaresASide(monster) ** 2;
    return Math.min(crowd, elbowRoom, mostThatFit(monster, capacity, beside));
  }

  /** A kin with many entries, as dragons have, comes up only a little more than one with a single entry. */
  #headsFor(shape: FightShape, budget: Difficulty) {
    const key = `${FIGHT_SHAPES.indexOf(shape)} ${budget.name}`;
    const known = this.#heads.get(key);
    if (known) return known;
    const { heads, leader } = this.#pool;
    const able = (leader ? [leader] : heads).filter((monster) => this.#canHead(monster, shape, budget));
    const entries = new Map<string, number>();
    for (const kin of able.map(kinOf)) entries.set(kin, (entries.get(kin) ?? 0) + 1);
    const weighted = able.map((monster) => ({
      monster,
      odds: isKindly(monster) ? KINDLY_ODDS : (entries.get(kinOf(monster)) ?? 1) ** -0.7,
    }));
    this.#heads.set(key, weighted);
    return weighted;
  }

  #canHead(monster: Monster, shape: FightShape, budget: Difficulty): boolean {
    const cost = this.#cost(monster);
    if (cost * shape.count[0] > budget.most || cost < LEAST_SHARE * budget.most) return false;
    if (!shape.joinedBy && cost * shape.count[1] < budget.least) return false;
    const most = Math.min(shape.count[1], this.#mostOf(monster, budget.most, undefined, []));
    if (most < shape.count[0]) return false;
    if (!shape.joinedBy) return most * cost >= budget.least;
    const [least, greatest] = this.#pool.leader ? [0, 1] : HEADS_SHARE;
    const suits = most * cost >= least * budget.most && cost <= greatest * budget.most;
    return suits && this.#companions(monster, shape).some(this.#mayJoin(monster, shape, budget));
  }

  /** A leader is the strongest of its band, whereas a beast may be stronger than its keepers. */
  #mayJoin(head: Monster, { joinedBy }: FightShape, { most }: Difficulty): (monster: Monster) => boolean {
    const dearest = joinedBy === "fellows" ? this.#cost(head) - (this.#pool.companionsOf ? 1 : 0) : most;
    return (each) => this.#cost(each) >= LEAST_SHARE * most && this.#cost(each) <= dearest && each.name !== head.name;
  }

  #companions(head: Monster, { joinedBy = "fellows" }: FightShape): Monster[] {
    const { heads, companionsOf } = this.#pool;
    if (companionsOf) return companionsOf(head)[joinedBy];
    const beasts = heads.filter(({ nature }) => nature === "beast");
    if (head.nature === "beast") return joinedBy === "fellows" ? beasts : [];
    return joinedBy === "fellows" ? heads : beasts;
  }

  #cost(monster: Monster): number {
    const cost = this.#costs.get(monster) ?? (costOf(monster, this.#rules) || Infinity);
    this.#costs.set(monster, cost);
    return cost;
  }
}

/** Ours: chiefs and great horrors come alone, and casters in small numbers. */
const limitByName = remembered((name) => {
  if (leadsAlone(name) || /\b(lich|sphinx|hydra|mimic|cube|adult|ancient)\b/i.test(name)) return { most: 1 };
  return { most: /\b(mage|wizard|priest|druid|hag|swarm|ghost|medusa)\b/i.test(name) ? 3 : Infinity };
});

/** Ours: only folk and small fry come in crowds. */
export function mostTogether(monster: Monster): number {
  const { name, hd, nature, number } = monster;
  const crowds = nature === "folk" || (nature !== "monster" && hd < 3);
  const most = number === "1" ? 1 : nature === "dragon" ? 2 : squaresASide(monster) > 2 ? 3 : crowds ? Infinity : 4;
  return Math.min(most, limitByName(name).most);
}
