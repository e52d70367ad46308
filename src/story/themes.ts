// The built-in themes. Each is a folder in packs/themes, whose files all carry its id.
import built from "../../packs/themes/common/built.json";
import caves from "../../packs/themes/common/caves.json";
import dressing from "../../packs/themes/common/dressing.json";
import fittings from "../../packs/themes/common/fittings.json";
import folk from "../../packs/themes/common/folk.json";
import threads from "../../packs/themes/common/threads.json";
import tombRooms from "../../packs/themes/tomb/rooms.json";
import tomb from "../../packs/themes/tomb/story.json";
import type { Theme } from "./theme.js";

/** The rows that every theme shares go by this id. */
export const COMMON_ID = "common";

// TypeScript reads JSON's words as any text; the content's tests check each file against the format.
export const COMMON = [built, caves, dressing, fittings, folk, threads] as Theme[];

export const BUILT_IN_THEMES = [
  // A line for each theme.
  [tomb, tombRooms],
].flat() as Theme[];
