import { capacityOf } from "../../../rooms/placement.js";
import { stockLevel } from "../../../stocking/stock-level.js";
import { notify, requireGM, UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { loadMonsters } from "../../world/monsters/sources.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { layOutRooms } from "./lay-out.js";
import { inTurn, isUnfinished, type KeyAddress, reread, saveStocking, sceneOf } from "../../records/key/record.js";
import { planStep } from "./steps.js";
import { writeLastStep } from "./write-step.js";

/** Rolls the cleared rooms again, by the rules that the level was stocked with. */
export function restock(address: KeyAddress): Promise<void> {
  requireGM();
  return inTurn(async () => {
    const stocking = reread(address);
    const cleared = stocking.rooms.filter((room) => room.cleared);
    if (isUnfinished(stocking)) throw new UserError(t("Key.Unfinished"));
    if (cleared.length === 0) throw new UserError(t("Key.NoneCleared"));

    const scene = sceneOf(stocking);
    const data = scene && sceneDataOf(scene, stocking.levelId);
    const areas = new Map(stocking.areas.map((area) => [area.id, area]));
    const rooms = cleared.map(({ id, number, name }) => {
      const area = areas.get(id);
      return {
        id,
        number,
        name,
        shape: area?.shape,
        entrance: area?.entrance,
        capacity: area && data && capacityOf(area, data),
      };
    });
    const monsters = await loadMonsters(stocking.source);
    const plan = stockLevel({ ...stocking.rules, rooms, monsters }, { tables: await loadTables() });

    const fresh = await layOutRooms(stocking, plan.rooms);
    const byId = new Map(fresh.map((room) => [room.id, room]));
    stocking.rooms = stocking.rooms.map((room) => byId.get(room.id) ?? room);
    stocking.steps.push(planStep(stocking, "restock", fresh, cleared));
    await saveStocking(stocking);
    await writeLastStep(stocking);
    notify("info", tCount("Key.Restocked", fresh.length));
  });
}
