import { findRooms } from "../../rooms/find-rooms.js";
import { isKeyed } from "../../rooms/numbering.js";
import { stockLevel } from "../../stocking/stock-level.js";
import { currentLevel } from "../compat.js";
import { requireGM } from "../errors.js";
import { t } from "../i18n.js";
import { applyPlan } from "../key/apply.js";
import { sceneDataOf } from "../key/floor.js";
import { openKey } from "../key/open.js";
import { defaultMonsterSource, loadMonsters } from "../monsters/sources.js";
import { defaultMethod } from "../treasure/options.js";
import { confirm } from "../window.js";

export async function openStocking(scene = canvas.scene): Promise<void> {
  requireGM();
  if (!scene) return;
  const levelId = currentLevel(scene);
  const areas = findRooms(sceneDataOf(scene, levelId));
  const rooms = areas.filter(isKeyed).map(({ id, shape, entrance }) => ({ id, shape, entrance }));
  const source = await defaultMonsterSource();
  const monsters = await loadMonsters(source);
  const plan = stockLevel({ rooms, monsters, level: 1, table: "d6-traps", method: defaultMethod("stocking") });
  if (!(await confirm(t("Stocking.Launch"), t("Stocking.Question", { count: rooms.length })))) return;
  const key = await applyPlan({ scene, levelId, plan, areas, source, dungeon: "", prefixed: false, regions: false });
  if (key) await openKey(key);
}
