import * as v from "valibot";
import { hoardSchema } from "../../../treasure/schema.js";
import { flagRecord } from "../record.js";

const encounterSchema = v.object({
  key: v.object({ id: v.string() }),
  title: v.string(),
  groups: v.optional(v.array(v.object({ name: v.string(), count: v.number(), uuid: v.optional(v.string()) }))),
  /** Each token's id is chosen beforehand, so that a second click places only what is missing. */
  tokens: v.array(v.object({ id: v.string(), uuid: v.string() })),
  pockets: v.optional(hoardSchema),
});

export type WanderingParty = v.InferOutput<typeof encounterSchema>;

/** On the check's chat card. */
export const encounterRecord = flagRecord({ key: "wanderers", version: 1, schema: encounterSchema });

/** On a wanderer's token, once the check has rolled what its group carries. */
export const pocketsRolled = flagRecord({ key: "pocketsRolled", version: 1, schema: v.literal(true) });
