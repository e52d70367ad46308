import { Random } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { areasById } from "../../../rooms/areas-by-id.js";
import { contains } from "../../../rooms/geometry.js";
import type { Key } from "../../records/key/key.js";
import type { KeyedRoom, PlannedRoom } from "../../records/key/room.js";
import { type Actors, squaresOf } from "../../world/key/actors.js";
import { type Floor, spotsFor } from "../../world/key/floor.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";

const newId = () => foundry.utils.randomID();

interface Ground {
  areas: Area[];
  /** Absent for rooms with no map. */
  floor?: Floor;
  actors: Actors;
}

/** Gives rolled rooms their ids and their places on the map. */
export function layOutRooms({ regions }: Key, rooms: PlannedRoom[], { areas, floor, actors }: Ground): KeyedRoom[] {
  const byId = areasById(areas);
  return rooms.map((room) => {
    const area = byId.get(room.id);
    const onMap = floor &&
      area && {
        tokens: tokensIn(room, area, floor, actors),
        pin: { id: newId(), ...pinSpot(area, floor) },
        regionId: regions && area.outline.length >= 6 ? newId() : undefined,
      };
    return { ...offerToModules(room), pageId: newId(), stashId: newId(), tokens: [], ...onMap };
  });
}

function tokensIn({ monsters, leader, seed }: PlannedRoom, area: Area, floor: Floor, actors: Actors) {
  const led = monsters.find(({ name }) => name === leader?.monster);
  const wanted = monsters.flatMap((group) => {
    const { uuid = "", size = 1, count } = group;
    const actor = actors.get(uuid);
    if (!actor) return [];
    const token = { uuid, size: Math.max(size, squaresOf(actor)) };
    return Array.from({ length: count }, (_, i) => ({
      ...token,
      name: group === led && !i ? leader?.name : undefined,
    }));
  });
  const spots = spotsFor(area, wanted, floor, new Random(seed));
  return wanted.flatMap(({ uuid, name }, i) => {
    const spot = spots[i];
    return spot ? [{ id: newId(), uuid, name, ...spot }] : [];
  });
}

function offerToModules(room: PlannedRoom): PlannedRoom {
  const context = { to: "key", name: room.name };
  return {
    ...room,
    treasure: room.treasure && beforeWriting(room.treasure, context),
    moved: room.moved.map((line) => ({ ...line, hoard: beforeWriting(line.hoard, context) })),
  };
}

/** The room's centre or, where a pin of the GM's is there already, beside it. */
function pinSpot(area: Area, { data, pins }: Floor) {
  const step = data.grid.size;
  const { x, y } = area.center;
  const spots = [0, step, -step].flatMap((down) => [0, step, -step].map((across) => ({ x: x + across, y: y + down })));
  const free = spots.filter((spot) => pins.every((pin) => Math.hypot(pin.x - spot.x, pin.y - spot.y) > 0.7 * step));
  const spot = free.find((point) => contains(area, point)) ?? free[0] ?? area.center;
  return { x: Math.round(spot.x), y: Math.round(spot.y) };
}
