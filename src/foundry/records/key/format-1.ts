// The first release kept a whole key, with all its history, in one record on its scene. Only `upgradeKeys` reads it.
import * as v from "valibot";
import { areaSchema } from "../../../rooms/area.js";
import { flagRecord, settingRecord } from "../record.js";
import { keySchema } from "./key.js";
import { keyedRoomSchema } from "./room.js";

const id = v.string();
const roomSchema = v.object({ ...keyedRoomSchema.entries, cleared: v.boolean() });

const writtenSchema = v.object({
  type: v.picklist(["Folder", "Actor", "RollTable", "JournalEntry", "JournalEntryPage", "Note", "Token", "Region"]),
  id,
  /** Its fingerprint as written. Without one, it counts as edited. */
  print: v.optional(v.number()),
  /** A page that was rewritten rather than created: its text before, and whether any of that was the GM's. */
  before: v.optional(v.object({ content: v.string(), edited: v.boolean() })),
});

/** One apply or restock. */
const stepSchema = v.object({
  id,
  action: v.picklist(["apply", "restock"]),
  finished: v.boolean(),
  made: v.array(writtenSchema),
  replaced: v.array(roomSchema),
});

const oldKeySchema = v.object({
  ...v.omit(keySchema, ["dungeon", "orderHash", "rumoursId", "restocks", "unfinished"]).entries,
  dungeon: v.string(),
  orderPrint: v.number(),
  areas: v.array(areaSchema),
  rooms: v.array(roomSchema),
  steps: v.array(stepSchema),
});

export type OldKey = v.InferOutput<typeof oldKeySchema>;
export type OldEntry = v.InferOutput<typeof writtenSchema>;

export const oldSceneKeys = flagRecord({ key: "keys", version: 1, schema: v.array(oldKeySchema) });
export const oldMaplessKeys = settingRecord({ key: "keys", version: 1, schema: v.array(oldKeySchema), initial: [] });

/** On a page: the restock that last rewrote it. */
export const oldPageStep = flagRecord({ key: "step", version: 1, schema: id });
