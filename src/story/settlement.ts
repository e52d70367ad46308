// Who lives where. It is worked out from the dice's first rolls, so that no change to one room moves a border.
import type { Random } from "../dice/random.js";
import type { Roller } from "../dice/roller.js";
import { leastBy } from "../least.js";
import type { Monster } from "../monsters/monster.js";
import { isLevelTable } from "../stocking/monster-level.js";
import type { StockedRoom } from "../stocking/plan.js";
import { rollContents, ROOM_TABLES } from "../stocking/room-tables.js";
import { type Band, Casting, type Muster } from "./bands.js";
import type { Holding } from "./factions.js";
import type { Place } from "./floor-plan.js";
import type { FactionChoice, RoomChoice } from "./plan.js";
import type { Roles } from "./set-pieces.js";
import type { Telling } from "./setting.js";
import { divideGround, factionsFor } from "./territories.js";
import { PRESENCES, type Ways } from "./vocabulary.js";
import { waysOf } from "./ways.js";
import type { Marks } from "./wording.js";

/** The share of inhabited rooms that hold vermin or a loner, and not the faction on whose ground they lie. */
export const LONER_SHARE = 0.27;

/** Where a faction's fights come out alike, loners may take up to this share. */
const GREATEST_LONER_SHARE = 0.42;

/** Kinds of loner, and the fewest kinds of any sort that a level should have. */
const [FEWEST_LONERS, MOST_LONERS, FEWEST_KINDS] = [2, 6, 3];

interface Settlers {
  monsters?: Monster[];
  /** Factions. */
  most: number;
  /** Of those that the history speaks of. */
  ways?: Ways;
}

/** A room's place in the round of its faction's musters, or of the level's loners. */
interface Turn {
  isLoner: boolean;
  turn: number;
}

export class Settlement {
  readonly #telling;
  readonly #casting;
  readonly #first: Holding[];
  readonly #loners;
  readonly #hasLoners;
  readonly #owners = new Map<string, number>();
  readonly #turns = new Map<string, Turn>();

  constructor(telling: Telling, roller: Roller, roles: Roles, { monsters, most, ways }: Settlers) {
    const { plan, rules, dealer } = telling;
    const inhabited = plan.places.filter(({ id }) =>
      roles.has(id)
        ? roles.get(id) === "lair"
        : rollContents(ROOM_TABLES[rules.table], roller.branch(id).random).contents.startsWith("monster"),
    );
    this.#telling = telling;
    this.#casting = new Casting(telling, monsters);

    const random = dealer.random("bands");
    const bands = this.#drawBands(Math.min(most, factionsFor(inhabited.length)), random, ways);
    const lair = plan.places.find(({ id }) => roles.get(id) === "lair");
    this.#first = divideGround(plan, inhabited, bands.length, lair).flatMap((territory, i) => {
      const [band, id] = [bands[i], `faction-${i + 1}`];
      for (const area of territory.areas) this.#owners.set(area, i);
      return band ? { ...band, ...territory, id, hand: id } : [];
    });
    // Under the tables of monster levels, loners are where the dice still reach up and down.
    const byDie = isLevelTable(rules.choice);
    const kinds = Math.min(MOST_LONERS, Math.max(FEWEST_LONERS, Math.ceil(inhabited.length * GREATEST_LONER_SHARE)));
    this.#loners = bands.length === 0 || byDie ? [] : this.#casting.loners(bands, kinds, random, ways);
    this.#hasLoners = byDie || this.#loners.length > 0;
    this.#giveTurns(inhabited, random);
  }

  /** By the factions as first drawn, so that rolling one again changes no room but its own. */
  get presences(): Marks {
    const held = new Set<string>(this.#first.map(({ core }) => waysOf(core)));
    return Object.fromEntries(Object.entries(PRESENCES).filter(([ways]) => held.has(ways)));
  }

  /** Those that the history speaks of are the first faction or the second. With no second, they are loners. */
  #drawBands(count: number, random: Random, ways?: Ways): Band[] {
    const spokenOf = random.between(0, 1);
    const cores: Monster[] = [];
    for (let i = 0; i < count; i++) {
      const core =
        (i === 0 && this.#casting.natives()) || this.#casting.core(cores, random, i >= spokenOf ? ways : undefined);
      if (core) cores.push(core);
    }
    const bands: Band[] = [];
    for (const core of cores) {
      bands.push(this.#casting.bandRound(core, [...cores, ...bands.flatMap(({ kinds }) => kinds)], random));
    }
    return bands;
  }

  /** Loners take rooms from whichever faction has most for its variety, and no one muster has over half. */
  #giveTurns(inhabited: Place[], random: Random): void {
    const shuffled = random.shuffle(inhabited);
    const holders = this.#first.map(({ seat, musters }, i) => ({
      variety: musters.length,
      rooms: shuffled.filter((place) => place !== seat && this.#owners.get(place.id) === i),
    }));
    const loadOf = ({ rooms, variety }: (typeof holders)[number]) => (rooms.length + 1) / variety;
    const fewest = Math.round(inhabited.length * LONER_SHARE) * Number(inhabited.length > 2);
    for (let turn = 0; this.#hasLoners; turn++) {
      const crowded = leastBy(
        holders.filter(({ rooms }) => rooms.length > 0),
        (holder) => -loadOf(holder),
      );
      const room = crowded && (turn < fewest || loadOf(crowded) > inhabited.length / 2) && crowded.rooms.pop();
      if (!room) break;
      this.#turns.set(room.id, { isLoner: true, turn });
    }
    for (const { rooms } of holders)
      for (const [turn, { id }] of rooms.entries()) this.#turns.set(id, { isLoner: false, turn });
  }

  /** Gives kinds of loner not yet used the rooms that repeat a fight. Returns whether there were any. */
  vary(rooms: StockedRoom[]): boolean {
    const fights = rooms.filter(({ monsters }) => monsters.length > 0);
    const fightIn = ({ monsters }: StockedRoom) => monsters.map(({ name, count }) => `${count} ${name}`).join();
    const isMustered = ({ id }: StockedRoom) => this.#turns.get(id)?.isLoner === false;
    const seen = new Set(fights.filter((room) => !isMustered(room)).map(fightIn));
    const repeats = fights.filter((room) => isMustered(room) && seen.size === seen.add(fightIn(room)).size);
    const kinds = new Set(fights.flatMap(({ monsters }) => monsters.map(({ name }) => name))).size;
    const dull =
      repeats.length === 0 && kinds < Math.min(FEWEST_KINDS, fights.length)
        ? fights.filter(isMustered).slice(0, 1)
        : repeats;

    const used = [...this.#turns.values()].filter(({ isLoner }) => isLoner).length;
    const most = Math.min(
      this.#loners.length,
      Math.max(FEWEST_LONERS, Math.floor(fights.length * GREATEST_LONER_SHARE)),
    );
    const given = dull.slice(0, Math.max(0, most - used));
    for (const [i, { id }] of given.entries()) this.#turns.set(id, { isLoner: true, turn: used + i });
    return given.length > 0;
  }

  /** The factions, once the GM has rolled some again or chosen their monsters. */
  holdings(choices: FactionChoice[]): Holding[] {
    const holdings = [...this.#first];
    for (const [i, first] of this.#first.entries()) {
      const index = choices.findIndex(({ id }) => id === first.id);
      const { reroll, monsters = [] } = choices[index] ?? {};
      const hand = reroll ? `${first.id}#${reroll}` : first.id;
      const random = this.#telling.dealer.random(`${hand} band`);
      const taken = [first, ...holdings].flatMap(({ kinds }) => kinds);
      const core = reroll ? this.#casting.core(taken, random) : undefined;
      const rolled = core && this.#casting.bandRound(core, taken, random);
      holdings[i] = { ...first, ...(this.#casting.chosen(monsters, `factions.${index}.monsters`) ?? rolled), hand };
    }
    return holdings;
  }

  /** The faction that a room's monsters will belong to, if the dice give it any, and what to ask the dice for. */
  tenants(id: string, { reroll }: Partial<RoomChoice>, holdings: Holding[]): { holding?: Holding; wants?: Muster } {
    const holding = holdings[this.#owners.get(id) ?? -1];
    if (holding?.seat.id === id) return { holding, wants: holding.court };
    const { isLoner, turn } = (!reroll && this.#turns.get(id)) || this.#anyTurn(`${id}#${reroll ?? 0}`);
    if (holding && !isLoner) return { holding, wants: holding.musters[turn % holding.musters.length] };
    const loner = this.#loners[turn % this.#loners.length];
    return { wants: loner && { among: [loner.name] } };
  }

  #anyTurn(hand: string): Turn {
    const random = this.#telling.dealer.random(`${hand} tenants`);
    return { isLoner: this.#hasLoners && random.chance(LONER_SHARE), turn: random.roll(1000) };
  }
}
