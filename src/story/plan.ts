// What composing a level takes and gives. This file loads no theme, so records and windows may import it.
import * as v from "valibot";
import { LIMITS, listOf, wholeNumber } from "../input.js";
import { areaSchema } from "../rooms/area.js";
import { levelRequestSchema, type LevelPlan, roomRequestSchema, stockedRoomSchema } from "../stocking/plan.js";
import { themeSchema } from "./theme.js";
import { FEATURE_KINDS, FOLKWAYS } from "./vocabulary.js";

const MOST_FACTIONS = 4;
export const MOST_KINDS = 5;

const text = v.optional(v.string());
const ids = v.array(v.string());

/** A key, map or letter. Its name and text are for the players. */
const handoutSchema = v.object({ name: v.string(), text: v.string() });

const featureSchema = v.object({
  name: v.string(),
  /** For the GM: what a closer look finds. */
  detail: v.string(),
  kind: v.picklist(FEATURE_KINDS),
  /** As it stands within a sentence, where that is not "the" and its name. */
  it: text,
  /** Where it is a sign of the room's tenants and goes when they do, the sentence that shows it. */
  sign: text,
});

/** One end of a thread, as its room's page tells it to the GM. */
const clueSchema = v.object({
  kind: v.string(),
  text: v.string(),
  /** The room at the other end, unless that is on another level. */
  room: text,
  /** What can be picked up here. */
  handout: v.optional(handoutSchema),
  /** It is part of the room itself, and outlasts a restock. */
  lasting: v.optional(v.boolean()),
});

export const storiedRoomSchema = v.object({
  ...stockedRoomSchema.entries,
  /** To read aloud. No other words of a room are for the players. */
  description: v.string(),
  features: v.array(featureSchema),
  clues: v.array(clueSchema),
  /** What is heard or smelled from outside, for the exits that lead here: "low voices and woodsmoke". */
  sensed: text,
  /** The id of the faction that its monsters belong to. */
  faction: text,
  /** One of the group that is called `monster` has this name. */
  leader: v.optional(v.object({ name: v.string(), monster: v.string() })),
  /** How its monsters take to visitors, as a sentence. */
  manner: text,
  /** The room whose monsters come to a fight here, for as long as it is the same faction's. */
  reinforcements: text,
  setPiece: v.optional(v.boolean()),
  /** Which set piece it is; `own` is a room that the GM reserved. */
  role: v.optional(v.picklist(["lair", "treasure", "special", "own"])),
});

const factionSchema = v.object({
  /** "faction-1" to "faction-4". */
  id: v.string(),
  /** As it stands within a sentence: "the Sour Tooth". */
  name: v.string(),
  ways: v.picklist(FOLKWAYS),
  monsters: ids,
  /** Those of them that move into a cleared room: not its beasts, nor a lord of whom there is only one. */
  troops: v.optional(ids),
  /** `about` is a sentence. A leader has no room once the GM has emptied all of the faction's. */
  leader: v.object({ name: v.string(), about: v.string(), room: text }),
  /** These two complete "They want" and "They offer", and have no full stop. */
  wants: v.string(),
  offers: v.string(),
  /** A sentence on each of the others. */
  views: v.array(v.object({ faction: v.string(), text: v.string() })),
  /** The areas that it claims, with corridors and empty rooms. */
  territory: ids,
});

const threadSchema = v.object({
  kind: v.string(),
  from: v.string(),
  to: v.string(),
  /** A line for the level's first page. Each end is told in full in its room's `clues`. */
  text: v.string(),
  /** The two areas whose door it opens. */
  door: v.optional(v.tuple([v.string(), v.string()])),
});

const stairsSchema = v.object({
  area: v.string(),
  /** "up", "down", or the id of the area of this map at their other end. Stairs up are a way in. */
  to: v.string(),
});

/** All of a composed level but its rooms. The GM's words call a room of this level "room 12", and nothing else so. */
export const storySchema = v.object({
  theme: v.string(),
  /** The dungeon's name, as a heading. */
  title: v.string(),
  history: v.string(),
  /** Every name that recurs: `dungeon`, `builders`, `founder`, `faction-1`, `faction-1-leader` and so on. */
  names: v.record(v.string(), v.string()),
  /** Area ids: every room can be reached from one. */
  entrances: ids,
  stairs: v.array(stairsSchema),
  factions: v.array(factionSchema),
  threads: v.array(threadSchema),
  /** Threads from a room here to a level above, which they name by its number. */
  links: v.array(v.object({ kind: v.string(), from: v.string(), level: v.number(), to: v.string(), text: v.string() })),
  /** `text` is for the players. */
  rumours: v.array(v.object({ text: v.string(), true: v.boolean(), room: text })),
  /** The wandering table: the level's monsters by name, each with an errand and the room that it comes from. */
  cast: v.array(v.object({ monster: v.string(), errand: v.string(), faction: text, room: text })),
  /** What the next level down needs in order to follow on, and not to repeat this one. */
  memory: v.object({
    level: v.number(),
    fate: v.string(),
    landmarks: v.array(v.object({ id: v.string(), number: v.number(), name: v.string(), feature: v.string() })),
    spent: v.array(v.number()),
  }),
});

const roomChoiceSchema = v.object({
  ...roomRequestSchema.entries,
  /** Each value is another roll of this room's words alone. `reroll` changes both its dice and its words. */
  retell: v.optional(v.number()),
  /** The GM's own words to read aloud. */
  description: text,
  locked: v.optional(v.union([storiedRoomSchema, stockedRoomSchema])),
});

const factionChoiceSchema = v.object({
  id: v.string(),
  /** Each value is another roll of this faction alone. */
  reroll: v.optional(v.number()),
  /** Names of monsters, the leader's kind first. */
  monsters: v.optional(listOf(v.string(), 0, MOST_KINDS)),
});

/** Corridors count too. */
const areasSchema = v.optional(listOf(areaSchema, 0, 5 * LIMITS.rooms));

/** The GM's own themes. One with the id of a built-in theme adds to it. */
const themesSchema = v.optional(v.array(themeSchema));

export const composeRequestSchema = v.object({
  ...levelRequestSchema.entries,
  /** Without them, `rooms` lists every room, from the way in to the far end. */
  areas: areasSchema,
  /** With `areas`, only the rooms for which there is something to say, such as their capacity. */
  rooms: v.optional(listOf(roomChoiceSchema, 0, LIMITS.rooms), []),
  /** An id. When absent, that of the level above, or else rolled to suit the map. */
  theme: text,
  themes: themesSchema,
  /** Each value is another story over the same dice. */
  retell: v.optional(v.number()),
  /** The stories of this dungeon's earlier levels, from the top down. */
  above: v.optional(listOf(storySchema, 0, LIMITS.level), []),
  /** The GM's ways in, in place of the map's. A part of the map that none reaches is still given one. */
  entrances: v.optional(ids),
  stairs: v.optional(v.array(stairsSchema), []),
  /** The GM's names, by the keys of the result's `names`. */
  names: v.optional(v.record(v.string(), v.string()), {}),
  /** The most factions that there may be; 0 does without. */
  mostFactions: v.optional(wholeNumber(0, MOST_FACTIONS), MOST_FACTIONS),
  factions: v.optional(listOf(factionChoiceSchema, 0, MOST_FACTIONS), []),
});

export const restockRequestSchema = v.object({
  ...levelRequestSchema.entries,
  areas: areasSchema,
  themes: themesSchema,
  story: storySchema,
  /** Every room of the level, as it now stands. */
  rooms: listOf(storiedRoomSchema, 0, LIMITS.rooms),
  /** The rooms to roll again, each with its capacity if that is known. */
  cleared: listOf(roomRequestSchema, 0, LIMITS.rooms),
});

export type Handout = v.InferOutput<typeof handoutSchema>;
export type Feature = v.InferOutput<typeof featureSchema>;
export type Clue = v.InferOutput<typeof clueSchema>;
export type StoriedRoom = v.InferOutput<typeof storiedRoomSchema>;
export type Faction = v.InferOutput<typeof factionSchema>;
export type Thread = v.InferOutput<typeof threadSchema>;
export type Stairs = v.InferOutput<typeof stairsSchema>;
export type Story = v.InferOutput<typeof storySchema>;
export type RoomChoice = v.InferOutput<typeof roomChoiceSchema>;
export type FactionChoice = v.InferOutput<typeof factionChoiceSchema>;
export type ComposeRequest = v.InferInput<typeof composeRequestSchema>;
export type RestockRequest = v.InferInput<typeof restockRequestSchema>;

export interface ComposedLevel extends Story, LevelPlan {
  rooms: StoriedRoom[];
}

export interface RestockedLevel {
  /** The same story, with its territories, leaders' rooms and cast brought up to date. */
  story: Story;
  /** The cleared rooms alone. */
  rooms: StoriedRoom[];
}
