// Who lives where. It is worked out from the dice's first rolls, so that no change to one room moves a border.
import type { Roller } from "../dice/roller.js";
import type { Monster } from "../monsters/monster.js";
import type { RoomRequest } from "../stocking/plan.js";
import { rollContents, ROOM_TABLES } from "../stocking/room-tables.js";
import { type Band, Casting } from "./bands.js";
import type { Holding } from "./factions.js";
import type { FactionChoice, RoomChoice } from "./plan.js";
import type { Roles } from "./set-pieces.js";
import type { Telling } from "./setting.js";
import { divide, factionsFor } from "./territories.js";
import type { Ways } from "./vocabulary.js";

/** The chance that an inhabited room holds vermin or a loner, and not the faction on whose ground it lies. */
export const LONER_CHANCE = 0.27;

/** The chance that a faction's beasts may be in one of its rooms, with their keepers or by themselves. */
const BEAST_CHANCE = 0.4;

/** Kinds of loner: two, and one more for each so many inhabited rooms. */
const [INHABITED_TO_A_LONER, MOST_LONERS] = [8, 6];

interface Settlers {
  monsters?: Monster[];
  /** Factions. */
  most: number;
  /** Of those that the history speaks of. */
  ways?: Ways;
}

export class Settlement {
  readonly #telling;
  readonly #casting;
  readonly #first: Holding[];
  readonly #loners;
  readonly #hasLoners;
  readonly #owners = new Map<string, number>();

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
    const bands: Band[] = [];
    for (let i = 0; i < Math.min(most, factionsFor(inhabited.length)); i++) {
      const band = (i === 0 && this.#casting.natives(random)) || this.#casting.band(bands, random, ways);
      if (band) bands.push(band);
    }
    const lair = plan.places.find(({ id }) => roles.get(id) === "lair");
    this.#first = divide(plan, inhabited, bands.length, lair).flatMap((territory, i) => {
      const [band, id] = [bands[i], `faction-${i + 1}`];
      for (const area of territory.areas) this.#owners.set(area, i);
      return band ? { ...band, ...territory, id, hand: id } : [];
    });
    // Under the tables of monster levels, loners are where the dice still reach up and down.
    const byDie = rules.choice === "uniform" || rules.choice === "classic";
    const kinds = Math.min(MOST_LONERS, 2 + Math.floor(inhabited.length / INHABITED_TO_A_LONER));
    this.#loners = bands.length === 0 || byDie ? [] : this.#casting.loners(bands, kinds, random);
    this.#hasLoners = byDie || this.#loners.length > 0;
  }

  /** The factions, once the GM has rolled some again or chosen their monsters. */
  holdings(choices: FactionChoice[]): Holding[] {
    const holdings = [...this.#first];
    for (const [i, first] of this.#first.entries()) {
      const index = choices.findIndex(({ id }) => id === first.id);
      const { reroll, monsters = [] } = choices[index] ?? {};
      const hand = reroll ? `${first.id}#${reroll}` : first.id;
      const rolled = reroll
        ? this.#casting.band([first, ...holdings], this.#telling.dealer.random(`${hand} band`))
        : undefined;
      holdings[i] = { ...first, ...(this.#casting.chosen(monsters, `factions.${index}.monsters`) ?? rolled), hand };
    }
    return holdings;
  }

  /** The faction that a room's monsters will belong to, if the dice give it any, and what to ask the dice for. */
  tenants(
    id: string,
    { reroll = 0 }: Partial<RoomChoice>,
    holdings: Holding[],
  ): { holding?: Holding; wants: Partial<RoomRequest> } {
    const random = this.#telling.dealer.random(`${id}#${reroll} tenants`);
    const holding = holdings[this.#owners.get(id) ?? -1];
    const isSeat = holding?.seat.id === id;
    if (!holding || (!isSeat && this.#hasLoners && random.chance(LONER_CHANCE))) {
      return { wants: this.#loners.length > 0 ? { among: [random.pick(this.#loners).name] } : {} };
    }
    const { core, troops, beasts, kinds } = holding;
    const among = [core, ...troops, ...(!isSeat && random.chance(BEAST_CHANCE) ? beasts : [])].map(({ name }) => name);
    return { holding, wants: isSeat ? { among, leader: kinds[0]?.name } : { among } };
  }
}
