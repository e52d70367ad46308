import type { Random } from "../dice/random.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import type { Monster } from "../monsters/monster.js";
import type { Tables } from "../tables/slots.js";
import { BudgetFights } from "./budget-fights.js";
import { difficultiesOf } from "./budget.js";
import { ratedOf } from "./cast.js";
import {
  allowedOf,
  completed,
  dwellersOf,
  findMonster,
  howMany,
  levelList,
  nearestToLevel,
  ownList,
} from "./choose-monsters.js";
import { companionsOf } from "./companies.js";
import { type Capacity, mostThatFit } from "./floor.js";
import { dangerOf } from "./level-rank.js";
import { monsterLevelOn } from "./monster-level.js";
import type { LevelRules, MonsterGroup, Notice, RoomRequest, StockedRoom } from "./plan.js";

export type RoomWants = Pick<RoomRequest, "among" | "leader" | "difficulty" | "capacity" | "lair">;
export type Occupants = Pick<StockedRoom, "monsters" | "instead">;

/** The same 3 in 12 as on the wandering table. */
const NATIVE_ODDS = 1 / 4;

/** Draws a level's monsters. Each list is sorted out once, however many rooms there are. */
export class Inhabitants {
  readonly notices: Notice[] = [];
  readonly #lists = new Map<number | undefined, Monster[]>();
  readonly #rules;
  readonly #source;
  readonly #tables;
  readonly #native;
  readonly #fights;
  #byName: Map<string, Monster> | undefined;

  constructor(rules: LevelRules, monsters: Monster[] | undefined, tables?: Partial<Tables>) {
    this.#rules = rules;
    this.#source = { ...rules, monsters };
    this.#tables = tables;
    this.#native = nativeFolk(rules, monsters);
    const rated = ratedOf(rules, monsters, tables);
    this.#fights = rated.length > 0 ? new BudgetFights(rules, rated, allowedOf(this.#source)) : undefined;
    if (rules.choice === "budget" && !this.#fights) {
      this.notices.push({ kind: difficultiesOf(rules).length > 0 ? "unrated" : "no-budget" });
    }
  }

  /** No monsters, where the floor holds none of them. */
  forRoom(room: RoomWants, random: Random): Occupants {
    const fits = (monster: Monster) => mostThatFit(monster, room.capacity) > 0;
    const [leader] = this.#named(room.leader === undefined ? [] : [room.leader]).filter(fits);
    const meant = this.#named(room.among).filter(fits);
    const native = this.#native;
    const natives =
      !leader && !meant.length && native && fits(native) && random.chance(NATIVE_ODDS) ? native : undefined;
    const displaced = (room.among?.length && !meant.length && !leader) || (room.leader !== undefined && !leader);

    const occupants = this.#fights?.forRoom(room, { among: meant, leader, head: natives }, random) ?? {
      monsters: this.#byNumberAppearing(room, natives ? [natives] : meant, leader, random),
    };
    if (occupants.monsters.length === 0) return { monsters: [], instead: "cramped" };
    return displaced ? { ...occupants, instead: "others" } : occupants;
  }

  /** How many of a wandering monster are met, and with whom. */
  wanderers(monster: Monster, random: Random): MonsterGroup[] {
    return this.#fights?.wanderers(monster, random) ?? this.#byNumberAppearing({}, [monster], undefined, random);
  }

  /** The earlier tenants for whom treasure is rolled when its room has no owner for it. */
  proxy(keepsTreasure: (monster: Monster) => boolean, random: Random): MonsterGroup {
    const { level } = this.#rules;
    const own = this.#rollList(random).filter(keepsTreasure);
    const list = own.length > 0 ? own : levelList({ level, monsters: BESTIARY.filter(keepsTreasure) });
    return this.#groupOf(random.pick(list), {}, random);
  }

  /** What a fight that the dice chose would be worth, where fights are built to a budget. */
  rollFightXp(random: Random): number | undefined {
    return this.#fights?.rollXp(random);
  }

  #byNumberAppearing(room: RoomWants, meant: Monster[], leader: Monster | undefined, random: Random): MonsterGroup[] {
    const list = leader ? [leader] : meant.length > 0 ? meant : this.#listThatFits(room.capacity, random);
    if (list.length === 0) return [];
    const first = random.pick(list);
    if (!leader && !first.wildCard) return [this.#groupOf(first, room, random)];

    // A leader or a Wild Card comes alone, or with weaker ones of its company.
    const head = { ...first, count: 1 };
    const company = meant.length > 0 ? meant : companionsOf(first, allowedOf(this.#source)).fellows;
    const able = company.filter(
      (each) => !each.wildCard && each.hd <= first.hd && mostThatFit(each, room.capacity, [head]),
    );
    if (able.length === 0) return [head];
    const followers = this.#groupOf(random.pick(able), room, random);
    const count = Math.min(followers.count, mostThatFit(followers, room.capacity, [head]));
    return followers.name === head.name ? [{ ...head, count: count + 1 }] : [head, { ...followers, count }];
  }

  /** Where the level's own are all too large, the nearest in strength that are not. The GM's table is never left. */
  #listThatFits(capacity: Capacity, random: Random): Monster[] {
    const fits = (monster: Monster) => mostThatFit(monster, capacity) > 0;
    const list = this.#rollList(random).filter(fits);
    if (list.length > 0 || ownList(this.#source, this.#tables).length > 0) return list;
    return nearestToLevel(dwellersOf(this.#source).filter(fits), this.#source);
  }

  #groupOf(monster: Monster, { lair, capacity }: RoomWants, random: Random): MonsterGroup {
    const meeting = { level: dangerOf(this.#rules), partySize: this.#rules.partySize, lair, capacity };
    return { ...monster, count: howMany(monster, meeting, random) };
  }

  #rollList(random: Random): Monster[] {
    const { choice, level } = this.#rules;
    const byDie = choice === "uniform" || choice === "classic";
    const monsterLevel = byDie ? monsterLevelOn(choice, level, random.roll(6)) : undefined;
    const list = this.#lists.get(monsterLevel) ?? levelList(this.#source, this.#tables, monsterLevel);
    this.#lists.set(monsterLevel, list);
    return list;
  }

  #named(names: string[] = []): Monster[] {
    return names.flatMap((name) => {
      const known = () => [BESTIARY, this.#source.monsters ?? [], ownList(this.#source, this.#tables)].flat();
      this.#byName ??= new Map(known().map((monster) => [monster.name, monster]));
      const monster = this.#byName.get(name) ?? findMonster(name, [...this.#byName.values()]);
      if (!monster) throw new InputError("rooms", `takes the names of known monsters, but got "${name.slice(0, 40)}"`);
      return completed(monster);
    });
  }
}

export function nativeFolk({ native }: { native?: string }, monsters: Monster[] = []): Monster | undefined {
  if (!native?.trim()) return undefined;
  const monster = findMonster(native, monsters) ?? findMonster(native, BESTIARY);
  if (!monster) throw new InputError("native", `takes the name of a known monster, but got "${native.slice(0, 40)}"`);
  return completed(monster);
}
