import type { Random } from "../dice/random.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { findMonster } from "../monsters/by-name.js";
import { withAllFacts } from "../monsters/describe.js";
import { leaveOut } from "../monsters/leave-out.js";
import type { Monster } from "../monsters/monster.js";
import type { Tables } from "../tables/slots.js";
import { AppearingGroups } from "./appearing-groups.js";
import { difficultiesOf } from "./budget.js";
import { BudgetFights } from "./budget-fights.js";
import { ratedOf } from "./cast.js";
import { allowedOf, ownList } from "./choose-monsters.js";
import { mostThatFit } from "./floor.js";
import type { LevelRules, MonsterGroup, Notice, RoomRequest, StockedRoom } from "./plan.js";

export type Occupants = Pick<StockedRoom, "monsters" | "instead">;

/** The same 3 in 12 as on the wandering table. */
const NATIVE_ODDS = 1 / 4;

/** Draws a level's monsters, to the game's budget or by the old rules. Each list is sorted out once. */
export class Inhabitants {
  readonly #source;
  readonly #tables;
  readonly #native;
  readonly #groups;
  readonly #fights;
  /** For the rooms that ask for a difficulty, on a level that is otherwise stocked by the old rules. */
  #askedFights: BudgetFights | undefined;
  #byName: Map<string, Monster> | undefined;

  constructor(rules: LevelRules, monsters: Monster[] | undefined, tables?: Partial<Tables>) {
    this.#source = { ...rules, monsters };
    this.#tables = tables;
    this.#native = nativeFolk(rules, monsters);
    this.#groups = new AppearingGroups(rules, monsters, tables);
    this.#fights = rules.choice === "budget" ? this.#toBudget() : undefined;
  }

  notices(): Notice[] {
    const { choice, exclude = [], monsters = BESTIARY } = this.#source;
    const known = exclude.length > 0 ? [...monsters, ...ownList({ ...this.#source, exclude: [] }, this.#tables)] : [];
    const notices = leaveOut(known.map(withAllFacts), exclude).unmatched.map((name): Notice => ({
      kind: "unmatched",
      name,
    }));
    if (choice !== "budget" || this.#fights) return notices;
    return [{ kind: difficultiesOf(this.#source).length > 0 ? "unrated" : "no-budget" }, ...notices];
  }

  /** No monsters, where the floor holds none of them. */
  forRoom(room: Pick<RoomRequest, "among" | "leader" | "difficulty" | "capacity" | "lair">, random: Random): Occupants {
    const fits = (monster: Monster) => mostThatFit(monster, room.capacity) > 0;
    const [leader] = this.#named(room.leader ? [room.leader] : []).filter(fits);
    const among = this.#named(room.among).filter(fits);
    const open = !leader && among.length === 0;
    const native = this.#native;
    const casting = {
      among,
      leader,
      head: open && native && fits(native) && random.chance(NATIVE_ODDS) ? native : undefined,
    };

    const fights = this.#fights ?? (room.difficulty ? (this.#askedFights ??= this.#toBudget()) : undefined);
    const occupants: Occupants = fights?.forRoom(room, casting, random) ?? {
      monsters: this.#groups.forRoom(room, casting, random),
      instead: room.difficulty && difficultiesOf(this.#source).length > 0 ? "nearest" : undefined,
    };
    if (occupants.monsters.length === 0) return { monsters: [], instead: "cramped" };
    const displaced = room.leader ? !leader : open && !!room.among?.length;
    return displaced ? { ...occupants, instead: "others" } : occupants;
  }

  /** How many of a wandering monster are met, and with whom. */
  wanderers(head: Monster, random: Random): MonsterGroup[] {
    return this.#fights?.wanderers(head, random) ?? this.#groups.forRoom({}, { head }, random);
  }

  proxy(keepsTreasure: (monster: Monster) => boolean, random: Random): MonsterGroup {
    return this.#groups.proxy(keepsTreasure, random);
  }

  /** What a fight that the dice chose would be worth, where fights are built to a budget. */
  rollFightXp(random: Random): number | undefined {
    return this.#fights?.rollXp(random);
  }

  #toBudget(): BudgetFights | undefined {
    const rated = ratedOf(this.#source, this.#source.monsters, this.#tables);
    return rated.length > 0 ? new BudgetFights(this.#source, rated, allowedOf(this.#source)) : undefined;
  }

  #named(names: string[] = []): Monster[] {
    return names.flatMap((name) => {
      const known = () => [BESTIARY, this.#source.monsters ?? [], ownList(this.#source, this.#tables)].flat();
      this.#byName ??= new Map(known().map((monster) => [monster.name, monster]));
      const monster = this.#byName.get(name) ?? findMonster(name, [...this.#byName.values()]);
      if (!monster) throw new InputError("rooms", `takes the names of known monsters, but got "${name.slice(0, 40)}"`);
      return withAllFacts(monster);
    });
  }
}

export function nativeFolk({ native }: { native?: string }, monsters: Monster[] = []): Monster | undefined {
  if (!native?.trim()) return undefined;
  const monster = findMonster(native, monsters) ?? findMonster(native, BESTIARY);
  if (!monster) throw new InputError("native", `takes the name of a known monster, but got "${native.slice(0, 40)}"`);
  return withAllFacts(monster);
}
