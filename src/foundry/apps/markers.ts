// How each marker is drawn, by its name. Stored pages and cards hold these names, so none is ever dropped.
import type { DrawMarker } from "./button.js";
import { KEY_MARKERS } from "./key/buttons.js";
import { LOOT_MARKERS } from "./loot/buttons.js";
import { SHEET_MARKERS } from "./sheets/print.js";
import { TREASURE_MARKERS } from "./treasure/buttons.js";
import { WANDERING_MARKERS } from "./wandering/buttons.js";

export const MARKERS = new Map<string, DrawMarker>(
  Object.entries({ ...KEY_MARKERS, ...LOOT_MARKERS, ...SHEET_MARKERS, ...TREASURE_MARKERS, ...WANDERING_MARKERS }),
);
