import type { Random } from "../dice/random.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import type { Monster } from "../monsters/monster.js";
import type { Tables } from "../tables/slots.js";
import { findMonster, howMany, levelList, mostThatFit } from "./choose-monsters.js";
import { dangerOf } from "./level-rank.js";
import { monsterLevelOn } from "./monster-level.js";
import type { LevelRules, MonsterGroup } from "./plan.js";

/** The same 3 in 12 as on the wandering table. */
const NATIVE_ODDS = 1 / 4;

/** Draws a level's monsters. Each list is sorted out once, however many rooms there are. */
export class Inhabitants {
  readonly #lists = new Map<number | undefined, Monster[]>();
  readonly #rules;
  readonly #listFor;
  readonly #native;

  constructor(rules: LevelRules, monsters: Monster[] | undefined, tables?: Partial<Tables>) {
    this.#rules = rules;
    this.#listFor = (monsterLevel?: number) => levelList({ ...rules, monsters }, tables, monsterLevel);
    this.#native = nativeFolk(rules, monsters);
  }

  /** Nothing, where the floor holds none of them. */
  forRoom(room: { lair?: boolean; capacity?: number }, random: Random): MonsterGroup | undefined {
    const fits = (monster: Monster) => mostThatFit(monster, room.capacity) > 0;
    const native = this.#native;
    const list = native && fits(native) && random.chance(NATIVE_ODDS) ? [native] : this.#rollList(random).filter(fits);
    return list.length > 0 ? this.#groupOf(random.pick(list), room, random) : undefined;
  }

  /** The earlier tenants for whom treasure is rolled when its room has no owner for it. */
  proxy(keepsTreasure: (monster: Monster) => boolean, random: Random): MonsterGroup {
    const { level } = this.#rules;
    const own = this.#rollList(random).filter(keepsTreasure);
    const list = own.length > 0 ? own : levelList({ level, monsters: BESTIARY.filter(keepsTreasure) });
    return this.#groupOf(random.pick(list), {}, random);
  }

  #groupOf(monster: Monster, room: object, random: Random): MonsterGroup {
    const meeting = { level: dangerOf(this.#rules), partySize: this.#rules.partySize, ...room };
    return { ...monster, count: howMany(monster, meeting, random) };
  }

  #rollList(random: Random): Monster[] {
    const { choice, level } = this.#rules;
    const monsterLevel = choice === "matched" ? undefined : monsterLevelOn(choice, level, random.roll(6));
    const list = this.#lists.get(monsterLevel) ?? this.#listFor(monsterLevel);
    this.#lists.set(monsterLevel, list);
    return list;
  }
}

export function nativeFolk({ native }: { native?: string }, monsters: Monster[] = []): Monster | undefined {
  if (!native?.trim()) return undefined;
  const monster = findMonster(native, monsters) ?? findMonster(native, BESTIARY);
  if (!monster) throw new InputError("native", `takes the name of a known monster, but got "${native.slice(0, 40)}"`);
  return monster;
}
