import { notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { sceneOptOut } from "../../world/loot/options.js";

export async function optOutOfLoot(scene: Scene.Implementation, stop: boolean): Promise<void> {
  await (stop ? sceneOptOut.write(scene, true) : sceneOptOut.erase(scene));
  notify("info", t(stop ? "Loot.Scene.Stop.Done" : "Loot.Scene.Resume.Done", { scene: scene.name }));
}
