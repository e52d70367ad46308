import * as v from "valibot";
import { settingRecord } from "../record.js";

/** The GM's tables in use, by slot. The name is kept so that a deleted table can still be named. */
export const ownTables = settingRecord({
  key: "tables",
  version: 1,
  schema: v.record(v.string(), v.object({ uuid: v.string(), name: v.string() })),
  initial: {},
});
