import * as v from "valibot";
import { flagRecord } from "./record.js";

/** On the self-check's first document. All that it makes has this id in its name, so a crash leaves a trail. */
export const scratchRecord = flagRecord({
  key: "scratch",
  version: 1,
  schema: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
});

/** A flag that means nothing, for seeing whether a copy or a compendium's index keeps it. */
export const trialMark = flagRecord({ key: "trial", version: 2, schema: v.string() });
