import * as v from "valibot";
import { correctionSchema } from "../../../tables/corrections.js";
import { settingRecord } from "../record.js";

/**
 * By the table's UUID and the result's id. They are a setting, so that no table is changed and a locked one can be
 * corrected too. `was` is a hash of the result's words: a correction lapses when they change.
 */
export const tableCorrections = settingRecord({
  key: "table-corrections",
  version: 2,
  schema: v.record(v.string(), v.record(v.string(), v.object({ ...correctionSchema.entries, was: v.number() }))),
  initial: {},
});
