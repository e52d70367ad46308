// The built-in themes. Each is a folder in packs/themes, whose files all carry its id.
import cavernsRooms from "../../packs/themes/caverns/rooms.json";
import caverns from "../../packs/themes/caverns/story.json";
import activities from "../../packs/themes/common/activities.json";
import built from "../../packs/themes/common/built.json";
import caches from "../../packs/themes/common/caches.json";
import caves from "../../packs/themes/common/caves.json";
import dressing from "../../packs/themes/common/dressing.json";
import folk from "../../packs/themes/common/folk.json";
import manners from "../../packs/themes/common/manners.json";
import signs from "../../packs/themes/common/signs.json";
import threads from "../../packs/themes/common/threads.json";
import traps from "../../packs/themes/common/traps.json";
import manorRooms from "../../packs/themes/manor/rooms.json";
import manor from "../../packs/themes/manor/story.json";
import mineRooms from "../../packs/themes/mine/rooms.json";
import mine from "../../packs/themes/mine/story.json";
import prisonRooms from "../../packs/themes/prison/rooms.json";
import prison from "../../packs/themes/prison/story.json";
import sewersRooms from "../../packs/themes/sewers/rooms.json";
import sewers from "../../packs/themes/sewers/story.json";
import strongholdRooms from "../../packs/themes/stronghold/rooms.json";
import stronghold from "../../packs/themes/stronghold/story.json";
import templeRooms from "../../packs/themes/temple/rooms.json";
import temple from "../../packs/themes/temple/story.json";
import tombRooms from "../../packs/themes/tomb/rooms.json";
import tomb from "../../packs/themes/tomb/story.json";
import workshopRooms from "../../packs/themes/workshop/rooms.json";
import workshop from "../../packs/themes/workshop/story.json";
import type { Theme } from "./theme.js";

/** The rows that every theme shares go by this id. */
export const COMMON_ID = "common";

// TypeScript reads JSON's words as any text; the content's tests check each file against the format.
export const COMMON = [activities, built, caches, caves, dressing, folk, manners, signs, threads, traps] as Theme[];

export const BUILT_IN_THEMES = [
  // A line for each theme.
  [caverns, cavernsRooms],
  [manor, manorRooms],
  [mine, mineRooms],
  [prison, prisonRooms],
  [sewers, sewersRooms],
  [stronghold, strongholdRooms],
  [temple, templeRooms],
  [tomb, tombRooms],
  [workshop, workshopRooms],
].flat() as Theme[];
