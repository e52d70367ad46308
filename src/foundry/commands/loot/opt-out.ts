import * as v from "valibot";
import { sceneOptOut } from "../../records/loot/marks.js";
import { defineCommand } from "../command.js";

export const optOutOfLoot = defineCommand({
  from: "gm",
  input: v.object({ sceneId: v.string(), stop: v.boolean() }),
  async run({ sceneId, stop }) {
    const scene = game.scenes.get(sceneId);
    if (scene) await (stop ? sceneOptOut.write(scene, true) : sceneOptOut.erase(scene));
  },
});
