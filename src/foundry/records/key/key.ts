// A level's key is a journal. These are the records on the journal itself; each room's are on its page.
import * as v from "valibot";
import { areaSchema } from "../../../rooms/area.js";
import { levelRulesSchema } from "../../../stocking/plan.js";
import { storySchema } from "../../../story/plan.js";
import { flagRecord } from "../record.js";

/** How many restocks can be undone. */
export const MOST_UNDONE = 3;

const id = v.string();

export const keySchema = v.object({
  id,
  /** Tells the journal from a copy of it. */
  journalId: id,
  dungeon: v.object({ id, name: v.string() }),
  /** Null where the level was stocked with no scene at all. */
  sceneId: v.nullable(id),
  levelId: v.nullable(id),
  /** Rooms are keyed "3-12" rather than "12". */
  prefixed: v.boolean(),
  regions: v.boolean(),
  /** Where the monsters came from. */
  source: v.string(),
  seed: v.string(),
  rules: levelRulesSchema,
  /** Tells a second press of Apply from a new plan. */
  orderHash: v.number(),
  overviewId: id,
  /** The wandering table, the level's list to which it points, and a story's rumours. */
  tableId: id,
  listId: id,
  rumoursId: v.optional(id),
  /** The restocks that can be undone, the latest last. */
  restocks: v.array(id),
  /** What has been begun and is not yet wholly written. */
  unfinished: v.optional(v.picklist(["apply", "restock"])),
});

export type Key = v.InferOutput<typeof keySchema>;

export const keyRecord = flagRecord({ key: "key", version: 2, schema: keySchema });

/** Corridors too. A room's area has the room's id. */
export const areasRecord = flagRecord({ key: "areas", version: 2, schema: v.array(areaSchema) });

export const storyRecord = flagRecord({ key: "story", version: 2, schema: storySchema });

/** The story as it was before each restock that can be undone. */
export const storyHistory = flagRecord({
  key: "history",
  version: 2,
  schema: v.array(v.object({ restock: id, story: storySchema })),
});

/** How many wandering checks have been made. */
export const turnsRecord = flagRecord({ key: "turns", version: 2, schema: v.number() });
