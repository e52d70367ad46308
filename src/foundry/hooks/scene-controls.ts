import { guarded } from "../common/errors.js";
import { MODULE_ID } from "../common/identity.js";
import { LAUNCHERS } from "./launchers.js";

export function offerInSceneControls(): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools || !game.user.isGM) return;
    for (const { id, icon, label, sceneControl } of LAUNCHERS) {
      if (!sceneControl) continue;
      const name = `${MODULE_ID}-${id}`;
      tools[name] = {
        name,
        title: label,
        icon: `fa-solid ${icon}`,
        order: Object.keys(tools).length + 1,
        button: true,
        visible: true,
        onChange: guarded(() => sceneControl()),
      };
    }
  });
}
