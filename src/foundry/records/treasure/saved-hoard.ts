import * as v from "valibot";
import { hoardSchema } from "../../../treasure/schema.js";
import { flagRecord } from "../record.js";

/** Copies with the same `id` are one hoard, which is handed out only once. */
export const namedHoardSchema = v.object({
  id: v.string(),
  title: v.string(),
  hoard: hoardSchema,
  /** How the party came by it, in words for the players. */
  story: v.optional(v.string()),
});

export type NamedHoard = v.InferOutput<typeof namedHoardSchema>;

/** On the page or card that shows the hoard. Version 2 has more optional fields. */
export const savedHoard = flagRecord({
  key: "hoard",
  version: 2,
  schema: namedHoardSchema,
  migrations: { 1: (older) => older },
});
