import type { Random } from "../dice/random.js";
import type { Monster } from "../monsters/monster.js";
import { costOf, costOfFight, difficultiesOf, type Difficulty, difficultyOf, isInReach } from "./budget.js";
import type { Lineup } from "./cast.js";
import { companionsAmong } from "./companies.js";
import { FightBuilder } from "./fight-builder.js";
import type { LevelRules, MonsterGroup, RoomRequest, StockedRoom } from "./plan.js";

const WANDERING = ["low", "moderate"];

/** A level's fights, where each is built to the game's budget. */
export class BudgetFights {
  readonly #rules;
  readonly #difficulties;
  readonly #heads;
  readonly #companionsOf;
  readonly #builders = new Map<string, FightBuilder>();

  /** `others` may follow or be kept, though they would not be met in a dungeon by themselves. */
  constructor(rules: LevelRules, rated: Monster[], others: Monster[]) {
    this.#rules = rules;
    this.#difficulties = difficultiesOf(rules);
    const reachable = rated.filter((monster) => isInReach(monster, rules));
    this.#heads = reachable.length > 0 ? reachable : rated;
    const mayFollow = ({ habitat, number }: Monster) => number !== "0" && habitat !== "water" && habitat !== "unique";
    this.#companionsOf = companionsAmong(others.filter((monster) => mayFollow(monster) && isInReach(monster, rules)));
  }

  /** Nothing, where those that it must be made of have no rating. */
  forRoom(
    { difficulty, lair, capacity }: Pick<RoomRequest, "difficulty" | "lair" | "capacity">,
    casting: Lineup,
    random: Random,
  ): Pick<StockedRoom, "monsters" | "instead"> | undefined {
    const builder = this.#builderFor(casting);
    if (!builder) return undefined;
    const usual = this.#difficulties.filter(({ odds }) => odds > 0);
    const asked = this.#difficulties.find(({ name }) => name === difficulty);
    const wanted = asked ?? random.pickWeighted(lair ? usual.slice(-2) : usual, ({ odds }) => odds);
    const others = usual.filter((other) => other !== wanted).sort(nearestTo(wanted));

    for (const budget of [wanted, ...others]) {
      const monsters = builder.build(budget, capacity, random);
      if (monsters) return { monsters, instead: asked && budget !== asked ? "nearest" : undefined };
    }
    // Natives that make no fight for this party give way to those who do.
    if (casting.head) return this.forRoom({ difficulty, lair, capacity }, {}, random);
    const monsters = builder.nearest(wanted, capacity) ?? [];
    return { monsters, instead: this.#isFair(monsters, asked) ? undefined : "nearest" };
  }

  wanderers(head: Monster, random: Random): MonsterGroup[] | undefined {
    const builder = this.#builderFor({ head });
    const budgets = random.shuffle(this.#difficulties.filter(({ name }) => WANDERING.includes(name)));
    for (const budget of budgets) {
      const fight = builder?.build(budget, undefined, random);
      if (fight) return fight;
    }
    return budgets[0] && builder?.nearest(budgets[0], undefined);
  }

  rollXp(random: Random): number {
    const { least, most } = random.pickWeighted(this.#difficulties, ({ odds }) => odds);
    return (least + most) / 2;
  }

  /** It is what was asked, and spends from half to all of its budget. */
  #isFair(monsters: MonsterGroup[], asked?: Difficulty): boolean {
    const { name, most = 0 } = difficultyOf(monsters, this.#rules) ?? {};
    const cost = costOfFight(monsters, this.#rules);
    return cost >= most / 2 && cost <= most && name === (asked?.name ?? name);
  }

  #builderFor({ among = [], leader, head }: Lineup): FightBuilder | undefined {
    const isRated = (monster: Monster) => costOf(monster, this.#rules) !== undefined;
    const first = leader ?? head;
    if (first ? !isRated(first) : among.length > 0 && !among.some(isRated)) return undefined;
    const key = JSON.stringify([leader?.name, head?.name, among.map(({ name }) => name)]);
    const cast =
      among.length > 0
        ? { heads: among.filter(isRated), leader }
        : { heads: head ? [head] : this.#heads, companionsOf: this.#companionsOf, leader };
    const builder = this.#builders.get(key) ?? new FightBuilder(cast, this.#rules);
    this.#builders.set(key, builder);
    return builder;
  }
}

function nearestTo(wanted: Difficulty) {
  return (a: Difficulty, b: Difficulty) => Math.abs(a.most - wanted.most) - Math.abs(b.most - wanted.most);
}
