import type { Random } from "../dice/random.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { leadsAlone } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { figuresOf } from "../systems/figures/index.js";
import type { Tables } from "../tables/slots.js";
import type { Lineup } from "./cast.js";
import { allowedOf, dwellersOf, levelList, nearestToLevel, ownList } from "./choose-monsters.js";
import { companionsOf } from "./companies.js";
import { type Capacity, mostThatFit } from "./floor.js";
import { howMany } from "./how-many.js";
import { dangerOf } from "./level-rank.js";
import { isLevelTable, monsterLevelOn } from "./monster-level.js";
import type { LevelRules, MonsterGroup, RoomRequest } from "./plan.js";

type Quarters = Pick<RoomRequest, "lair" | "capacity">;

/** Ours: from these Hit Dice up, a monster with no Savage Worlds sheet is a Wild Card. */
const WILD_CARD_HD = 7;

/** A level's monsters by the old rules: drawn from a list for the level, in their number appearing. */
export class AppearingGroups {
  readonly #lists = new Map<number | undefined, Monster[]>();
  readonly #source;
  readonly #tables;
  readonly #hasWildCards;

  constructor(rules: LevelRules, monsters?: Monster[], tables?: Partial<Tables>) {
    this.#source = { ...rules, monsters };
    this.#tables = tables;
    this.#hasWildCards = !!figuresOf(rules.system).wildCards;
  }

  forRoom(quarters: Quarters, { among = [], leader, head }: Lineup, random: Random): MonsterGroup[] {
    const given = leader ?? head;
    const list = given ? [given] : among.length > 0 ? among : this.#listThatFits(quarters.capacity, random);
    if (list.length === 0) return [];
    const first = this.#asPlayed(random.pick(list));
    if (!leader && !first.wildCard) return [this.#groupOf(first, quarters, random)];

    // A leader or a Wild Card comes alone, or with weaker ones of its company.
    const chief = { ...first, count: 1 };
    const roomFor = (monster: Monster) => mostThatFit(monster, quarters.capacity, [chief]);
    const company = among.length > 0 ? among : companionsOf(first, allowedOf(this.#source)).fellows;
    const able = company
      .map((each) => this.#asPlayed(each))
      .filter((each) => !each.wildCard && each.hd <= first.hd && roomFor(each) > 0);
    if (able.length === 0) return [chief];
    const followers = this.#groupOf(random.pick(able), quarters, random, true);
    const count = Math.min(followers.count, roomFor(followers));
    return followers.name === chief.name ? [{ ...chief, count: count + 1 }] : [chief, { ...followers, count }];
  }

  /** The earlier tenants for whom treasure is rolled when its room has no owner for it. */
  proxy(keepsTreasure: (monster: Monster) => boolean, random: Random): MonsterGroup {
    const { level } = this.#source;
    const own = this.#rollList(random).filter(keepsTreasure);
    const list = own.length > 0 ? own : levelList({ level, monsters: BESTIARY.filter(keepsTreasure) });
    return this.#groupOf(random.pick(list), {}, random);
  }

  /** The old games' numbers appearing mean nothing to a game of Wild Cards and Extras. */
  #asPlayed(monster: Monster): Monster {
    if (!this.#hasWildCards || monster.wildCard !== undefined) return monster;
    const { name, hd, nature, number } = monster;
    const wildCard = hd >= WILD_CARD_HD || nature === "dragon" || leadsAlone(name);
    return { ...monster, wildCard, number: number === "1" ? number : undefined, lairNumber: undefined };
  }

  /** Where the level's own are all too large, the nearest in strength that are not. The GM's table is never left. */
  #listThatFits(capacity: Capacity, random: Random): Monster[] {
    const fits = (monster: Monster) => mostThatFit(monster, capacity) > 0;
    const list = this.#rollList(random).filter(fits);
    if (list.length > 0 || ownList(this.#source, this.#tables).length > 0) return list;
    return nearestToLevel(dwellersOf(this.#source).filter(fits), this.#source);
  }

  /** An Extra falls to one wound, so with no Wild Card to lead them it takes twice as many, on half the floor at most. */
  #groupOf(monster: Monster, { lair, capacity }: Quarters, random: Random, led = false): MonsterGroup {
    const level = dangerOf(this.#source) * (this.#hasWildCards && !led ? 2 : 1);
    const count = howMany(monster, { level, partySize: this.#source.partySize, lair, capacity }, random);
    const most = this.#hasWildCards ? Math.ceil(mostThatFit(monster, capacity) / 2) : Infinity;
    return { ...monster, count: Math.min(count, most) };
  }

  #rollList(random: Random): Monster[] {
    const { choice, level } = this.#source;
    const byDie = isLevelTable(choice);
    const monsterLevel = byDie ? monsterLevelOn(choice, level, random.roll(6)) : undefined;
    const list = this.#lists.get(monsterLevel) ?? levelList(this.#source, this.#tables, monsterLevel);
    this.#lists.set(monsterLevel, list);
    return list;
  }
}
