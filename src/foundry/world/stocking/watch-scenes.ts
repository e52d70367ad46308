import { type Watch, watchHooks } from "../changes.js";

const SCENE_CHANGES = [
  "updateScene",
  ...(["Wall", "Note", "Region"] as const).flatMap(
    (type) => [`create${type}`, `update${type}`, `delete${type}`] as const,
  ),
] as const;

/** Changes to all that rooms are found from. */
export const watchScenes: Watch = (listener) => watchHooks(SCENE_CHANGES, () => void listener());
