import { capitalised } from "../capitalised.js";
import type { Chance, Roller } from "../dice/roller.js";
import { leastBy } from "../least.js";
import type { Monster } from "../monsters/monster.js";
import { withoutUndefined } from "../plain.js";
import { SHAPE_WORDS } from "../rooms/area.js";
import { stockLevel } from "../stocking/stock-level.js";
import { belongsTo, describeRoom, reinforcementsFor, siteOf } from "./describe-room.js";
import { clueAt, placeIn } from "./ends.js";
import { wanderersAmong } from "./errands.js";
import { describeFactions, type Holding } from "./factions.js";
import { Furnisher, handOf } from "./furnish.js";
import { landmarksOf, layLinks } from "./links.js";
import type { ComposedLevel, Faction, FactionChoice, RoomChoice, StoriedRoom, Story } from "./plan.js";
import { type Exchange, exchangesAmong, makeExchanges } from "./prize.js";
import { rollRumours } from "./rumours.js";
import { placeSetPieces, type Roles, stockingOf, yieldToGm } from "./set-pieces.js";
import type { Setting, Telling } from "./setting.js";
import { Settlement } from "./settlement.js";
import { roomCalled, type Site } from "./site.js";
import { groundInUse } from "./territories.js";
import { Threads } from "./threads.js";
import { waysOf } from "./ways.js";

interface Sources {
  roller: Roller;
  chance: Chance;
  monsters?: Monster[];
  mostFactions: number;
  above?: Story;
}

type Choices = Map<string, RoomChoice>;

/** Tells one level, step by step. Each telling keeps all that it can of the one before. */
export class Narrator {
  readonly #telling;
  readonly #setting;
  readonly #sources;
  readonly #roles;
  readonly #furnisher;
  readonly #settlement;
  readonly #threads;
  /** Settled in the first telling, as the loners are, so that no change to one room moves another's treasure. */
  #exchanges: Exchange[] | undefined;

  constructor(telling: Telling, setting: Setting, sources: Sources) {
    const { roller, monsters, mostFactions } = sources;
    this.#setting = setting;
    this.#sources = sources;
    this.#roles = placeSetPieces(telling.plan.places, roller.seed);
    this.#settlement = new Settlement(telling, roller, this.#roles, {
      monsters,
      most: mostFactions,
      ways: setting.fate.ways,
    });
    this.#telling = { ...telling, marks: { ...telling.marks, ...this.#settlement.presences } };
    this.#furnisher = new Furnisher(this.#telling, this.#roles, setting.fate.traces);
    this.#threads = new Threads(this.#telling, this.#roles);
  }

  tell(roomChoices: RoomChoice[], factionChoices: FactionChoice[]): Omit<ComposedLevel, "names" | "stairs"> {
    const { plan, book, dealer, rules, marks } = this.#telling;
    const { history, fate } = this.#setting;
    const ids = new Set(plan.places.map(({ id }) => id));
    const choices = new Map(
      roomChoices.flatMap((choice) => (ids.has(choice.id) ? [[choice.id, choice] as const] : [])),
    );
    const roles = yieldToGm(this.#roles, choices);
    const relicRoom = this.#relicRoom(roles);
    const telling = { ...this.#telling, marks: { ...marks, "relic room": relicRoom && roomCalled(relicRoom) } };

    const holdings = this.#settlement.holdings(factionChoices);
    const { factions, history: present } = describeFactions(telling, holdings, fate);
    const draft = this.#stock(choices, roles, holdings);
    const isVaried = !this.#exchanges && this.#settlement.vary(draft.rooms);
    const { rooms, ...stocked } = isVaried ? this.#stock(choices, roles, holdings) : draft;
    this.#exchanges ??= exchangesAmong(rooms);
    makeExchanges(
      rooms.filter(({ id }) => !choices.get(id)?.locked),
      this.#exchanges,
    );
    for (const [i, faction] of factions.entries()) {
      seatLeader(faction, holdings[i]?.seat.id, rooms);
      faction.territory = groundInUse(plan, faction, rooms);
    }
    const sites = this.#describe(telling, rooms, choices, factions);
    this.#placeRelic(
      telling,
      sites.find(({ place }) => place === relicRoom),
    );

    return {
      ...stocked,
      theme: book.id,
      title: capitalised(marks.dungeon ?? ""),
      history: [history, ...present].join(" "),
      entrances: plan.entrances,
      factions,
      threads: this.#threads.lay(sites),
      links: layLinks(telling, sites, this.#sources.above),
      rumours: rollRumours(telling, sites, fate.rumours),
      cast: wanderersAmong(telling, sites),
      memory: { level: rules.level, fate: fate.id, landmarks: landmarksOf(telling, sites), spent: dealer.spent },
      rooms,
    };
  }

  /** With the main treasure, or in the lair, or else as far in as can be. */
  #relicRoom(roles: Roles) {
    const merits = { treasure: 3, lair: 2, special: 0, own: -2 };
    return leastBy(this.#telling.plan.places, ({ id, depth }) => -(merits[roles.get(id) ?? "special"] || depth));
  }

  #stock(choices: Choices, roles: Roles, holdings: Holding[]) {
    const { plan, rules } = this.#telling;
    const { monsters, chance } = this.#sources;
    const tenancies = plan.places.map(({ id, number, words }) => {
      const choice = choices.get(id) ?? { id };
      const { holding, wants } = this.#settlement.tenants(id, choice, holdings);
      const theirs = withoutUndefined(choice);
      const ours = {
        ...(choice.among || choice.leader ? {} : wants),
        ...stockingOf(roles.get(id), this.#roles, rules),
      };
      const shape = SHAPE_WORDS.filter((word) => words.has(word));
      return { holding, request: { shape, entrance: words.has("entrance"), ...ours, ...theirs, id, number } };
    });
    const stocked = stockLevel({ ...rules, monsters, rooms: tenancies.map(({ request }) => request) }, chance);

    const rooms = stocked.rooms.map((room, i): StoriedRoom => {
      const { id, kinds = [] } = tenancies[i]?.holding ?? {};
      const role = roles.get(room.id);
      const faction =
        belongsTo(
          room,
          kinds.map(({ name }) => name),
        ) && role !== "own"
          ? id
          : undefined;
      // That our own choice of monsters had to give way is nothing that the GM asked about.
      const instead = room.instead === "others" && !choices.get(room.id)?.among ? undefined : room.instead;
      return { ...room, instead, description: "", features: [], clues: [], faction, role, setPiece: role && true };
    });
    return { ...stocked, rooms };
  }

  #describe(telling: Telling, rooms: StoriedRoom[], choices: Choices, factions: Faction[]): Site[] {
    const byId = new Map(rooms.map((room) => [room.id, room]));
    return telling.plan.places.flatMap((place) => {
      const [room, choice] = [byId.get(place.id), choices.get(place.id)];
      if (!room) return [];
      const furnished = this.#furnisher.furnish(place, choice);
      const { name, features, sensed, words } = furnished;
      const { locked } = choice ?? {};
      Object.assign(room, { features, sensed, reinforcements: reinforcementsFor(telling.plan, place, byId) });
      const site = siteOf(telling, { place, room, hand: handOf(place.id, choice) }, words, factions);

      if (locked && "description" in locked) {
        const { description, features, sensed, manner } = locked;
        Object.assign(room, { description, features, sensed, manner });
      } else if (locked) room.description = [...furnished.seen, furnished.air].filter(Boolean).join(" ");
      else describeRoom(telling, site, furnished);
      if (!locked) room.name = name || room.name;
      room.description = choice?.description?.trim() || room.description;
      return site;
    });
  }

  #placeRelic(telling: Telling, site: Site | undefined): void {
    const { relic } = this.#setting;
    if (!site || !relic || site.room.role === "own") return;
    const random = telling.dealer.random("relic");
    const marks = {
      ...telling.marks,
      place: site.words.has("hoard") ? "with the treasure" : placeIn(telling, site, random),
    };
    const handout = { name: "<relic>", text: relic.looks };
    site.words.add("relic");
    site.room.clues.push(
      clueAt(
        site,
        { kind: "relic", text: `<relic> is <place>. ${relic.power}`, needs: "relic", handout },
        marks,
        random,
      ),
    );
  }
}

/** At the faction's seat, or, if the GM has emptied that, in another of its rooms. */
function seatLeader(faction: Faction, seat: string | undefined, rooms: StoriedRoom[]): void {
  const chiefIn = ({ monsters }: StoriedRoom) => monsters.find((group) => waysOf(group) === faction.ways);
  const own = rooms.filter((room) => room.faction === faction.id);
  // Where a lord does not fit in any room, one of its people leads.
  const held = own.some(chiefIn) ? own.filter(chiefIn) : own;
  const room = held.find(({ id }) => id === seat) ?? held.at(-1);
  const chief = room && (chiefIn(room) ?? room.monsters[0]);
  if (!room || !chief) return;
  room.leader = { name: faction.leader.name, monster: chief.name };
  faction.leader.room = room.id;
}
