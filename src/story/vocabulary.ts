// The words in which a theme's rows say what they need, and the marks that they may leave to be filled in.
import { SHAPE_WORDS } from "../rooms/area.js";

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
type FeatureKind = (typeof FEATURE_KINDS)[number];

/** The kinds that are also `solid`: one can lean on them, or get behind them. */
export const SOLID_KINDS: FeatureKind[] = [
  "table",
  "seat",
  "bed",
  "shelf",
  "box",
  "vessel",
  "statue",
  "stone",
  "heap",
  "machine",
];

/** How monsters live. The cunning are dragons, devils and the like; what creeps, such as ooze, leads no faction. */
export const FOLKWAYS = ["folk", "cunning", "dead", "wild", "made", "creeping"] as const;
export type Ways = (typeof FOLKWAYS)[number];

/** What a theme, a purpose or a feature can say that a room is. */
export const QUALITIES = [
  "settled",
  "unlettered",
  "house",
  "living",
  "work",
  "store",
  "holy",
  "grand",
  "guard",
  "burial",
  "natural",
  "vault",
  "wet",
  "dry",
  "warm",
  "cold",
] as const;

const PLACES = ["top", "roomy", "entrance", "gate", "shallow", "deep", "dead-end", "hub", "secret", "locked"] as const;
const HOLDINGS = [
  "empty",
  "held",
  "loner",
  "group",
  "beasts",
  "speaking",
  "trap",
  "hidden",
  "hoard",
  "lair",
  "relic",
  "special",
] as const;
const BULKS = ["small", "medium", "bulky"] as const;

/** Rolled things that must point at something. */
export const FINDS = ["map", "captive", "document"] as const;

export const WORDS = [
  ...SHAPE_WORDS,
  ...PLACES,
  ...QUALITIES,
  ...FEATURE_KINDS,
  "solid",
  ...FOLKWAYS,
  ...HOLDINGS,
  ...BULKS,
  ...FINDS,
] as const;

/** The words that stop being true of a room when it is cleared. */
export const PASSING_WORDS: string[] = [...FOLKWAYS, ...HOLDINGS.filter((word) => word !== "empty"), ...FINDS];

/** The names that are drawn once for a whole dungeon. */
export const NAMED = ["dungeon", "builders", "founder", "keeper", "culprit"] as const;

const LEVEL_MARKS = [...NAMED, "relic", "damage", "depth"] as const;
/** Those who are spoken of only on a level where a faction is of their ways. */
export const PRESENCES = { dead: "the dead", made: "made things" } as const;
const DETAIL_MARKS = [...LEVEL_MARKS, "dead", "made"] as const;
const FACTION_MARKS = [...LEVEL_MARKS, "relic room", "faction", "leader", "rival", "rival leader"] as const;
const ROOM_MARKS = [...FACTION_MARKS, "dead", "made", "it", "monsters"] as const;
const FAR_MARKS = [
  "to",
  "to name",
  "to it",
  "to monsters",
  "to faction",
  "to leader",
  "to rival",
  "trap",
  "hiding",
] as const;
const NEAR_MARKS = [...ROOM_MARKS, "from", "from name", "place", "person"] as const;

/** The marks that each sort of row may use. A row is passed over wherever one of its marks has no meaning. */
export const MARKS = {
  level: LEVEL_MARKS,
  detail: DETAIL_MARKS,
  faction: FACTION_MARKS,
  room: ROOM_MARKS,
  rumour: [...DETAIL_MARKS, ...FAR_MARKS],
  thread: [...NEAR_MARKS, ...FAR_MARKS, "way", "door"],
  link: [...NEAR_MARKS, "above", "above name", "above it", "above faction", "above leader"],
} as const;
export type Mark = (typeof MARKS)[keyof typeof MARKS][number];

export function marksIn(text: string): string[] {
  return [...text.matchAll(/<([^<>]*)>/g)].map(([, mark = ""]) => mark);
}
