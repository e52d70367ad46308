// Every document of a key is stamped in the write that creates it. So after any failure, the world itself says
// what is ours and whether the GM has changed it, and no list of documents has to be kept in step.
import * as v from "valibot";
import { flagRecord } from "../record.js";

export const stampSchema = v.object({
  /** The document's own id: a copy that the GM makes has another. */
  id: v.string(),
  /** The id of its key or, for a folder, of its dungeon. */
  owner: v.string(),
  /** The page of the room that a token was placed in. */
  pageId: v.optional(v.string()),
  /** The document as we wrote it. Without one, it counts as edited. */
  fingerprint: v.optional(v.number()),
  /** A restocked page that has the GM's earlier words below ours. */
  keepsOwnWords: v.optional(v.boolean()),
});

export type Stamp = v.InferOutput<typeof stampSchema>;

export const stampRecord = flagRecord({ key: "stamp", version: 2, schema: stampSchema });
