import * as v from "valibot";
import { notify } from "../errors.js";
import { t } from "../i18n.js";
import { addLauncher } from "../launchers.js";
import { choice, defineOptions } from "../options.js";
import { storedFlag } from "../stored.js";

export const lootOptions = defineOptions("loot", {
  when: choice(["each", "end", "off"], "each"),
  where: choice(["card", "body", "pile"], "card"),
});

export const sceneOptOut = storedFlag("noLoot", v.literal(true));

export function offerSceneOptOut(): void {
  for (const stop of [true, false]) {
    const words = stop ? "Loot.Scene.Stop" : "Loot.Scene.Resume";
    addLauncher({
      id: stop ? "stopLoot" : "resumeLoot",
      icon: stop ? "fa-sack-xmark" : "fa-sack-dollar",
      label: `HOARDWRIGHT.${words}.Label`,
      suitsScene: (scene) => sceneOptOut.isOn(scene) !== stop,
      async sceneMenu(scene) {
        await (stop ? sceneOptOut.write(scene, true) : sceneOptOut.remove(scene));
        notify("info", t(`${words}.Done`, { scene: scene.name }));
      },
    });
  }
}
