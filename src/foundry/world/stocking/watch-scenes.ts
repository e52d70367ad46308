import type { Watch } from "../changes.js";

const SCENE_CHANGES = [
  "updateScene",
  ...(["Wall", "Note", "Region"] as const).flatMap(
    (type) => [`create${type}`, `update${type}`, `delete${type}`] as const,
  ),
] as const;

/** Changes to all that rooms are found from. */
export const watchScenes: Watch = (listener) => {
  const heed = () => void listener();
  for (const hook of SCENE_CHANGES) Hooks.on(hook, heed);
  return () => SCENE_CHANGES.forEach((hook) => Hooks.off(hook, heed));
};
