// What a room's page holds besides its words.
import * as v from "valibot";
import { pointSchema } from "../../../rooms/area.js";
import { stockedRoomSchema } from "../../../stocking/plan.js";
import { storiedRoomSchema } from "../../../story/plan.js";
import { flagRecord } from "../record.js";
import { stampSchema } from "./stamp.js";

const id = v.string();
const placed = { id, ...pointSchema.entries };

/** With a story or without. */
export const plannedRoomSchema = v.object({ ...v.partial(storiedRoomSchema).entries, ...stockedRoomSchema.entries });

export const keyedRoomSchema = v.object({
  ...plannedRoomSchema.entries,
  pageId: id,
  /** Names this stocking of the room's treasure, so that it is handed out once. */
  stashId: id,
  /** The restock that rolled it. */
  restock: v.optional(id),
  /** Only a leader's has a name of its own. */
  tokens: v.array(v.object({ ...placed, uuid: v.string(), name: v.optional(v.string()) })),
  pin: v.optional(v.object(placed)),
  regionId: v.optional(id),
});

const formerRoomSchema = v.object({
  /** The restock that replaced it. */
  restock: id,
  room: keyedRoomSchema,

  page: v.object({ content: v.string(), stamp: v.optional(stampSchema) }),
  /** The source data of the tokens that the restock took off the map. */
  tokens: v.array(v.looseObject({ _id: id })),
});

export type PlannedRoom = v.InferOutput<typeof plannedRoomSchema>;
export type KeyedRoom = v.InferOutput<typeof keyedRoomSchema>;
export type FormerRoom = v.InferOutput<typeof formerRoomSchema>;

export const roomRecord = flagRecord({ key: "room", version: 2, schema: keyedRoomSchema });

/** Apart from the room, so that a tick writes the same few bytes however rich the room is. */
export const clearedRecord = flagRecord({ key: "cleared", version: 2, schema: v.boolean() });

export const roomHistory = flagRecord({ key: "history", version: 2, schema: v.array(formerRoomSchema) });
