import { Random } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { contains } from "../../../rooms/geometry.js";
import type { StockedRoom } from "../../../stocking/plan.js";
import { beforeWriting } from "../treasure/write-hook.js";
import { type Floor, floorOf, spotsFor } from "../../world/key/floor.js";
import { type KeyedRoom, sceneOf, type Stocking } from "../../records/key/record.js";
import { loadActors, tokenSize } from "../../world/key/tokens.js";

const newId = () => foundry.utils.randomID();

/** Gives rolled rooms their ids and their places on the map. A restocked room keeps its page, pin and Region. */
export async function layOutRooms(stocking: Stocking, rooms: StockedRoom[]) {
  const scene = sceneOf(stocking);
  const floor = scene && floorOf(scene, stocking);
  const actors = await loadActors(scene ? rooms.flatMap(({ monsters }) => monsters.flatMap((m) => m.uuid ?? [])) : []);
  const areas = new Map(stocking.areas.map((area) => [area.id, area]));
  const earlier = new Map(stocking.rooms.map((room) => [room.id, room]));

  function tokensIn(room: StockedRoom, area: Area, floor: Floor): KeyedRoom["tokens"] {
    const wanted = room.monsters.flatMap(({ uuid = "", size = 1, count }) => {
      const actor = actors.get(uuid);
      return actor ? Array.from({ length: count }, () => ({ uuid, size: Math.max(size, tokenSize(actor)) })) : [];
    });
    const spots = spotsFor(area, wanted, floor, new Random(room.seed));
    return wanted.flatMap(({ uuid }, i) => {
      const spot = spots[i];
      return spot ? [{ id: newId(), uuid, ...spot }] : [];
    });
  }

  return rooms.map((room): KeyedRoom => {
    const area = areas.get(room.id);
    const before = earlier.get(room.id);
    const onMap = floor &&
      area && {
        tokens: tokensIn(room, area, floor),
        pin: before?.pin ?? { id: newId(), ...pinSpot(area, floor) },
        regionId: before?.regionId ?? (stocking.regions && area.outline.length >= 6 ? newId() : undefined),
      };
    const ids = { pageId: before?.pageId ?? newId(), stashId: newId() };
    return { ...offerToModules(room), ...ids, cleared: false, tokens: [], ...onMap };
  });
}

function offerToModules(room: StockedRoom): StockedRoom {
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
