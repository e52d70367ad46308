import * as v from "valibot";
import { clientRecord } from "../record.js";

/** The treasure window's last choices, for each world and set of defaults. */
export const windowChoices = clientRecord({
  key: "treasure-window",
  version: 1,
  schema: v.record(v.string(), v.record(v.string(), v.union([v.string(), v.boolean()]))),
  initial: {},
});
