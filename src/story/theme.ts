// The format of a theme. docs/dev/themes.md explains it.
import * as v from "valibot";

/** What sort of thing a feature is, which decides the traps, hiding places and doings that can use it. */
export const FEATURE_KINDS = [
  "table",
  "seat",
  "bed",
  "shelf",
  "box",
  "vessel",
  "hearth",
  "statue",
  "stone",
  "hanging",
  "wall",
  "floor",
  "pit",
  "water",
  "heap",
  "growth",
  "machine",
  "bars",
  "remains",
  "other",
] as const;

/** How a faction's monsters live: they talk, they are dead, they are wild, or they were made. */
export const FOLKWAYS = ["folk", "dead", "wild", "made"] as const;

export const themeSchema = v.looseObject({ id: v.string() });
