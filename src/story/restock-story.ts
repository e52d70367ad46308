import { type Chance, startRolling } from "../dice/roller.js";
import { check, InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { asPlainJson } from "../plain.js";
import { withHitDice } from "../stocking/cast.js";
import { ownList } from "../stocking/choose-monsters.js";
import { restockRooms } from "../stocking/restock.js";
import { Book } from "./book.js";
import { Dealer } from "./dealer.js";
import { belongsTo, reinforcementsFor, siteOf } from "./describe-room.js";
import { wanderersAmong } from "./errands.js";
import { withoutFaction } from "./factions.js";
import { fitOut, placeSpecial } from "./fittings.js";
import { type FloorPlan, readFloorPlan, walk } from "./floor-plan.js";
import {
  type Faction,
  type RestockedLevel,
  type RestockRequest,
  restockRequestSchema,
  type StoriedRoom,
  type Story,
} from "./plan.js";
import { damageAndDepth, type Telling } from "./setting.js";
import { LONER_SHARE } from "./settlement.js";
import { NAMED } from "./vocabulary.js";

/**
 * Rolls the cleared rooms of a storied level again. Each keeps its name and its words, but for any sign of its last
 * tenants, and the nearest faction that still holds a room moves in.
 */
export function restockStory(request: RestockRequest, chance: Chance = {}): RestockedLevel {
  const { areas, themes, story, rooms: standing, cleared, monsters, ...rules } = check(restockRequestSchema, request);
  const before = new Map(standing.map((room) => [room.id, room]));
  const unknown = cleared.findIndex(({ id }) => !before.has(id));
  if (unknown >= 0) throw new InputError(`cleared.${unknown}.id`, "takes the id of one of the rooms");

  const { seed, tables } = startRolling(chance);
  const listed = standing.map(({ id, number }) => ({ id, number, shape: areas ? undefined : ["built"] }));
  const plan = readFloorPlan({ areas, rooms: listed, entrances: story.entrances, stairs: story.stairs });
  const dealer = new Dealer(`${seed}/restock`, story.memory.spent);
  const marks = {
    ...Object.fromEntries(NAMED.map((role) => [role, story.names[role]])),
    relic: story.names.relic,
    ...damageAndDepth(rules),
  };
  const telling: Telling = {
    book: new Book(story.theme, themes),
    dealer,
    plan,
    rules,
    tables,
    marks,
    name: (_, ours) => ours,
  };

  const rolled = new Set(cleared.map(({ id }) => id));
  const heirs = heirsTo(
    plan,
    standing.filter(({ id }) => !rolled.has(id)),
    story.factions,
  );
  // The GM may have changed the level's source of monsters since its story was told.
  const source = monsters && withHitDice(monsters, rules);
  const known = new Set(
    [...(source ?? BESTIARY), ...ownList({ ...rules, monsters: source }, tables)].map(({ name }) => name),
  );
  const loners = story.cast.filter(({ faction, monster }) => !faction && known.has(monster));
  const requests = cleared.map((room) => {
    const random = dealer.random(`${room.id} tenants`);
    const heir = random.chance(LONER_SHARE) ? undefined : heirs.get(room.id);
    const among =
      (heir?.troops ?? heir?.monsters)?.filter((name) => known.has(name)) ??
      (loners.length > 0 ? [random.pick(loners).monster] : []);
    return { shape: areas?.find(({ id }) => id === room.id)?.shape, among, ...room };
  });
  const stocked = restockRooms({ ...rules, monsters, rooms: requests }, standing, { ...chance, seed });

  const now = new Map(before);
  for (const room of stocked.rooms) {
    const { description = "", features = [], clues = [] } = before.get(room.id) ?? {};
    const heir = heirs.get(room.id);
    const faction = belongsTo(room, heir?.monsters) ? heir?.id : undefined;
    const instead = room.instead === "others" ? undefined : room.instead;
    now.set(room.id, {
      ...room,
      instead,
      description: features.reduce((text, { sign }) => (sign ? text.replace(` ${sign}`, "") : text), description),
      features: features.filter(({ sign }) => !sign),
      clues: clues.filter(({ lasting }) => lasting),
      faction,
    });
  }

  const factions = story.factions.map((faction) => resettled(faction, now, rolled));
  const sites = plan.places.flatMap((place) => {
    const room = now.get(place.id);
    return room ? siteOf(telling, { place, room, hand: place.id }, place.words, factions) : [];
  });
  for (const site of sites.filter(({ id }) => rolled.has(id))) {
    const { id, room, place } = site;
    const random = dealer.random(`${id} fittings`);
    // A special is built into its room, and is still there.
    const { special } = before.get(id) ?? {};
    const shown = special ? undefined : placeSpecial(telling, site, random);
    if (shown) room.description += ` ${shown}`;
    room.special = special ?? room.special;
    room.reinforcements = reinforcementsFor(plan, place, now);
    fitOut(telling, site, random);
  }

  const hasClue = (id: string, kind: string, other?: string) =>
    now.get(id)?.clues.some((clue) => clue.kind === kind && clue.room === other);
  // A map goes with the treasure that it led to, but a key still fits its door.
  for (const { id, room } of sites.filter((site) => rolled.has(site.id))) {
    const opens = (other: string) => story.threads.some(({ door, from, to }) => door && from === id && to === other);
    room.clues = room.clues.filter(({ kind, room: other }) => !other || opens(other) || hasClue(other, kind, id));
  }
  const gone = factions.filter(({ id }) => sites.every(({ room }) => room.faction !== id));
  const updated: Story = {
    ...story,
    history: gone.reduce(withoutFaction, story.history),
    factions,
    threads: story.threads.filter(({ kind, from, to }) => hasClue(from, kind, to) || hasClue(to, kind, from)),
    links: story.links.filter(({ kind, from }) => hasClue(from, kind)),
    cast: wanderersAmong(telling, sites),
  };
  const rooms = cleared.flatMap(({ id }) => now.get(id) ?? []);
  return asPlainJson({ story: updated, rooms });
}

/** For each area, the faction whose nearest room is nearest. */
function heirsTo(plan: FloorPlan, survivors: StoriedRoom[], factions: Faction[]): Map<string, Faction | undefined> {
  const held = survivors.filter(({ faction }) => faction);
  const heirs = new Map(held.map((room) => [room.id, factions.find(({ id }) => id === room.faction)]));
  for (const [id, { from }] of walk(plan, heirs.keys())) if (from) heirs.set(id, heirs.get(from));
  return heirs;
}

/** A faction loses its cleared rooms and any leader who was in one, and gains those that it has moved into. */
function resettled(faction: Faction, rooms: Map<string, StoriedRoom>, rolled: Set<string>): Faction {
  const { leader, territory } = faction;
  const gained = [...rolled].filter((id) => rooms.get(id)?.faction === faction.id);
  return {
    ...faction,
    leader: rolled.has(leader.room ?? "") ? { ...leader, room: undefined } : leader,
    territory: [...territory.filter((id) => !rolled.has(id)), ...gained],
  };
}
