import { send } from "../../commands/send.js";
import { notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";

export async function setSceneOptOut({ id, name }: Scene.Implementation, stop: boolean): Promise<void> {
  await send("optOutOfLoot", { sceneId: id ?? "", stop });
  notify("info", t(stop ? "Loot.Scene.Stop.Done" : "Loot.Scene.Resume.Done", { scene: name }));
}
